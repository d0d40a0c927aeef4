import { useMemo, useState } from "preact/hooks";
import { analysisPath } from "../coach/analysisLink";
import { LEVELS } from "../game/levels";
import { navigate } from "../platform/router";
import { t } from "../platform/words/words";
import { Dialog } from "../ui/Dialog";
import { showDialog } from "../ui/dialogs";
import { Segments } from "../ui/Segments";
import { BadText, orFault, readPosition } from "./positionText";
import "./paste.css";

const EXAMPLE = "5x3x4\n11211\nHHHHH\nHHHHH";

/** Goes to the analysis board, by way of the dialog if something must be mended or added. */
export function openPosition(text: string): void {
  const read = orFault(() => readPosition(text));
  if (read instanceof BadText || read.mineCount === null || read.doubtful) {
    // A key, so that it starts afresh over a dialog of its own kind.
    showDialog(<PasteDialog key={text} initial={text} />);
  } else navigate(analysisPath(read.grid, read.mineCount));
}

export function PasteDialog({ initial = "" }: { initial?: string }) {
  const [text, setText] = useState(initial);
  const [typedMines, setTypedMines] = useState<string | null>(null);
  /** The symbol that means an open 0, or "" for none. */
  const [blank, setBlank] = useState<string | undefined>();
  const read = useMemo(() => orFault(() => readPosition(text, blank)), [text, blank]);
  const fault = read instanceof BadText ? read : null;
  const { grid = [], mineCount, doubtful } = read instanceof BadText ? {} : read;
  const [width, height] = [grid[0]?.length ?? 0, grid.length];
  const level = Object.values(LEVELS).find((it) => it.width === width && it.height === height);
  const asked = typedMines ?? String(level?.mine_count ?? "");
  const mines = mineCount ?? (/^\d+$/.test(asked) ? Number(asked) : Infinity);
  const isInDoubt = doubtful && blank === undefined;
  const isReady = !fault && !isInDoubt && mines <= width * height;

  function advice(): string {
    if (!text.trim()) return t("paste-help");
    if (fault) return fault.message;
    if (isInDoubt) return t("paste-mixed");
    if (mineCount === null) return t("paste-needs-mines", { most: width * height });
    return t("board-size", { width, height, mines });
  }
  const submit = (event: Event) => {
    event.preventDefault();
    if (isReady) navigate(analysisPath(grid, mines));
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
        {mineCount === null && (
          <label class="setting">
            {t("field-mine_count")}
            <input
              type="number"
              inputMode="numeric"
              autofocus
              value={asked}
              onInput={(event) => setTypedMines(event.currentTarget.value)}
            />
          </label>
        )}
        <div class="actions">
          <button type="submit" class="button primary" aria-disabled={!isReady}>
            {t("analyse-moment")}
          </button>
        </div>
      </form>
    </Dialog>
  );
}
