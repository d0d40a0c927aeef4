import { t } from "../../platform/words/words";
import { decimalText, exactClockText } from "../../ui/format";
import { averageOf, contestOf, isTimedWin, speedOf } from "../archive/bests";
import { sittingOf } from "../archive/sitting";
import { type Summary, summaryOf } from "../archive/summary";
import type { Game } from "../game";
import { games } from "../games";
import "./sitting.css";

const MOST_LISTED = 7;
const AVERAGED = 5;

function remarkOn(summary: Summary): string {
  if (summary.status === "lost") return t("history-lost");
  if (!isTimedWin(summary)) return t("history-time-not-counted");
  const speed = speedOf(summary);
  return speed ? t("history-speed", { speed: decimalText(speed, 2) }) : "";
}

/** This sitting's games at a level or a custom size, the latest first. */
export function Sitting({ game }: { game: Game }) {
  const history = games.archive.history.value?.summaries ?? [];
  const played = sittingOf(history, contestOf(summaryOf(game)), Date.now());
  if (!played.length) return null;
  const times = played.filter(isTimedWin).map(({ ms }) => ms);
  const [best, mean] = [Math.min(...times), averageOf(times, AVERAGED)];
  const won = played.filter(({ status }) => status === "won").length;
  const rows = played.map((summary, index) => (
    <li key={summary.id} class={isTimedWin(summary) ? "" : "faint"}>
      <span>{index + 1}</span>
      <b class={isTimedWin(summary) && summary.ms === best && times.length > 1 ? "quickest" : ""}>
        {exactClockText(summary.ms)}
      </b>
      <span>{remarkOn(summary)}</span>
    </li>
  ));
  return (
    <section class="sitting">
      <h2>
        {t("sitting")} <small>{t("sitting-won", { won, played: played.length })}</small>
      </h2>
      <ol>{rows.slice(-MOST_LISTED).reverse()}</ol>
      {mean !== null && (
        <p>
          {t("sitting-mean")} <b>{exactClockText(mean)}</b>
        </p>
      )}
    </section>
  );
}
