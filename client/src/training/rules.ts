import { flagAdvice, pointer } from "../game/screen/pointer";
import { inTurn } from "../platform/words/sentences";
import { t } from "../platform/words/words";

/** How to play, with the gestures of the pointer in use. */
export function rules(): [title: string, text: string][] {
  const by = pointer.value;
  const gestures: Record<string, string | false> = {
    flags: flagAdvice(),
    classic: by !== "keys" && t(`classic-by-${by}`),
  };
  return ["aim", "flags", "daily", "classic", "keyboard", "privacy"]
    .filter((rule) => rule !== "keyboard" || by !== "finger")
    .map((rule) => [t(`rule-${rule}-title`), inTurn(t(`rule-${rule}-text`), gestures[rule])]);
}
