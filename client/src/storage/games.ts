import { keysUnder } from "./disk";
import { type Game, gameSchema, type Level } from "./schemas";
import { type Slot, slotAt } from "./slot";

const KEPT = { "round:": 7, "link:": 5 };

/** Makes room for this game by dropping those of its kind that were played longest ago. */
function shelved(shelf: keyof typeof KEPT, name: string): Slot<Game> {
  const others = keysUnder(shelf)
    .filter((key) => key !== shelf + name)
    .map((key) => slotAt(key, gameSchema))
    .sort((a, b) => (b.read()?.savedAt ?? 0) - (a.read()?.savedAt ?? 0));
  for (const slot of others.slice(KEPT[shelf])) slot.write(null);
  return slotAt(shelf + name, gameSchema);
}

export const roundSlot = (date: string) => shelved("round:", date);
export const linkSlot = (boardId: string) => shelved("link:", boardId);
export const classicSlot = (level: Level) => slotAt(`classic:${level}`, gameSchema);
