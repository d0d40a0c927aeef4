import { useState } from "preact/hooks";
import { changeSettings, settings } from "../platform/settings";
import { LANGUAGES, languageFor, loadLanguage, t } from "../platform/words/words";
import { NameSetting } from "../races/NameField";
import { Dialog } from "../ui/Dialog";
import { Segments } from "../ui/Segments";
import { Switch } from "../ui/Switch";
import { YourData } from "./YourData";

const SWITCHES = [
  "sound",
  "vibration",
  "questionMarks",
  "numbersFlag",
  "swapTapAndHold",
  "hideClock",
] as const;
const THEMES = ["system", "light", "dark", "classic"] as const;

function ownName(tag: string): string {
  const name = new Intl.DisplayNames(tag, { type: "language" }).of(tag) ?? tag;
  return name.charAt(0).toLocaleUpperCase(tag) + name.slice(1);
}

/** The words come first: a language that cannot be fetched is not chosen. Returns whether it was. */
async function chooseLanguage(list: HTMLSelectElement): Promise<boolean> {
  const choice = list.value;
  const hasWords = await loadLanguage(languageFor([choice, ...navigator.languages])).then(
    () => true,
    () => false,
  );
  // On a slow link the player may have chosen again meanwhile.
  if (list.value !== choice) return true;
  if (hasWords) changeSettings({ language: choice || null });
  else list.value = settings.peek().language ?? "";
  return hasWords;
}

export function Settings() {
  const current = settings.value;
  const [hasWords, setHasWords] = useState(true);
  return (
    <Dialog title={t("settings")}>
      <div class="setting stacked">
        <span>{t("theme")}</span>
        <Segments
          label={t("theme")}
          choices={THEMES}
          chosen={current.theme}
          nameOf={(theme) => t(`theme-${theme}`)}
          onChoose={(theme) => changeSettings({ theme })}
        />
      </div>
      {SWITCHES.map((name) => (
        <Switch key={name} name={name} />
      ))}
      <label class="setting">
        <span>
          {t("hold-time")}
          <small>{t("milliseconds", { ms: current.holdMs })}</small>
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
      <label class="setting">
        <span>{t("language")}</span>
        <select
          value={current.language ?? ""}
          onChange={(event) => void chooseLanguage(event.currentTarget).then(setHasWords)}
        >
          <option value="">{t("language-of-browser")}</option>
          {LANGUAGES.map((tag) => (
            <option key={tag} value={tag} lang={tag}>
              {ownName(tag)}
            </option>
          ))}
        </select>
      </label>
      {!hasWords && <p role="alert">{t("try-later")}</p>}
      <NameSetting />
      <YourData />
    </Dialog>
  );
}
