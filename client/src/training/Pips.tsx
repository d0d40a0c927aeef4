import { ROUND } from "./supply";

/** One dot for each puzzle of a round. The words beside it say the same. */
export function Pips({ results, all = ROUND }: { results: boolean[]; all?: number }) {
  return (
    <span class="pips" aria-hidden="true">
      {Array.from({ length: all }, (_, place) => (
        <i class={place >= results.length ? "" : results[place] ? "solved" : "missed"} />
      ))}
    </span>
  );
}
