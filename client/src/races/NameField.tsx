import { useState } from "preact/hooks";
import { changeSettings, settings } from "../platform/settings";
import { t } from "../platform/words/words";
import { Dialog } from "../ui/Dialog";
import { closeDialog } from "../ui/dialogs";
import { cleanName, cutToFit } from "./names";
import "./name.css";

export const ownName = () => cleanName(settings.value.name ?? "");

interface NameFieldProps {
  autofocus?: boolean;
  onName(name: string): void;
}

function NameField({ autofocus, onName }: NameFieldProps) {
  // Not while a word is being composed, as in Japanese: its letters may be longer than the word.
  const keepWithinLimit = (input: HTMLInputElement) => {
    const fitting = cutToFit(input.value);
    if (fitting !== input.value) input.value = fitting;
  };
  return (
    <label class="race-name">
      {t("race-name")}
      <input
        type="text"
        autocomplete="nickname"
        autofocus={autofocus}
        defaultValue={ownName()}
        onInput={(event) => {
          if (!event.isComposing) keepWithinLimit(event.currentTarget);
          onName(cleanName(event.currentTarget.value));
        }}
        onCompositionEnd={(event) => keepWithinLimit(event.currentTarget)}
      />
    </label>
  );
}

export const NameSetting = () => <NameField onName={(name) => changeSettings({ name })} />;

/** Asks for the name once, at the first sending. */
export function NameDialog({ onSend }: { onSend(): void }) {
  const [name, setName] = useState("");
  const submit = (event: Event) => {
    event.preventDefault();
    changeSettings({ name });
    closeDialog();
    onSend();
  };
  return (
    <Dialog title={t("race-send")}>
      <form class="race-name-form" onSubmit={submit}>
        <NameField autofocus onName={setName} />
        <p class="quiet">{t("race-name-about")}</p>
        <div class="actions">
          <button type="submit" class="button primary">
            {t("race-send")}
          </button>
        </div>
      </form>
    </Dialog>
  );
}
