import type { View } from "../../game/screen/state";
import type { Asked } from "../../platform/api/asking";
import { Link } from "../../platform/router";
import { t } from "../../platform/words/words";
import { Button } from "../../ui/Button";
import { explanation } from "../explanation";
import { pageOf } from "../pages";
import { analysisPath } from "../positions";
import { themeOf } from "../themes";
import { ListButton } from "./controls";
import type { Finding } from "./findings";
import type { Playhead } from "./playhead";
import type { Reviewed } from "./reviewing";
import type { Turn } from "./turns";

/** Why a review, or a part of one, has not come yet. */
export const waitingText = ({ error, offline }: Asked<unknown>) =>
  error?.message ?? t(offline ? "review-offline" : "thinking");

/** Why one move was right or wrong. */
export function whyView(
  { game }: Reviewed,
  head: Playhead,
  turn: Turn,
  asked: Asked<Finding>,
): View {
  const waiting = { ...pageOf(waitingText(asked), ["move", [turn.move]]), grid: turn.grid };
  const { pages = [waiting], sight } = asked.answer ?? {};
  return {
    ...explanation(pages, head.page, game.grid),
    actions: (
      <>
        <ListButton head={head} to="summary" />
        <Button once onClick={() => head.go("moves")}>
          {t("replay")}
        </Button>
        <Link class="button" href={analysisPath(turn.grid, game.board.mine_count, turn.move)}>
          {t("analyse-moment")}
        </Link>
        {sight && (
          <Link class="button primary" href={`/train/${themeOf(sight)}`}>
            {t("drill")}
          </Link>
        )}
      </>
    ),
  };
}
