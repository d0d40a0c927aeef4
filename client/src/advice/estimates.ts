// Figures from a few noisy games, each with how far off it may be.
import { sum } from "../coach/timing";

export interface Estimate {
  value: number;
  /** Its standard error. */
  error: number;
}

/** The total of the parts over the total of the wholes. Each game gives one of either. */
export function ratioOf(parts: number[], wholes: number[]): Estimate {
  const [games, total] = [parts.length, sum(wholes)];
  if (!total) return { value: 0, error: Infinity };
  const value = sum(parts) / total;
  if (games < 2) return { value, error: Infinity };
  const squares = parts.map((part, game) => (part - value * (wholes[game] as number)) ** 2);
  const error = Math.sqrt((sum(squares) * games) / (games - 1)) / total;
  // A few games can look steadier than they are. This widens the error much as Student's t does.
  return { value, error: error * (1 + 2 / (games - 1)) };
}

export const meanOf = (values: number[]) =>
  ratioOf(
    values,
    values.map(() => 1),
  );

/** What the true figure is very likely to reach. */
export const atLeast = ({ value, error }: Estimate) => value - 2 * error;

/** Whether the two lie more than so many standard errors apart. */
export const differBy = (errors: number, a: Estimate, b: Estimate) =>
  Math.abs(a.value - b.value) > errors * Math.hypot(a.error, b.error);
