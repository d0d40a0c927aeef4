import { t } from "../platform/words/words";
import { Flag } from "../ui/icons";

/** What a tap does: it asks about the cell, or puts this symbol there. */
export const ASK = "ask";
const SYMBOLS = [..."012345678"];

interface PaletteProps {
  tool: string;
  onChoose(tool: string): void;
}

export function Palette({ tool, onChoose }: PaletteProps) {
  const entries = [
    [ASK, "ask", t("why"), t("why")],
    [".", "tile", t("palette-closed"), null],
    ["F", "tile", t("palette-flag"), <Flag key="flag" />],
    ...SYMBOLS.map((number) => [number, `n${number}`, number, number] as const),
  ] as const;
  return (
    <fieldset class="palette" aria-label={t("tap-mode")}>
      {entries.map(([each, look, name, face]) => (
        <button
          key={each}
          type="button"
          class={look}
          aria-label={name}
          aria-pressed={each === tool}
          onClick={() => onChoose(each)}
        >
          {face}
        </button>
      ))}
    </fieldset>
  );
}
