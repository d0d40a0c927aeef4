import type { ComponentChildren } from "preact";
import { challenge } from "../challenge/share";
import { analysisPath } from "../coach/analysisLink";
import { boardFile } from "../game/boardFile";
import { isDealt, isUnderWay } from "../game/game";
import { replayed } from "../game/screen/replayed";
import type { Session } from "../game/session";
import { navigate } from "../platform/router";
import { t } from "../platform/words/words";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { closeDialog } from "../ui/dialogs";
import { download } from "../ui/files";

/** What a game seldom needs. `children` are the screen's own entries. */
export function MoreDialog(props: { session: Session; children?: ComponentChildren }) {
  const game = props.session.game.value;
  const { board, result } = game;
  const name = `fairmines-${board.width}x${board.height}-${board.mine_count}.mbf`;
  const closing = (act: () => unknown) => () => {
    closeDialog();
    act();
  };
  const analyse = () => {
    if (isUnderWay(game)) props.session.markAssisted();
    const hasPosition = game.opened && game.status !== "won";
    const grid = replayed.peek()?.grid ?? (hasPosition ? game.grid : null);
    navigate(grid ? analysisPath(grid, board.mine_count) : "/analyse");
  };
  return (
    <Dialog title={t("more")}>
      <div class="menu">
        <Button
          icon="share"
          disabled={!isDealt(game)}
          onClick={closing(() => challenge(props.session))}
        >
          {t("challenge")}
        </Button>
        <Button
          icon="download"
          disabled={!result}
          onClick={closing(() => download(name, boardFile(board, result?.mines ?? [])))}
        >
          {t("download-board")}
        </Button>
        <Button icon="odds" onClick={closing(analyse)}>
          {t("open-analysis")} {isUnderWay(game) && <small>{t("counts-as-help")}</small>}
        </Button>
        {props.children}
      </div>
    </Dialog>
  );
}
