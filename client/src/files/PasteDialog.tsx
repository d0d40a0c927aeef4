import { useMemo, useState } from "preact/hooks";
import { LEVELS } from "../game/levels";
import { inTurn } from "../platform/words/sentences";
import { t } from "../platform/words/words";
import { Dialog } from "../ui/Dialog";
import { showDialog } from "../ui/dialogs";
import { Segments } from "../ui/Segments";
import { BadText } from "./badText";
import { goTo, leavesQuestion, readPasted } from "./pasted";
import { sizeText } from "./positionText";
import "./paste.css";

const EXAMPLE = "5x3x4\n11211\nHHHHH\nHHHHH";

/** Goes to the game or the analysis board, by way of the dialog if the text leaves a question. */
export function openPasted(text: string): void {
  const pasted = readPasted(text);
  if (pasted instanceof BadText || leavesQuestion(pasted)) {
    // A key, so that it starts afresh over a dialog of its own kind.
    showDialog(<PasteDialog key={text} initial={text} />);
  } else void goTo(pasted);
}

export function PasteDialog({ initial = "" }: { initial?: string }) {
  const [text, setText] = useState(initial);
  const [typedMines, setTypedMines] = useState<string | null>(null);
  /** The symbol that means an open 0, or "" for none. */
  const [blank, setBlank] = useState<string | undefined>();
  const pasted = useMemo(() => readPasted(text, blank), [text, blank]);
  const fault = pasted instanceof BadText ? pasted : null;
  const position = "grid" in pasted ? pasted : null;
  const { grid = [], doubtful, omitsTotal } = position ?? {};
  const [width, height] = [grid[0]?.length ?? 0, grid.length];
  const level = Object.values(LEVELS).find((it) => it.width === width && it.height === height);
  const asked = typedMines ?? String(level?.mine_count ?? "");
  const isTotalWrong = omitsTotal && !(/^\d*$/.test(asked) && Number(asked) <= width * height);
  const isInDoubt = doubtful && blank === undefined;
  const isReady = !fault && !isInDoubt && !isTotalWrong;

  function advice(): string {
    if (!text.trim()) return inTurn(t("paste-help"), t("paste-help-link"));
    if (fault) return fault.message;
    if (!position) return t("paste-is-game");
    if (isInDoubt) return t("paste-mixed");
    if (omitsTotal) return t("paste-needs-mines", { most: width * height });
    return sizeText(position);
  }
  const submit = (event: Event) => {
    event.preventDefault();
    if (!isReady || pasted instanceof BadText) return;
    void goTo(position && omitsTotal && asked ? { ...position, mineCount: Number(asked) } : pasted);
  };
  return (
    <Dialog title={t("paste-position")}>
      <form class="paste" noValidate onSubmit={submit}>
        <textarea
          autofocus={!initial || Boolean(fault)}
          rows={6}
          wrap="off"
          autocapitalize="off"
          autocorrect="off"
          spellcheck={false}
          placeholder={EXAMPLE}
          aria-label={t("paste-text")}
          value={text}
          onInput={(event) => {
            setText(event.currentTarget.value);
            setBlank(undefined);
          }}
        />
        <p class={`advice ${fault && text.trim() ? "error" : "quiet"}`} role="status">
          {advice()}
        </p>
        {doubtful && (
          <Segments
            label={t("paste-mixed")}
            choices={[...doubtful, ""]}
            chosen={blank}
            nameOf={(symbol) => (symbol ? t("paste-is-blank", { symbol }) : t("paste-all-closed"))}
            onChoose={setBlank}
          />
        )}
        {omitsTotal && (
          <label class="setting">
            {t("field-mine_count")}
            <input
              type="number"
              inputMode="numeric"
              autofocus
              placeholder="?"
              value={asked}
              aria-invalid={isTotalWrong}
              onInput={(event) => setTypedMines(event.currentTarget.value)}
            />
          </label>
        )}
        <div class="actions">
          <button type="submit" class="button primary" aria-disabled={!isReady}>
            {t(position || fault ? "analyse-moment" : "paste-play")}
          </button>
        </div>
      </form>
    </Dialog>
  );
}
