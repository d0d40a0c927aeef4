import { levelTotals } from "../game/archive/totals";
import { bbbvOf, clockOf, efficiencyOf, type FinishedGame } from "../game/game";
import { games } from "../game/games";
import { standingOf, whyNotText } from "../game/standing";
import { inTurn } from "../platform/words/sentences";
import { t } from "../platform/words/words";
import { Figures } from "../ui/Figures";
import { decimalText, exactClockText, percentText } from "../ui/format";

function verdictOf(game: FinishedGame): string {
  const { origin } = game;
  const [standing, ms] = [standingOf(game), clockOf(game)];
  if (standing === "someone-else") return whyNotText(standing);
  if (standing !== "counts") return inTurn(t("won"), whyNotText(standing));
  if (origin.kind === "link" && origin.rival) {
    const theirs = origin.rival.ms;
    const seconds = decimalText(Math.abs(theirs - ms) / 1000, 2);
    const values = { theirs: exactClockText(theirs), seconds };
    if (ms === theirs) return t("challenge-tied", values);
    return t(ms < theirs ? "challenge-beaten" : "challenge-missed", values);
  }
  const history = games.archive.history.value?.summaries;
  if (!history || origin.kind !== "classic" || origin.level === "custom") return t("won");
  const { bestMs } = levelTotals(games.store, history, origin.level);
  return t(bestMs === null || ms <= bestMs ? "won-best-time" : "won");
}

export function WinNote({ game }: { game: FinishedGame }) {
  const [ms, bbbv] = [clockOf(game), bbbvOf(game)];
  const figures = [
    [exactClockText(ms), t("time")],
    [bbbv, t("bbbv")],
    [ms ? decimalText((1000 * bbbv) / ms, 2) : "–", t("bbbv-rate")],
    [percentText(efficiencyOf(game)), t("efficiency")],
  ];
  return (
    <>
      <p class="verdict">{verdictOf(game)}</p>
      <Figures figures={figures} />
    </>
  );
}
