import { computed, type Signal, signal } from "@preact/signals";
import { clicksOf, isDealt, isOver, openedOf } from "../game/game";
import type { View } from "../game/screen/state";
import type { Session } from "../game/session";
import { type Asked, asking } from "../platform/api/asking";
import type { Cell } from "../platform/api/types";
import { follow } from "../platform/follow";
import { t } from "../platform/words/words";
import { explanation } from "./explanation";
import { countAsHelp } from "./help";
import { type Advice, fetchAdvice, offlinePage, pageAfter } from "./hintPages";
import type { Mode, ModeContext } from "./mode";
import { type Page, pageOf } from "./pages";
import { type HintRequest, positionOf } from "./positions";

/** A slow server that has said nothing this much later may hang, so the device answers meanwhile. */
const PATIENCE_MS = 1800;

/** One hint. It lasts until a cell opens, and is asked for again whenever a flag changes. */
export class HintMode implements Mode {
  private readonly session: Session;
  private readonly page: Signal<number>;
  private readonly pages: Signal<Page[]>;
  private readonly openedAtStart: number;
  /** The player's last click. The hint looks for a safe cell near it. */
  private readonly near?: Cell;

  /** The safe cell that the hint leads to. It keeps to that cell when it is asked for again. */
  private target?: Cell;
  /** The server's answer, while that is what the pages show. */
  private advice?: Advice;
  private hasDeviceAnswered = false;
  private deviceTimer?: ReturnType<typeof setTimeout>;

  constructor(context: ModeContext) {
    const { state, leaving } = context;
    const game = state.session.game.peek();
    const last = clicksOf(game).at(-1);
    this.session = state.session;
    this.page = state.hintPage;
    this.openedAtStart = openedOf(game);
    this.near = last && { x: last.x, y: last.y };
    this.pages = signal([pageOf(t(this.position() ? "thinking" : "first-click-is-safe"))]);

    const asked = asking(
      () => this.position(),
      (position) => fetchAdvice({ ...position, near: this.near, about: this.target }),
      leaving,
    );
    follow(asked, (outcome) => this.show(outcome), leaving);
    leaving.addEventListener("abort", () => clearTimeout(this.deviceTimer));

    // Pointing at the marked start, before anything is open, tells the player nothing.
    const marksCells = computed(
      () => this.openedAtStart > 0 && this.pages.value.some(({ marks }) => marks?.length),
    );
    countAsHelp(context, "hint", marksCells);
  }

  view(): View {
    return explanation(this.pages.value, this.page, this.session.game.value.grid);
  }

  /** Null before the deal, and once a cell has opened, which this hears of before its screen. */
  private position(): HintRequest | null {
    const game = this.session.game.value;
    const isCurrent = isDealt(game) && !isOver(game) && openedOf(game) === this.openedAtStart;
    return isCurrent ? positionOf(this.session.shown.value, game.board) : null;
  }

  private show({ answer, error, offline, slow }: Asked<Advice>): void {
    clearTimeout(this.deviceTimer);
    if (answer) {
      this.showAdvice(answer);
    } else if (error) {
      this.pages.value = [pageOf(error.message)];
    } else if (offline || slow) {
      this.deviceTimer = setTimeout(() => this.showDeviceAnswer(), offline ? 0 : PATIENCE_MS);
    }
  }

  private showAdvice(next: Advice): void {
    this.page.value = this.pageIn(next);
    this.advice = next;
    this.target = next.cell;
    this.pages.value = next.pages;
  }

  /** The page of new advice at which the player goes on reading. */
  private pageIn(next: Advice): number {
    if (this.advice) return pageAfter(this.advice, this.page.value % this.pages.value.length, next);
    // Whoever has already been shown the cell is waiting for its proof, not for a nudge.
    return this.hasDeviceAnswered && !next.warnings.length ? 1 : 0;
  }

  private showDeviceAnswer(): void {
    const position = this.position();
    // A proof stays true whatever is flagged, but a warning about flags may not.
    const isAdviceStillTrue = this.advice && !this.advice.warnings.length;
    if (!position || isAdviceStillTrue) return;
    const page = offlinePage({ ...position, near: this.target ?? this.near });
    this.advice = undefined;
    this.hasDeviceAnswered = true;
    this.target = page.focus?.[0];
    this.pages.value = [page];
  }
}
