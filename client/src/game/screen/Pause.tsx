import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../../platform/words/words";
import { Button } from "../../ui/Button";
import { announce } from "../../ui/messages";
import "./pause.css";

/** What lies over a paused board. It takes the focus, and gives it back. */
export function PauseCover({ onResume }: { onResume(): void }) {
  const cover = useRef<HTMLDivElement>(null);
  const focused = useRef(document.querySelector<HTMLElement>(":focus-visible"));
  useLayoutEffect(() => {
    announce(t("paused"));
    cover.current?.querySelector("button")?.focus();
    return () => {
      announce("");
      // A cell takes the focus only once the board is showing again.
      queueMicrotask(() => focused.current?.focus({ preventScroll: true }));
    };
  }, []);
  return (
    <div class="pause-cover" ref={cover}>
      <h2>{t("paused")}</h2>
      <Button kind="primary" icon="play" once onClick={onResume}>
        {t("resume")}
      </Button>
    </div>
  );
}
