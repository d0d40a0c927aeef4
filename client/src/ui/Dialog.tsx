import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../platform/words/words";
import { Button } from "./Button";
import { closeDialog } from "./dialogs";
import "./dialog.css";

const FOCUSABLE = "button, a[href], input:not([hidden]), select, textarea, [tabindex='0']";

/** A modal dialog alone would let Tab leave for the browser's own controls. */
function wrapFocus(event: KeyboardEvent): void {
  if (event.key !== "Tab") return;
  const stops = [...(event.currentTarget as HTMLElement).querySelectorAll<HTMLElement>(FOCUSABLE)];
  if (event.shiftKey) stops.reverse();
  if (document.activeElement !== stops.at(-1)) return;
  event.preventDefault();
  stops[0]?.focus();
}

export function Dialog({ title, children }: { title: string; children: ComponentChildren }) {
  const element = useRef<HTMLDialogElement>(null);
  // A drag that ends on the backdrop is a click on it too, as when text is being selected.
  const pressed = useRef<EventTarget | null>(null);
  useLayoutEffect(() => {
    const modal = element.current;
    modal?.showModal();
    // Closing before removal is what makes the browser give focus back.
    return () => modal?.close();
  }, []);
  return (
    <dialog
      ref={element}
      class="dialog"
      aria-labelledby="dialog-title"
      onClose={(event) => event.currentTarget.isConnected && closeDialog()}
      onKeyDown={wrapFocus}
      onPointerDown={(event) => {
        pressed.current = event.target;
      }}
      onClick={({ target, currentTarget }) =>
        target === currentTarget && pressed.current === target && closeDialog()
      }
    >
      <div class="dialog-head">
        <h2 id="dialog-title">{title}</h2>
        <Button kind="plain" icon="close" label={t("close")} onClick={closeDialog} />
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so keys must reach it */}
      <div class="dialog-body" tabIndex={0}>
        {children}
      </div>
    </dialog>
  );
}
