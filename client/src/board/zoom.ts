// Which size the board has, and which part of it is in view: by the player's choice, or the coach's.
import { signal } from "@preact/signals";
import { boundsOf, LARGEST_PX, type Point, ScaledBoard } from "./scaledBoard";

/** The size that stands for "as large as shows the whole board", whatever the screen. */
export const WHOLE = 0;
const SMALLEST_PLAYABLE_PX = 16;
const FINGER_PX = 34;
const MOUSE_PX = 24;

export class Zoom extends ScaledBoard {
  /** Whether there is further to go each way, for the buttons. */
  readonly canShrink = signal(false);
  readonly canGrow = signal(true);
  /** Columns and rows that must be in view. They may hold the size below the player's own. */
  private shown: Point[] = [];
  private played?: Point;
  /** What turning the phone keeps in view: the last move if it is in view, or else the middle. */
  private place?: Point;
  /** As they were when the board was last fitted. */
  private widths: { view: number; board: number };

  /** `chosen` is the player's own size, if they have one, and `keep` hears of each new one. */
  constructor(
    view: HTMLElement,
    private chosen: number | null,
    private readonly keep: (size: number) => void,
  ) {
    super(view);
    this.widths = { view: view.offsetWidth, board: this.board.offsetWidth };
    this.resize(this.wanted());
    view.scrollTo(
      (view.scrollWidth - view.clientWidth) / 2,
      (view.scrollHeight - view.clientHeight) / 2,
    );
  }

  /** The player zooms. The board's `held` point stays under the screen's `anchor`. */
  choose(size: number, anchor?: Point, held?: Point): void {
    this.shown = [];
    this.resize(size, anchor, held);
    this.chosen = this.canShrink.peek() ? this.size : WHOLE;
    this.keep(this.chosen);
  }

  /** Moves, and zooms out if it must, until all these places are in view. */
  show(places: Point[]): void {
    this.shown = places;
    this.refit();
  }

  /** Returns to the player's own size, around a place that stays where it is. */
  release(place?: Point): void {
    this.shown = [];
    this.resize(this.wanted(), place && this.screenPoint({ x: place.x + 0.5, y: place.y + 0.5 }));
  }

  /** The player has made a move on this cell. */
  remember(cell: Point): void {
    this.played = this.place = { x: cell.x + 0.5, y: cell.y + 0.5 };
  }

  followScroll(): void {
    const { view, played } = this;
    // A view of a new width scrolls by itself, before it is refitted.
    if (this.isReshaped()) return;
    const { left, right, top, bottom } = view.getBoundingClientRect();
    const at = played && this.screenPoint(played);
    const isInView = at && at.x > left && at.x < right && at.y > top && at.y < bottom;
    this.place = isInView ? played : this.boardPoint(this.centre());
  }

  /** For when the view or the board has changed size. Only a new width moves the board. */
  refit(): void {
    const [before, { clientWidth, clientHeight }] = [this.size, this.view];
    const isReshaped = this.isReshaped();
    if (this.board.offsetWidth !== this.widths.board) this.turn();
    this.widths = { view: this.view.offsetWidth, board: this.board.offsetWidth };
    if (!this.shown.length) {
      this.resize(this.wanted(), this.centre(), isReshaped ? this.place : undefined);
      return;
    }
    const [from, to] = boundsOf(this.shown);
    // With half a cell to spare on every side.
    const fitting = Math.min(clientWidth / (to.x - from.x + 1), clientHeight / (to.y - from.y + 1));
    this.resize(Math.min(this.wanted(), fitting));
    const isCalm = matchMedia("(prefers-reduced-motion: reduce)").matches;
    this.panTo(this.shown, this.size === before && !isCalm ? "smooth" : "instant");
  }

  private isReshaped(): boolean {
    const { view, board, widths } = this;
    return view.offsetWidth !== widths.view || board.offsetWidth !== widths.board;
  }

  /** The board's rows have become its columns. */
  private turn(): void {
    const swap = ({ x, y }: Point) => ({ x: y, y: x });
    this.shown = this.shown.map(swap);
    this.played &&= swap(this.played);
    this.place &&= swap(this.place);
  }

  private resize(size: number, anchor = this.centre(), held = this.boardPoint(anchor)): void {
    const least = this.wholeSize();
    this.scale(Math.min(LARGEST_PX, Math.max(least, size)), anchor, held);
    this.canShrink.value = this.size > least;
    this.canGrow.value = this.size < LARGEST_PX;
  }

  /** Unless the player has chosen: the whole board if it can be played so, else a size to hit. */
  private wanted(): number {
    const handy = matchMedia("(pointer: coarse)").matches ? FINGER_PX : MOUSE_PX;
    const whole = this.wholeSize();
    return Math.max(whole, this.chosen ?? (whole < SMALLEST_PLAYABLE_PX ? handy : WHOLE));
  }
}
