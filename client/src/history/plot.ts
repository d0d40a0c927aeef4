// A series as SVG paths, in a box of 100 by 100.

/** More would be a smear, and slow to draw. */
const MOST_DOTS = 160;
/** The trend is the mean of the last five, or of this share of a long series. */
const TREND_SHARE = 1 / 20;

export interface Plot {
  /** The values at the bottom and the top. One that is beyond them is drawn at the edge. */
  low: number;
  high: number;
  dots: string;
  trend: string;
  /** The trend, once it has its full number of games and at its end. */
  first: number;
  last: number;
  placeOf(index: number): { x: number; y: number };
}

/** For two values or more. The highest `strays` of them, as a share, do not set the scale. */
export function plotOf(values: number[], strays = 0): Plot {
  const count = values.length;
  const sorted = Float64Array.from(values).sort();
  const low = sorted[0] ?? 0;
  const high = sorted[count - 1 - Math.floor(strays * count)] ?? low;
  const xOf = (index: number) => (100 * index) / (count - 1);
  const yOf = (value: number) =>
    high > low ? Math.max(0, (100 * (high - value)) / (high - low)) : 50;
  const point = (index: number, value: number) =>
    `${xOf(index).toFixed(1)} ${yOf(value).toFixed(1)}`;

  const span = Math.min(Math.max(5, Math.round(count * TREND_SHARE)), Math.ceil(count / 2));
  const sums = [0];
  for (const value of values) sums.push((sums.at(-1) ?? 0) + value);
  const meanAt = (index: number) => ((sums[index + 1] ?? 0) - (sums[index + 1 - span] ?? 0)) / span;

  const length = Math.min(count, MOST_DOTS);
  const shown = Array.from({ length }, (_, at) => Math.round((at * (count - 1)) / (length - 1)));
  const trend = shown
    .filter((index) => index >= span - 1)
    .map((index) => point(index, meanAt(index)));
  return {
    low,
    high,
    dots: shown.map((index) => `M${point(index, values[index] ?? 0)}h.01`).join(""),
    trend: `M${trend.join("L")}`,
    first: meanAt(span - 1),
    last: meanAt(count - 1),
    placeOf: (index) => ({ x: xOf(index), y: yOf(values[index] ?? 0) }),
  };
}
