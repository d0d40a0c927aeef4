import { computed, signal } from "@preact/signals";
import { settings } from "../../platform/settings";
import { t } from "../../platform/words/words";
import { Button } from "../../ui/Button";

// Swapping tap and hold gives fingers a mode of their own, which starts on Flag. The switch shows
// the mode of whatever pointed last, so it tells the truth to a mouse too.
const [usual, swapped] = [signal(false), signal(true)];
const byFinger = signal(matchMedia("(pointer: coarse)").matches);
const current = () => (settings.value.swapTapAndHold && byFinger.value ? swapped : usual);
for (const type of ["pointerover", "pointerdown"] as const) {
  addEventListener(type, ({ pointerType }) => {
    byFinger.value = pointerType !== "mouse";
  });
}

/** Whether a tap flags. A long-press does the other thing. */
export const flagMode = computed(() => current().value);

export function ModeSwitch() {
  const choose = (flagging: boolean) => () => {
    current().value = flagging;
  };
  return (
    <fieldset class="segments tap-mode" aria-label={t("tap-mode")}>
      <Button icon="open" pressed={!flagMode.value} onClick={choose(false)}>
        {t("tap-opens")}
      </Button>
      <Button icon="flag" pressed={flagMode.value} onClick={choose(true)}>
        {t("tap-flags")}
      </Button>
    </fieldset>
  );
}
