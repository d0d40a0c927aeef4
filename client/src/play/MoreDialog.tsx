import type { ComponentChildren } from "preact";
import { useContext } from "preact/hooks";
import { ZoomButtons } from "../board/ZoomButtons";
import { analysisPath } from "../coach/positions";
import { OpenFileButton } from "../files/openFile";
import { isDealt, isOver, isUnderWay } from "../game/game";
import { downloadBoard } from "../game/screen/downloadBoard";
import type { ScreenState } from "../game/screen/state";
import { navigate } from "../platform/router";
import { t } from "../platform/words/words";
import { canSendReplay, sendBoardOf, sendReplay } from "../races/share";
import { arrangement, isPhone } from "../ui/arrangement";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { closeDialog } from "../ui/dialogs";
import { SiteMenu } from "../ui/siteMenu";

/** What a game seldom needs. `children` are the screen's own entries. */
export function MoreDialog(props: { state: ScreenState; children?: ComponentChildren }) {
  const { session, moment } = props.state;
  const siteMenu = useContext(SiteMenu);
  const game = session.game.value;
  const { board } = game;
  const closing = (act: () => unknown) => () => {
    closeDialog();
    act();
  };
  const analyse = () => {
    if (isUnderWay(game)) session.noteHelp("analysis");
    const { grid = game.grid, move } = moment.peek() ?? {};
    navigate(analysisPath(grid, board.mine_count, move));
  };
  return (
    <Dialog title={isPhone.value ? "Fair Mines" : t("more")}>
      {isPhone.value && siteMenu}
      <div class="menu">
        <Button icon="share" disabled={!isDealt(game)} onClick={closing(() => sendBoardOf(game))}>
          {t("challenge")}
        </Button>
        {props.state.mode.value === "review" && canSendReplay(game) && (
          <Button icon="play" onClick={closing(() => sendReplay(game))}>
            {t("race-share-this-replay")}
          </Button>
        )}
        <Button icon="odds" onClick={closing(analyse)}>
          {t("open-analysis")} {isUnderWay(game) && <small>{t("counts-as-help")}</small>}
        </Button>
        {props.children}
        {/* A phone has these two in the review and on the analysis board. */}
        {!isPhone.value && (
          <Button
            icon="download"
            disabled={!isOver(game)}
            onClick={closing(() => isOver(game) && downloadBoard(game))}
          >
            {t("download-board")} {!isOver(game) && <small>{t("after-the-game")}</small>}
          </Button>
        )}
        {!isPhone.value && <OpenFileButton />}
      </div>
      {arrangement.value !== "desk" && (
        <div class="setting last">
          {t("cell-size")}
          <ZoomButtons />
        </div>
      )}
    </Dialog>
  );
}
