import { useState } from "preact/hooks";
import { clockOf, type Game, isUnderWay, openedOf, safeCountOf } from "../game/game";
import { games, pathOf } from "../game/games";
import { standingOf } from "../game/standing";
import { SAVED_GAME } from "../game/stored";
import { boardText, joined, reasonText, whenText } from "../game/texts";
import { store } from "../platform/storage/store";
import { t } from "../platform/words/words";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { closeDialog, showDialog } from "../ui/dialogs";
import { clockText, percentOf, percentText } from "../ui/format";
import { Row } from "./Row";
import "./underWay.css";

/** Those that no tab of the header leads to, the last played first. */
const gamesToFinish = () =>
  store
    .all(SAVED_GAME, "game:")
    .filter(([slot]) => isUnderWay(slot.current.value))
    .map(([, game]) => game)
    .sort((a, b) => b.savedAt - a.savedAt);

const titleOf = ({ board }: Game) => boardText(board, board.kind === "daily" ? board.id : null);

function GiveUpDialog({ game }: { game: Game }) {
  const giveUp = () => {
    closeDialog();
    games.giveUp(game.id);
  };
  return (
    <Dialog title={t("history-give-up-title")}>
      <p>{t("history-give-up-text", { game: titleOf(game) })}</p>
      <div class="actions">
        <Button kind="primary" once onClick={giveUp}>
          {t("history-give-up")}
        </Button>
        <Button onClick={closeDialog}>{t("cancel")}</Button>
      </div>
    </Dialog>
  );
}

export function UnderWay({ isOpen }: { isOpen: boolean }) {
  // Giving up a first game fills an empty history, and the list should not close at that.
  const [startsOpen] = useState(isOpen);
  const begun = gamesToFinish();
  if (!begun.length) return null;
  return (
    <details class="history-card history-under-way" open={startsOpen}>
      <summary>{t("history-under-way", { count: begun.length })}</summary>
      <ul class="history-rows">
        {begun.map((game) => (
          <li key={game.id} class="to-finish">
            <Row
              href={pathOf(game.id)}
              title={titleOf(game)}
              value={percentText(percentOf(openedOf(game) / safeCountOf(game.board)) / 100)}
              details={joined(whenText({ at: game.savedAt }), reasonText(standingOf(game)))}
              remark={clockText(clockOf(game))}
            />
            <Button
              kind="plain"
              icon="close"
              label={t("history-give-up")}
              onClick={() => showDialog(<GiveUpDialog game={game} />)}
            />
          </li>
        ))}
      </ul>
    </details>
  );
}
