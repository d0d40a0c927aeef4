import { t } from "../platform/words/words";
import { Obstacle } from "../ui/Obstacle";

export const NotFound = () => <Obstacle title={t("not-found-title")} text={t("not-found-text")} />;
