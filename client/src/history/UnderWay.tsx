import { clockOf, isUnderWay, openedOf, safeCountOf } from "../game/game";
import { standingOf } from "../game/standing";
import { SAVED_GAME } from "../game/stored";
import { store } from "../platform/storage/store";
import { t } from "../platform/words/words";
import { clockText, percentOf, percentText } from "../ui/format";
import { Row } from "./Row";
import { boardText, joined, reasonText, whenText } from "./texts";

/** The places whose games no tab leads to, with the start of their addresses. */
const PLACES = { "game:": "/game/", "link:": "/b/" };

const gamesUnderWay = () =>
  Object.entries(PLACES)
    .flatMap(([place, path]) =>
      store
        .all(SAVED_GAME, place)
        .filter(([slot]) => isUnderWay(slot.current.value))
        .map(([{ key }, game]) => ({ href: key.replace(place, path), game })),
    )
    .sort((a, b) => b.game.savedAt - a.game.savedAt);

/** Links, files and retries that were begun and not finished. */
export function UnderWay({ isOpen }: { isOpen: boolean }) {
  const begun = gamesUnderWay();
  if (!begun.length) return null;
  return (
    <details class="history-card history-under-way" open={isOpen}>
      <summary>{t("history-under-way", { count: begun.length })}</summary>
      <ul class="history-rows">
        {begun.map(({ href, game, game: { board } }) => (
          <li key={href}>
            <Row
              href={href}
              title={boardText(board, board.kind === "daily" ? board.id : null)}
              value={percentText(percentOf(openedOf(game) / safeCountOf(board)) / 100)}
              details={joined(whenText({ at: game.savedAt }), reasonText(standingOf(game)))}
              remark={clockText(clockOf(game))}
            />
          </li>
        ))}
      </ul>
    </details>
  );
}
