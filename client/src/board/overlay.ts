import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Cell } from "../engine/types";
import { mediaSignal } from "../ui/hooks";

export type Mark =
  | "start"
  | "clue"
  /** A neighbour of a number that the player asked about. */
  | "lit"
  | "safe"
  | "mine"
  | "known"
  | "wrong"
  | "guess"
  | "move"
  /** A mine that could lie there, drawn faintly. */
  | "example"
  /** A cell of a picture that was hard to read. */
  | "doubtful"
  /** A cell of a picture that looks like one which the player has corrected. */
  | "alike"
  /** The cell in question: a ring, which goes with whatever other mark the cell has. */
  | "asked";

/** What the coach draws over the board. */
export interface Overlay {
  /** Later marks cover earlier ones. */
  marks?: [Mark, Cell[]][];
  /** Cells that must all be in view. The first matters most, and becomes the tab stop. */
  focus?: Cell[];
  /** The `focus` of all the pages that this is one of. */
  scope?: Cell[];
  /** Changes each time that the player asks, so that `focus` comes into view again. */
  ask?: number;
  odds?: (number | null)[][] | null;
  /** Another grid to show in place of the game's, as in a replay. */
  grid?: string[];
}

const uprightPhone = mediaSignal("(orientation: portrait) and (max-width: 700px)");

/** A wide board is shown with its rows as columns on an upright phone. */
export function isTurned(grid: string[]): boolean {
  const width = grid[0]?.length ?? 0;
  return uprightPhone.value && width > 9 && width > grid.length;
}

/** False on a screen whose board must lie as it does in another game. */
export const MayTurn = createContext(true);

export const useTurned = (grid: string[]) => useContext(MayTurn) && isTurned(grid);
