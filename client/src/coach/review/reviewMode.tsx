import { computed, type ReadonlySignal, signal } from "@preact/signals";
import { Fragment } from "preact";
import type { FinishedGame } from "../../game/game";
import type { ScreenState, View } from "../../game/screen/state";
import { type Asked, asking } from "../../platform/api/asking";
import type { Analysis } from "../../platform/api/types";
import { follow } from "../../platform/follow";
import type { Mode, ModeContext } from "../mode";
import { askOdds } from "../odds";
import type { Finding } from "./findings";
import { type Frame, framesOf } from "./frames";
import { movesView } from "./movesView";
import { fetchPar, PAR_MOVE_MS, type Par, parView } from "./parView";
import { type Part, Playhead } from "./playhead";
import { type Reviewed, reviewOf } from "./reviewing";
import { chordView, speedView } from "./speedView";
import { summaryView } from "./summaryView";
import { isGuess, type Turn } from "./turns";
import { waitingView } from "./waitingViews";
import { whyView } from "./whyView";
import "./review.css";

/** The review: a summary, the figures for speed, the moves, and why any one was right or wrong. */
export class ReviewMode implements Mode {
  private readonly state: ScreenState;
  private readonly game: FinishedGame;
  private readonly frames: Frame[];
  private readonly head: Playhead;
  private readonly showOdds = signal(false);
  /** Par takes the server a moment, so it is asked for only once the player has opened Speed. */
  private readonly isParWanted = signal(false);

  private readonly reviewed: ReadonlySignal<Asked<Reviewed>>;
  private readonly par: ReadonlySignal<Asked<Par>>;
  private readonly finding: ReadonlySignal<Asked<Finding>>;
  private readonly odds: ReadonlySignal<Asked<Analysis>>;

  constructor({ state, leaving, reviews }: ModeContext) {
    const game = state.session.game.peek() as FinishedGame;
    this.state = state;
    this.game = game;
    this.frames = framesOf(game);
    this.reviewed = asking(
      () => game.id,
      () => reviewOf(game, reviews),
      leaving,
    );
    this.par = asking(
      () => (this.isParWanted.value ? game.id : null),
      () => fetchPar(game),
      leaving,
    );
    this.head = new Playhead((part, at) => this.waitBefore(part, at), leaving);
    this.finding = asking(
      () => this.turnToExplain()?.index ?? null,
      async (index) => {
        const reviewed = await reviewOf(game, reviews);
        return reviewed.finding(reviewed.turns[index] as Turn);
      },
      leaving,
    );
    this.odds = askOdds(() => this.positionForOdds(), leaving);

    follow(this.head.part, (part) => this.enter(part), leaving);
    const moment = computed(() => this.shownTurn() ?? this.shownFrame() ?? this.shownPar());
    follow(moment, (shown) => this.showInBar(shown), leaving);
    leaving.addEventListener("abort", () => this.showInBar(undefined));
  }

  view(): View {
    const asked = this.reviewed.value;
    const { game, frames, head } = this;
    const view = asked.answer
      ? this.viewOfPart(asked.answer)
      : waitingView({ game, frames, head, asked });
    // Keyed, so that a focused button never turns into one with another meaning.
    return { ...view, actions: <Fragment key={this.head.part.value}>{view.actions}</Fragment> };
  }

  private viewOfPart(reviewed: Reviewed): View {
    const { head, showOdds } = this;
    const part = head.part.value;
    const turn = this.shownTurn();
    const chord = this.shownChord();
    if (part === "speed") return speedView({ reviewed, head, par: this.par.value });
    if (part === "par") return parView(this.par.value, head);
    if (part === "chord" && chord) return chordView(chord, reviewed.turns, head);
    if (part === "why" && turn) return whyView(reviewed, head, turn, this.finding.value);
    if (part !== "moves") return summaryView(reviewed, head);
    const finding = this.finding.value.answer;
    return movesView({ reviewed, head, finding, showOdds, odds: this.odds.value });
  }

  private enter(part: Part): void {
    if (part === "speed" || part === "par") this.isParWanted.value = true;
  }

  /** The clock and the face above the board are those of the move that is showing. */
  private showInBar(moment: Pick<Frame, "grid" | "ms"> | undefined): void {
    this.state.moment.value = moment ?? null;
  }

  /** How long a replay waits before it plays a move. Past the last move it gives nothing. */
  private waitBefore(part: Part, at: number): number | undefined {
    if (part === "par") return this.par.value.answer?.moves[at] && PAR_MOVE_MS;
    return this.frames[at]?.thinkingMs;
  }

  private shownFrame(): Frame | undefined {
    return this.head.part.value === "moves" ? this.frames[this.head.at.value] : undefined;
  }

  /** Par is a count of clicks and has no time, so the clock stays at 0. */
  private shownPar() {
    const grids = this.head.part.value === "par" ? this.par.value.answer?.grids : undefined;
    const grid = grids?.[this.head.at.value] ?? grids?.at(-1);
    return grid && { grid, ms: 0 };
  }

  private shownChord() {
    return this.reviewed.value.answer?.review.missed_chords[this.head.at.value];
  }

  private shownTurn(): Turn | undefined {
    const part = this.head.part.value;
    const turns = this.reviewed.value.answer?.turns;
    if (part === "moves" || part === "why") return turns?.[this.head.at.value];
    const chord = this.shownChord();
    return part === "chord" && chord ? turns?.[chord.index] : undefined;
  }

  /** The move that is showing, unless the player is only scrubbing past it. */
  private settledTurn(): Turn | undefined {
    return this.head.settledAt.value === this.head.at.value ? this.shownTurn() : undefined;
  }

  /** A guess is always explained, and any other move when the player asks why. */
  private turnToExplain(): Turn | undefined {
    const turn = this.settledTurn();
    return turn && (isGuess(turn) || this.head.part.value === "why") ? turn : undefined;
  }

  private positionForOdds() {
    const turn = this.showOdds.value && this.head.part.value === "moves" && this.settledTurn();
    return turn ? { grid: turn.grid, board: this.game.board } : null;
  }
}
