import { route } from "../platform/router";
import { t } from "../platform/words/words";
import { Button } from "./Button";

/** An installed app has no Back of the browser's. */
export function BackButton() {
  if (!route.value.canGoBack) return null;
  return <Button kind="plain" icon="back" label={t("go-back")} onClick={() => history.back()} />;
}
