// Puzzles that are fetched ahead and stored, so that the next round does not wait for the network.
import { THEMES, type Theme } from "../../coach/themes";
import { store } from "../../platform/storage/store";
import { language } from "../../platform/words/words";
import { leaningPick } from "../progress";
import { type Puzzle, TRAINING } from "../stored";
import { fetchPuzzles } from "./puzzles";
import { ROUND_SIZE } from "./record";

const BATCH = 10;
const MIXED_BATCH = 20;

type Query = Record<string, string>;

const slot = store.slot(TRAINING.puzzleStock, "training:stock");

/** With no theme, those of every theme. */
function stocked(theme?: Theme, stock = slot.current.value): Puzzle[] {
  const puzzles = stock?.language === language() ? stock.puzzles : [];
  return puzzles.filter((puzzle) => !theme || puzzle.theme === theme);
}

const readStock = (theme?: Theme) => stocked(theme, slot.read());
const writeStock = (puzzles: Puzzle[]) => slot.write({ language: language(), puzzles });

const batchOf = (theme?: Theme): Query =>
  theme ? { theme, count: `${BATCH}` } : { count: `${MIXED_BATCH}` };

/** What to fetch so that the next round is in stock. A mixed round may need any theme. */
export function shortageOf(theme?: Theme): Query | null {
  if (stocked(theme).length < ROUND_SIZE) return batchOf(theme);
  const missing = !theme && THEMES.find((each) => !stocked(each).length);
  return missing ? { theme: missing, count: `${ROUND_SIZE}` } : null;
}

export async function restock(query: Query): Promise<void> {
  const fresh = await fetchPuzzles(query);
  writeStock([...readStock(), ...fresh]);
}

/** Takes a round out of the stock. With no theme, it leans to the player's weakest. */
export async function drawRound(theme?: Theme): Promise<Puzzle[]> {
  if (readStock(theme).length < ROUND_SIZE) await restock(batchOf(theme));
  let left = readStock();
  const isLeft = (wanted: Theme) => left.some((puzzle) => puzzle.theme === wanted);
  const drawn: Puzzle[] = [];
  for (let place = 0; place < ROUND_SIZE; place++) {
    const wanted = theme ?? leaningPick(THEMES.filter(isLeft));
    const puzzle = left.find((each) => each.theme === wanted);
    if (puzzle) drawn.push(puzzle);
    left = left.filter((each) => each !== puzzle);
  }
  writeStock(left);
  return drawn;
}
