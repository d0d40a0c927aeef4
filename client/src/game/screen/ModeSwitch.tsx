import { t } from "../../platform/words/words";
import { Button } from "../../ui/Button";
import { flagMode, setFlagMode } from "./pointer";
import "./modeSwitch.css";

export function ModeSwitch() {
  return (
    <fieldset class="segments tap-mode" aria-label={t("tap-mode")}>
      <Button icon="open" pressed={!flagMode.value} onClick={() => setFlagMode(false)}>
        {t("tap-opens")}
      </Button>
      <Button icon="flag" pressed={flagMode.value} onClick={() => setFlagMode(true)}>
        {t("tap-flags")}
      </Button>
    </fieldset>
  );
}
