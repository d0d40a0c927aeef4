import { changeSettings, settings } from "../platform/settings";
import { t } from "../platform/words/words";

type Name =
  | "noGuess"
  | "hideClock"
  | "numbersFlag"
  | "questionMarks"
  | "swapTapAndHold"
  | "vibration"
  | "sound";

/** A setting that is on or off, as a row of a dialog. */
export function Switch({ name }: { name: Name }) {
  return (
    <label class="setting">
      <span>
        {t(`switch-${name}-name`)}
        <small>{t(`switch-${name}-about`)}</small>
      </span>
      <input
        type="checkbox"
        checked={settings.value[name]}
        onChange={(event) => changeSettings({ [name]: event.currentTarget.checked })}
      />
    </label>
  );
}
