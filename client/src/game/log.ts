// A game's log: all that the player did, in order, each with the game's clock in milliseconds.
import type { Helper, Move } from "../platform/api/types";

export interface Click extends Move {
  ms: number;
  /** It could have no effect, and so no referee hears of it. It still counts as a click. */
  isDead?: true;
}

/** Once it is answered, the clicks that the helper made follow it. */
export interface HelperPress {
  action: Helper;
  ms: number;
}

const HELPERS = ["reveal-safe", "flag-mine"] as const;
const NOTES = [
  // The coach was consulted.
  "hint",
  "odds",
  "analysis",
  // The clock stopped here, as when the page was hidden.
  "pause",
  // The player pressed Pause, which covers the board, and later Resume.
  "cover",
  "uncover",
  // The next move was made while the clock was stopped.
  "untimed",
  // This board has been played in another game.
  "seen",
  // The game goes on from before a mine.
  "go-on",
  // The server would not go on with it.
  "refused",
] as const;

export interface Note {
  action: (typeof NOTES)[number];
  ms: number;
}

export type Entry = Click | HelperPress | Note;

export const MARK_SYMBOLS: Partial<Record<Entry["action"], string>> = {
  flag: "F",
  question: "?",
  clear: ".",
};

export const isClick = (entry: Entry): entry is Click => "x" in entry;
export const isHelperPress = (entry: Entry): entry is HelperPress =>
  entry.action === "reveal-safe" || entry.action === "flag-mine";
export const needsReferee = (entry: Entry): entry is Click | HelperPress =>
  isClick(entry) ? !entry.isDead : isHelperPress(entry);
export const isReveal = (entry: Entry) =>
  needsReferee(entry) && !MARK_SYMBOLS[entry.action] && entry.action !== "flag-mine";

/** Whether the player has paused, and not resumed since. */
export const isCovered = (log: Entry[]) =>
  log.findLast(({ action }) => action === "cover" || action === "uncover")?.action === "cover";

export const moveOf = ({ action, x, y }: Move): Move => ({ action, x, y });

// As text: `o4,4,0 f2,3,1250 O4,4,1900 hint,3000`. A dead click has a capital.
const LETTERS = { open: "o", chord: "c", flag: "f", question: "q", clear: "x" };
const ACTIONS = Object.fromEntries(Object.entries(LETTERS).map(([action, its]) => [its, action]));

export const LOG_TEXT = new RegExp(
  `^(?:(?:[ocfqxOCFQX]\\d\\d?,\\d\\d?|${[...HELPERS, ...NOTES].join("|")}),\\d{1,15}(?: |$))*$`,
);

function entryText(entry: Entry): string {
  if (!isClick(entry)) return `${entry.action},${entry.ms}`;
  const letter = LETTERS[entry.action];
  return `${entry.isDead ? letter.toUpperCase() : letter}${entry.x},${entry.y},${entry.ms}`;
}

function parseEntry(text: string): Entry {
  const [first = "", second, third] = text.split(",");
  if (third === undefined) return { action: first, ms: Number(second) } as Note | HelperPress;
  const letter = first.charAt(0);
  const action = ACTIONS[letter.toLowerCase()] as Move["action"];
  const click = { action, x: Number(first.slice(1)), y: Number(second), ms: Number(third) };
  return ACTIONS[letter] ? click : { ...click, isDead: true };
}

export const logText = (log: Entry[]) => log.map(entryText).join(" ");

/** For text that matches `LOG_TEXT`. */
export const parseLog = (text: string) => text.split(" ").filter(Boolean).map(parseEntry);
