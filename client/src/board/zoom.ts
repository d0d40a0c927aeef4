// Panning is the browser's own scrolling, which glides and stays smooth whatever the page is doing.
// Zooming scales the board inside a frame of the scaled size, so that every corner can be reached.
//
// The view's padding is room that it may have to give back, as to a hint. The board is fitted and
// centred without that room, and so neither moves nor changes size when the room comes and goes.
import { signal } from "@preact/signals";

/** The board is laid out with cells of this size, and then scaled. */
export const CELL_PX = 40;
/** The size that stands for "as large as shows the whole board", whatever the screen. */
export const WHOLE = 0;
const SMALLEST_PLAYABLE_PX = 16;
const TINY_PX = 26;
const FINGER_PX = 34;
const MOUSE_PX = 24;
const LARGEST_PX = 60;

export interface Point {
  x: number;
  y: number;
}

/** Every size here is a cell's, in pixels on the screen. */
export class Zoom {
  /** Whether there is further to go each way, for the buttons. */
  readonly canShrink = signal(false);
  readonly canGrow = signal(true);
  size = CELL_PX;
  /** Columns and rows that must be in view. They may hold the size below the player's own. */
  private shown: Point[] = [];
  private played?: Point;
  /** What turning the phone keeps in view: the last move if it is in view, or else the middle. */
  private place?: Point;
  /** As they were when the board was last fitted. */
  private widths: { view: number; board: number };
  private readonly frame: HTMLElement;
  readonly board: HTMLElement;

  /** `chosen` is the player's own size, if they have one, and `keep` hears of each new one. */
  constructor(
    private readonly view: HTMLElement,
    private chosen: number | null,
    private readonly keep: (size: number) => void,
  ) {
    this.frame = view.firstElementChild as HTMLElement;
    this.board = this.frame.firstElementChild as HTMLElement;
    this.widths = { view: view.offsetWidth, board: this.board.offsetWidth };
    this.resize(this.wanted());
    view.scrollTo(
      (view.scrollWidth - view.clientWidth) / 2,
      (view.scrollHeight - view.clientHeight) / 2,
    );
  }

  /** Where on the board a point of the screen is, in columns and rows. */
  boardPoint(screen: Point): Point {
    const { left, top } = this.board.getBoundingClientRect();
    return { x: (screen.x - left) / this.size, y: (screen.y - top) / this.size };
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

  /** Centres the places, along each axis on which they or the cells beside them are out of view. */
  panTo(places: Point[], behavior: ScrollBehavior = "instant"): void {
    const [from, to] = boundsOf(places).map((corner) => this.screenPoint(corner)) as [Point, Point];
    const { view } = this;
    const centre = this.centre();
    const shift = (axis: keyof Point, length: number) => {
      const away = (from[axis] + to[axis]) / 2 - centre[axis];
      return Math.abs(away) + (to[axis] - from[axis]) / 2 + this.size > length / 2 ? away : 0;
    };
    view.scrollTo({
      left: view.scrollLeft + shift("x", view.clientWidth),
      top: view.scrollTop + shift("y", view.clientHeight),
      behavior,
    });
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
    const { view, frame, board } = this;
    const [least, before] = [this.wholeSize(), this.size];
    this.size = Math.min(LARGEST_PX, Math.max(least, size));
    this.canShrink.value = this.size > least;
    this.canGrow.value = this.size < LARGEST_PX;
    view.classList.toggle("tiny", this.size < TINY_PX);
    const scale = this.size / CELL_PX;
    board.style.transform = `scale(${scale})`;
    frame.style.width = `${board.offsetWidth * scale}px`;
    frame.style.height = `${board.offsetHeight * scale}px`;
    const now = this.screenPoint(held);
    // Even a scroll by nothing would stop a glide.
    if (this.size !== before || Math.hypot(now.x - anchor.x, now.y - anchor.y) >= 1) {
      view.scrollBy(now.x - anchor.x, now.y - anchor.y);
    }
  }

  /** Unless the player has chosen: the whole board if it can be played so, else a size to hit. */
  private wanted(): number {
    const handy = matchMedia("(pointer: coarse)").matches ? FINGER_PX : MOUSE_PX;
    const whole = this.wholeSize();
    return Math.max(whole, this.chosen ?? (whole < SMALLEST_PLAYABLE_PX ? handy : WHOLE));
  }

  private wholeSize(): number {
    const { view, frame, board } = this;
    const style = getComputedStyle(view);
    const room = (length: number, ...paddings: string[]) =>
      paddings.reduce((rest, each) => rest - Number.parseFloat(each), length - 2 * frame.clientTop);
    const across = room(view.offsetWidth, style.paddingLeft, style.paddingRight);
    const down = room(view.offsetHeight, style.paddingTop, style.paddingBottom);
    // A pixel less, so that no rounding brings a scrollbar.
    const scale = Math.min(
      (Math.round(across) - 1) / board.offsetWidth,
      (Math.round(down) - 1) / board.offsetHeight,
    );
    return Math.max(1, Math.min(scale * CELL_PX, LARGEST_PX));
  }

  private screenPoint({ x, y }: Point): Point {
    const { left, top } = this.board.getBoundingClientRect();
    return { x: left + x * this.size, y: top + y * this.size };
  }

  private centre(): Point {
    const { left, top } = this.view.getBoundingClientRect();
    return { x: left + this.view.clientWidth / 2, y: top + this.view.clientHeight / 2 };
  }
}

/** The top left and the bottom right corner of the box around some cells. */
function boundsOf(places: Point[]): [Point, Point] {
  const [xs, ys] = [places.map(({ x }) => x), places.map(({ y }) => y)];
  return [
    { x: Math.min(...xs), y: Math.min(...ys) },
    { x: Math.max(...xs) + 1, y: Math.max(...ys) + 1 },
  ];
}
