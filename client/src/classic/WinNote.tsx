import { isFairlyTimed } from "../game/game";
import { type GameRecord, recordOf } from "../game/record";
import type { Game } from "../platform/storage/schemas";
import { t } from "../platform/words/words";
import { Figures } from "../ui/Figures";
import { decimalText, exactClockText, percentText } from "../ui/format";

function verdictOf(game: Game, bestMs?: number | null): string {
  const { toBeat, elapsed } = game;
  if (toBeat !== null) {
    const values = {
      theirs: exactClockText(toBeat),
      seconds: decimalText(Math.abs(toBeat - elapsed) / 1000, 2),
    };
    if (!isFairlyTimed(game)) return t("challenge-unranked", values);
    if (elapsed === toBeat) return t("challenge-tied", values);
    return t(elapsed < toBeat ? "challenge-beaten" : "challenge-missed", values);
  }
  if (isFairlyTimed(game) && bestMs === elapsed) return t("won-best-time");
  return t(game.assisted ? "won-with-help" : "won");
}

export function WinNote({ game, bestMs }: { game: Game; bestMs?: number | null }) {
  const { ms, bbbv, clicks } = recordOf(game) as GameRecord;
  const figures = [
    [exactClockText(ms), t("time")],
    [bbbv, t("bbbv")],
    [ms ? decimalText((1000 * bbbv) / ms, 2) : "–", t("bbbv-rate")],
    [percentText(bbbv / clicks), t("efficiency")],
  ];
  return (
    <>
      <p class="verdict">{verdictOf(game, bestMs)}</p>
      <Figures figures={figures} />
    </>
  );
}
