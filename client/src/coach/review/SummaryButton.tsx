import { t } from "../../platform/words/words";
import { Button } from "../../ui/Button";
import type { Playhead } from "./playhead";

export function SummaryButton({ head }: { head: Playhead }) {
  return <Button icon="list" label={t("summary")} once onClick={() => head.go("summary")} />;
}
