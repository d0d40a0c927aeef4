import { clicksOf } from "../play/game";
import type { Game } from "../storage/schemas";
import { exactClockText } from "../ui/format";
import { Note } from "../ui/Note";
import { words } from "../words/classic";
import { maySetBestTime } from "./records";

export function WinNote({ game, bestMs }: { game: Game; bestMs?: number | null }) {
  const bbbv = game.result?.bbbv ?? 0;
  const figures = [
    [exactClockText(game.elapsed), words.time],
    [bbbv, words.bbbv],
    [game.elapsed ? ((1000 * bbbv) / game.elapsed).toFixed(2) : "–", words.bbbvRate],
    [`${Math.round((100 * bbbv) / clicksOf(game))}%`, words.efficiency],
  ];
  const isBest = maySetBestTime(game) && bestMs === game.elapsed;
  return (
    <Note>
      <p class="verdict">
        {isBest ? words.bestTime : game.assisted ? words.wonWithHelp : words.won}
      </p>
      <div class="figures">
        {figures.map(([value, name]) => (
          <p key={name} class="figure">
            <b>{value}</b> {name}
          </p>
        ))}
      </div>
    </Note>
  );
}
