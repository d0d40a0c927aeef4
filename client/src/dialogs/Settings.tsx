import { changeSettings, settings } from "../storage/settings";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { words as common } from "../words/common";
import { words } from "../words/dialogs";
import { YourData } from "./YourData";

const SWITCHES = ["noGuess", "questionMarks", "swapTapAndHold", "vibration"] as const;
const THEMES = ["system", "light", "dark"] as const;

export function Settings() {
  const current = settings.value;
  return (
    <Dialog title={common.settings}>
      {SWITCHES.map((name) => (
        <label key={name} class="setting">
          <span>
            {words.switches[name][0]}
            <small>{words.switches[name][1]}</small>
          </span>
          <input
            type="checkbox"
            checked={current[name]}
            onChange={(event) => changeSettings({ [name]: event.currentTarget.checked })}
          />
        </label>
      ))}
      <label class="setting">
        <span>
          {words.holdTime}
          <small>{words.milliseconds(current.holdMs)}</small>
        </span>
        <input
          type="range"
          min={150}
          max={800}
          step={50}
          value={current.holdMs}
          onInput={(event) => changeSettings({ holdMs: event.currentTarget.valueAsNumber })}
        />
      </label>
      <div class="setting">
        <span id="theme-label">{words.theme}</span>
        <fieldset class="segments" aria-labelledby="theme-label">
          {THEMES.map((theme) => (
            <Button
              key={theme}
              pressed={theme === current.theme}
              onClick={() => changeSettings({ theme })}
            >
              {words.themes[theme]}
            </Button>
          ))}
        </fieldset>
      </div>
      <YourData />
    </Dialog>
  );
}
