import { t } from "../platform/words/words";
import { Flag } from "../ui/icons";
import "./palette.css";

/** The choice that puts no symbol in a cell, and asks about the cell instead. */
export const ASK = "ask";
const NUMBERS = [..."012345678"];

interface PaletteProps {
  label: string;
  /** A cell's symbol, or `ASK`. */
  chosen: string;
  offersAsking?: boolean;
  onChoose(choice: string): void;
}

/** A button for each thing that a cell can show. */
export function Palette({ label, chosen, offersAsking, onChoose }: PaletteProps) {
  const asking = { choice: ASK, look: "ask", name: t("why"), face: t("why") };
  const symbols = [
    { choice: ".", look: "tile", name: t("palette-closed"), face: null },
    { choice: "F", look: "tile", name: t("palette-flag"), face: <Flag /> },
    ...NUMBERS.map((it) => ({ choice: it, look: `n${it}`, name: it, face: it })),
  ];
  return (
    <fieldset class="palette" aria-label={label}>
      {(offersAsking ? [asking, ...symbols] : symbols).map(({ choice, look, name, face }) => (
        <button
          key={choice}
          type="button"
          class={look}
          aria-label={name}
          aria-pressed={choice === chosen}
          onClick={() => onChoose(choice)}
        >
          {face}
        </button>
      ))}
    </fieldset>
  );
}
