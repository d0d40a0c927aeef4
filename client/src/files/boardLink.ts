// A board as PTTACG and LlamaSweeper pass it round: `?b=<size>&m=<mines>`.
import { MAX_HEIGHT, MAX_WIDTH } from "../coach/positions";
import { LEVELS, STANDARD_LEVELS } from "../game/levels";
import { t } from "../platform/words/words";
import { BadText } from "./badText";

const LEAST_SIDE = 5;
const CELLS_A_DIGIT = 5;

const parameter = (text: string, name: string) =>
  new RegExp(`(?:^|[?&;\\s])${name}=(\\w*)`).exec(text)?.[1];

/** 1, 2 or 3 is a standard level. Anything else is the width and then the height. */
function sizeOf(code: string): { width: number; height: number } {
  const level = STANDARD_LEVELS[Number(code) - 1];
  if (level) return LEVELS[level];
  const half = code.length >> 1;
  return { width: Number(code.slice(0, half)), height: Number(code.slice(half)) };
}

export const hasBoardLink = (text: string) =>
  Boolean(parameter(text, "b")) && parameter(text, "m") !== undefined;

/** The rows of `*` and `.`, or null if the text holds no such link. */
export function readBoardLink(text: string): string[] | null {
  if (!hasBoardLink(text)) return null;
  const [code = "", digits = ""] = [parameter(text, "b"), parameter(text, "m")];
  const { width, height } = sizeOf(code);
  const cells = width * height;
  if (!cells || digits.length !== Math.ceil(cells / CELLS_A_DIGIT) || /[^0-9a-v]/i.test(digits)) {
    throw new BadText(t("board-link-damaged"));
  }
  if (Math.min(width, height) < LEAST_SIDE || width > MAX_WIDTH || height > MAX_HEIGHT) {
    const limits = { least: LEAST_SIDE, mostWidth: MAX_WIDTH, mostHeight: MAX_HEIGHT };
    throw new BadText(t("board-link-size", { width, height, ...limits }));
  }
  const bits = [...digits].map((digit) =>
    Number.parseInt(digit, 32).toString(2).padStart(CELLS_A_DIGIT, "0"),
  );
  const layout = bits.join("").slice(0, cells).replaceAll("0", ".").replaceAll("1", "*");
  if (new Set(layout).size < 2) throw new BadText(t("board-link-no-game"));
  return Array.from({ length: height }, (_, y) => layout.slice(y * width, (y + 1) * width));
}
