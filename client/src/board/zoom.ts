// Which size the board has, and which part of it is in view: by the player's choice, or the coach's.
import { signal } from "@preact/signals";
import { arrangement } from "../ui/arrangement";
import { comfortableSize, LARGEST_PX, SMALLEST_PX, usualSize, wholeSize } from "./cellSizes";
import { boundsOf, type Point, ScaledBoard } from "./scaledBoard";

/** The size that stands for "as large as shows the whole board", whatever the screen. */
export const WHOLE = 0;
const STEP = 1.2;
/** A change this soon after a press came of that press, and the next one may be on its way. */
const PLAYING_MS = 1000;

/** That of the board on the screen. */
export const shownZoom = signal<Zoom | null>(null);

const byFinger = () => matchMedia("(pointer: coarse)").matches;

export class Zoom extends ScaledBoard {
  /** Whether there is further to go each way, for the buttons. */
  readonly canShrink = signal(false);
  readonly canGrow = signal(true);
  /** Columns and rows that must be in view. They may hold the size below the player's own. */
  private shown: Point[] = [];
  private played?: Point;
  private pressedAt = Number.NEGATIVE_INFINITY;
  /** What turning the phone keeps in view: the last move if it is in view, or else the middle. */
  private place?: Point;
  /** As they were when the board was last placed. */
  private last = this.measure();

  /** `chosen` is the player's own size, if they have one, and `keep` hears of each new one. */
  constructor(
    view: HTMLElement,
    room: HTMLElement,
    private chosen: number | null,
    private readonly keep: (size: number) => void,
  ) {
    super(view, room);
    this.resize(this.wanted());
    view.scrollTo(
      (view.scrollWidth - view.clientWidth) / 2,
      (view.scrollHeight - view.clientHeight) / 2,
    );
    this.last = this.measure();
  }

  /** The player zooms. The board's `held` point stays under the screen's `anchor`. */
  choose(size: number, anchor = this.centre(), held = this.boardPoint(anchor)): void {
    this.shown = [];
    this.dropSlack();
    this.resize(Math.min(LARGEST_PX, Math.max(this.least(), size)), anchor, held);
    this.chosen = this.size === this.whole() ? WHOLE : this.size;
    this.keep(this.chosen);
  }

  /** One press of a zoom button. A step across the size of the whole board stops there. */
  step(way: "in" | "out"): void {
    const next = Math.round(way === "in" ? this.size * STEP : this.size / STEP);
    const whole = this.whole();
    const isAcross = (this.size - whole) * (next - whole) < 0 && Math.abs(this.size - whole) >= 1;
    this.choose(isAcross ? whole : next);
  }

  /** Another game begins, at the size that is now kept for it. */
  begin(chosen: number | null, place?: Point): void {
    this.chosen = chosen;
    this.dropSlack();
    this.fit();
    if (place && !this.shown.length) this.panTo([place], 1);
  }

  /** Moves, and zooms out if it must, until all these places are in view. */
  show(places: Point[]): void {
    this.shown = [];
    this.refit();
    this.shown = places;
    this.fit();
  }

  /** Returns to the player's own size, around a place that stays where it is. */
  release(place?: Point): void {
    const wasShowing = this.shown.length > 0;
    this.shown = [];
    const anchor = wasShowing && place ? this.lastScreenPoint(middleOf(place)) : undefined;
    if (anchor && place && this.size !== this.wanted()) {
      this.resize(this.wanted(), anchor, middleOf(place));
    } else this.refit();
  }

  /** The player has made a move on this cell. */
  remember(cell: Point): void {
    this.played = this.place = middleOf(cell);
  }

  notePress(): void {
    this.pressedAt = performance.now();
  }

  followScroll(): void {
    // A view of a new size scrolls by itself, before it is refitted.
    if (this.changes().any) return;
    this.dropSlackOutOfView();
    this.last = this.measure();
    const { left, right, top, bottom } = this.view.getBoundingClientRect();
    const at = this.played && this.screenPoint(this.played);
    const isInView = at && at.x > left && at.x < right && at.y > top && at.y < bottom;
    this.place = isInView ? this.played : this.boardPoint(this.centre());
  }

  /** For when the view, the room or the board may have changed size. */
  refit(): void {
    const changed = this.changes();
    if (!changed.any) return;
    if (changed.board) this.turn();
    if (changed.room || changed.board) {
      this.dropSlack();
      this.resize(this.wanted(), undefined, changed.width ? this.place : undefined);
    } else {
      // A note has borrowed some of the room, or given it back.
      const isPlaying = performance.now() - this.pressedAt < PLAYING_MS;
      this.holdAt(this.lastScreenPoint({ x: 0, y: 0 }), isPlaying);
      this.last = this.measure();
    }
    if (this.shown.length) this.fit();
  }

  /** How many columns and rows of comfortable cells there is room for. */
  comfortableShape(): Point {
    const [room, size] = [this.roomInside(), comfortableSize(byFinger())];
    return { x: Math.floor(room.x / size), y: Math.floor(room.y / size) };
  }

  private fit(): void {
    const { view, shown, size: before } = this;
    this.resize(this.wanted());
    if (!shown.length) return;
    const [from, to] = boundsOf(shown);
    const shape = this.shape();
    // With half a cell to spare on every side, where the board goes on.
    const fitting = (axis: keyof Point, length: number) =>
      (length - this.frameWidth) / Math.min(to[axis] - from[axis] + 1, shape[axis]);
    const size = Math.min(fitting("x", view.clientWidth), fitting("y", view.clientHeight));
    // The view's sides are rounded to pixels.
    if (size < this.size - 0.25) this.resize(Math.max(1, size));
    const isCalm = matchMedia("(prefers-reduced-motion: reduce)").matches;
    this.panTo(shown, 0.4, this.size === before && !isCalm ? "smooth" : "instant");
  }

  private measure() {
    const { view, room, board } = this;
    const [corner, origin] = [board.getBoundingClientRect(), room.getBoundingClientRect()];
    return {
      view: { x: view.offsetWidth, y: view.offsetHeight },
      room: { x: room.offsetWidth, y: room.offsetHeight },
      board: board.offsetWidth,
      /** From the room's corner, so that it holds when the page scrolls. */
      corner: { x: corner.left - origin.left, y: corner.top - origin.top },
    };
  }

  private changes() {
    const [last, now] = [this.last, this.measure()];
    const differs = (a: Point, b: Point) => a.x !== b.x || a.y !== b.y;
    const board = now.board !== last.board;
    const room = differs(now.room, last.room);
    const width = board || now.room.x !== last.room.x;
    return { board, room, width, any: board || room || differs(now.view, last.view) };
  }

  /** Where a point of the board was on the screen when the board was last placed. */
  private lastScreenPoint({ x, y }: Point): Point {
    const { left, top } = this.room.getBoundingClientRect();
    const { corner } = this.last;
    return { x: left + corner.x + x * this.size, y: top + corner.y + y * this.size };
  }

  /** The board's rows have become its columns. */
  private turn(): void {
    const swap = ({ x, y }: Point) => ({ x: y, y: x });
    this.shown = this.shown.map(swap);
    this.played &&= swap(this.played);
    this.place &&= swap(this.place);
  }

  /** Without an `anchor`, the `held` point comes to the middle of the view. */
  private resize(size: number, anchor?: Point, held = this.boardPoint(this.centre())): void {
    this.scale(size, held, anchor);
    this.canShrink.value = size > this.least();
    this.canGrow.value = size < LARGEST_PX;
    this.last = this.measure();
  }

  private whole(): number {
    return wholeSize(this.fills());
  }

  /** A pinch on a phone stops at the whole board. */
  private least(): number {
    return arrangement.peek() === "desk" ? Math.min(this.whole(), SMALLEST_PX) : this.whole();
  }

  private wanted(): number {
    const { chosen } = this;
    if (chosen === WHOLE) return this.whole();
    if (chosen !== null) return Math.min(LARGEST_PX, Math.max(this.least(), chosen));
    const isUpright = arrangement.peek() === "upright";
    const fit = { fills: this.fills(), rows: this.shape().y, isUpright, byFinger: byFinger() };
    return Math.max(this.least(), usualSize(fit));
  }
}

const middleOf = ({ x, y }: Point): Point => ({ x: x + 0.5, y: y + 0.5 });
