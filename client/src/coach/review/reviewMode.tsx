// The review: a summary, the moves along a timeline, and why any one of them was right or wrong.
import { effect, signal } from "@preact/signals";
import { Fragment } from "preact";
import { clickCountOf, type FinishedGame } from "../../game/game";
import { closeReview } from "../../game/screen/reviewRoute";
import type { Mode, View } from "../../game/screen/state";
import { type Asked, asking } from "../../platform/api/asking";
import { Link } from "../../platform/router";
import { t } from "../../platform/words/words";
import { Button } from "../../ui/Button";
import { analysisPath } from "../analysisLink";
import { explanation } from "../explanation";
import { pageOf } from "../pages";
import { askOdds } from "../questions";
import { themeOf } from "../themes";
import type { Finding } from "./findings";
import { movesView } from "./movesView";
import { Playhead } from "./playhead";
import { type Reviewed, reviewOf } from "./reviewing";
import { Summary } from "./Summary";
import { SummaryButton } from "./SummaryButton";
import { isGuess, type Turn } from "./turns";
import "./review.css";

const waitingText = ({ error, offline }: Asked<unknown>) =>
  error?.message ?? t(offline ? "review-offline" : "thinking");

const closeButton = () => (
  <Button once onClick={closeReview}>
    {t("close-review")}
  </Button>
);

function summaryView(reviewed: Reviewed, head: Playhead): View {
  return {
    note: "",
    overlay: { focus: reviewed.turns.filter(({ isFatal }) => isFatal).map(({ move }) => move) },
    aside: <Summary reviewed={reviewed} onOpen={({ index }) => head.go("why", index)} />,
    actions: (
      <>
        <Button kind="primary" icon="play" once onClick={() => head.go("moves", 0)}>
          {t("replay")}
        </Button>
        {closeButton()}
      </>
    ),
  };
}

function whyView({ game }: Reviewed, head: Playhead, turn: Turn, asked: Asked<Finding>): View {
  const waiting = { ...pageOf(waitingText(asked), ["move", [turn.move]]), grid: turn.grid };
  const { pages = [waiting], sight } = asked.answer ?? {};
  return {
    ...explanation(pages, head.page, game.grid),
    actions: (
      <>
        <SummaryButton head={head} />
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

export const reviewMode: Mode = ({ session, moment }, leaving) => {
  const game = session.game.peek() as FinishedGame;
  const asked = asking(
    () => game.id,
    () => reviewOf(game),
    leaving,
  );
  const head = new Playhead(clickCountOf(game), () => asked.value.answer?.turns, leaving);
  const shownTurn = () =>
    head.part.value === "summary" ? undefined : asked.value.answer?.turns[head.at.value];
  const settledTurn = () => (head.settledAt.value === head.at.value ? shownTurn() : undefined);
  const stop = effect(() => {
    moment.value = shownTurn() ?? null;
    return () => {
      moment.value = null;
    };
  });
  leaving.addEventListener("abort", stop);

  const finding = asking(
    () => {
      const turn = settledTurn();
      return turn && (isGuess(turn) || head.part.value === "why") ? turn.index : null;
    },
    async (index) => {
      const reviewed = await reviewOf(game);
      return reviewed.finding(reviewed.turns[index] as Turn);
    },
    leaving,
  );
  const showOdds = signal(false);
  const odds = askOdds(() => {
    const turn = showOdds.value && head.part.value === "moves" && settledTurn();
    return turn ? { grid: turn.grid, board: game.board } : null;
  }, leaving);

  function viewOf(reviewed: Reviewed): View {
    const turn = reviewed.turns[head.at.value];
    if (head.part.value === "summary") return summaryView(reviewed, head);
    if (head.part.value === "why" && turn) return whyView(reviewed, head, turn, finding.value);
    return movesView({ reviewed, head, finding: finding.value.answer, showOdds, odds: odds.value });
  }

  return () => {
    const reviewed = asked.value.answer;
    if (!reviewed) return { note: waitingText(asked.value), actions: closeButton() };
    const view = viewOf(reviewed);
    // Keyed, so that a focused button never turns into one with another meaning.
    return { ...view, actions: <Fragment key={head.part.value}>{view.actions}</Fragment> };
  };
};
