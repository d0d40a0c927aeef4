import { useMemo, useState } from "preact/hooks";
import { analysisPath } from "../coach/positions";
import { minesIn } from "../game/game";
import { LEVELS } from "../game/levels";
import { navigate } from "../platform/router";
import { inTurn } from "../platform/words/sentences";
import { t } from "../platform/words/words";
import { Dialog } from "../ui/Dialog";
import { showDialog } from "../ui/dialogs";
import { Segments } from "../ui/Segments";
import { readBoardLink } from "./boardLink";
import { keepLayout } from "./imports";
import { BadText, orFault, type ReadPosition, readPosition } from "./positionText";
import "./paste.css";

const EXAMPLE = "5x3x4\n11211\nHHHHH\nHHHHH";

/** A board link gives a `layout`. Any other text is read as a position. */
export const readPasted = (text: string, blank?: string) =>
  orFault((): ReadPosition & { layout?: string[] } => {
    const layout = readBoardLink(text);
    if (!layout) return readPosition(text, blank);
    return { layout, grid: layout, mineCount: minesIn(layout).mines.length };
  });

const open = async (grid: string[], mineCount: number, layout?: string[]) =>
  navigate(layout ? await keepLayout(layout) : analysisPath(grid, mineCount));

/** Goes to the game or the analysis board, by way of the dialog if the text leaves a question. */
export function openPasted(text: string): void {
  const read = readPasted(text);
  if (read instanceof BadText || read.mineCount === null || read.doubtful) {
    // A key, so that it starts afresh over a dialog of its own kind.
    showDialog(<PasteDialog key={text} initial={text} />);
  } else void open(read.grid, read.mineCount, read.layout);
}

export function PasteDialog({ initial = "" }: { initial?: string }) {
  const [text, setText] = useState(initial);
  const [typedMines, setTypedMines] = useState<string | null>(null);
  /** The symbol that means an open 0, or "" for none. */
  const [blank, setBlank] = useState<string | undefined>();
  const read = useMemo(() => readPasted(text, blank), [text, blank]);
  const fault = read instanceof BadText ? read : null;
  const { grid = [], mineCount, doubtful, layout } = read instanceof BadText ? {} : read;
  const [width, height] = [grid[0]?.length ?? 0, grid.length];
  const level = Object.values(LEVELS).find((it) => it.width === width && it.height === height);
  const asked = typedMines ?? String(level?.mine_count ?? "");
  const mines = mineCount ?? (/^\d+$/.test(asked) ? Number(asked) : Infinity);
  const isInDoubt = doubtful && blank === undefined;
  const isReady = !fault && !isInDoubt && mines <= width * height;

  function advice(): string {
    if (!text.trim()) return inTurn(t("paste-help"), t("paste-help-link"));
    if (fault) return fault.message;
    if (isInDoubt) return t("paste-mixed");
    if (mineCount === null) return t("paste-needs-mines", { most: width * height });
    return t("board-size", { width, height, mines });
  }
  const submit = (event: Event) => {
    event.preventDefault();
    if (isReady) void open(grid, mines, layout);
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
            {t(layout ? "paste-play" : "analyse-moment")}
          </button>
        </div>
      </form>
    </Dialog>
  );
}
