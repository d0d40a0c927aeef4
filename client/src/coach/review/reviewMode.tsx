// The review: a summary, the figures for speed, the moves, and why any one was right or wrong.
import { effect, signal } from "@preact/signals";
import { Fragment } from "preact";
import type { FinishedGame } from "../../game/game";
import type { Mode, View } from "../../game/screen/state";
import { type Asked, asking } from "../../platform/api/asking";
import { Link } from "../../platform/router";
import { t } from "../../platform/words/words";
import { Button } from "../../ui/Button";
import { explanation } from "../explanation";
import { askOdds } from "../oddsMode";
import { pageOf } from "../pages";
import { analysisPath } from "../positions";
import { themeOf } from "../themes";
import { CloseButton, ListButton } from "./controls";
import type { Finding } from "./findings";
import { movesView } from "./movesView";
import { fetchPar, PAR_MOVE_MS, parView } from "./parView";
import { Playhead } from "./playhead";
import { type Reviewed, reviewOf } from "./reviewing";
import { chordView, speedView } from "./speedView";
import { summaryView } from "./summaryView";
import { isGuess, type Turn } from "./turns";
import "./review.css";

const waitingText = ({ error, offline }: Asked<unknown>) =>
  error?.message ?? t(offline ? "review-offline" : "thinking");

function whyView({ game }: Reviewed, head: Playhead, turn: Turn, asked: Asked<Finding>): View {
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

export const reviewMode: Mode = ({ session, moment }, leaving) => {
  const game = session.game.peek() as FinishedGame;
  const asked = asking(
    () => game.id,
    () => reviewOf(game),
    leaving,
  );
  const head: Playhead = new Playhead((part, at) => {
    if (part === "par") return par.value.answer?.moves[at] && PAR_MOVE_MS;
    const { answer } = asked.value;
    return answer ? answer.turns[at]?.thinkingMs : "loading";
  }, leaving);
  // Par takes the server a moment, so it is asked for only once the figures for speed are.
  let isParWanted = false;
  const par = asking(
    () => {
      isParWanted ||= head.part.value === "speed" || head.part.value === "par";
      return isParWanted || null;
    },
    () => fetchPar(game),
    leaving,
  );
  const shownChord = () => asked.value.answer?.review.missed_chords[head.at.value];
  const shownTurn = () => {
    const [part, turns] = [head.part.value, asked.value.answer?.turns];
    if (part === "chord") return turns?.[shownChord()?.index ?? -1];
    return part === "moves" || part === "why" ? turns?.[head.at.value] : undefined;
  };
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
    const [part, turn, chord] = [head.part.value, shownTurn(), shownChord()];
    if (part === "speed") return speedView({ reviewed, head, par: par.value });
    if (part === "par") return parView(par.value, head);
    if (part === "chord" && chord && turn) return chordView(chord, turn, head);
    if (part === "why" && turn) return whyView(reviewed, head, turn, finding.value);
    if (part !== "moves") return summaryView(reviewed, head);
    return movesView({ reviewed, head, finding: finding.value.answer, showOdds, odds: odds.value });
  }

  return () => {
    const reviewed = asked.value.answer;
    if (!reviewed) return { note: waitingText(asked.value), actions: <CloseButton /> };
    const view = viewOf(reviewed);
    // Keyed, so that a focused button never turns into one with another meaning.
    return { ...view, actions: <Fragment key={head.part.value}>{view.actions}</Fragment> };
  };
};
