// Panning is the browser's own scrolling, which glides and stays smooth whatever the page is doing.
// Zooming scales the board inside a frame of the scaled size, so that every corner can be reached.
//
// The view's padding is room that it may have to give back, as to a hint. The board is fitted and
// centred without that room, and so neither moves nor changes size when the room comes and goes.

/** The board is laid out with cells of this size, and then scaled. */
export const CELL_PX = 40;
export const LARGEST_PX = 60;
const TINY_PX = 26;

export interface Point {
  x: number;
  y: number;
}

/** A board in a view that scrolls. Every size is a cell's, in pixels on the screen. */
export class ScaledBoard {
  size = CELL_PX;
  readonly board: HTMLElement;
  private readonly frame: HTMLElement;

  constructor(protected readonly view: HTMLElement) {
    this.frame = view.firstElementChild as HTMLElement;
    this.board = this.frame.firstElementChild as HTMLElement;
  }

  /** Where on the board a point of the screen is, in columns and rows. */
  boardPoint(screen: Point): Point {
    const { left, top } = this.board.getBoundingClientRect();
    return { x: (screen.x - left) / this.size, y: (screen.y - top) / this.size };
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

  /** The board's `held` point comes to lie under the screen's `anchor`. */
  protected scale(size: number, anchor: Point, held: Point): void {
    const { view, frame, board, size: before } = this;
    this.size = size;
    view.classList.toggle("tiny", size < TINY_PX);
    const scale = size / CELL_PX;
    board.style.transform = `scale(${scale})`;
    frame.style.width = `${board.offsetWidth * scale}px`;
    frame.style.height = `${board.offsetHeight * scale}px`;
    const now = this.screenPoint(held);
    // Even a scroll by nothing would stop a glide.
    if (size !== before || Math.hypot(now.x - anchor.x, now.y - anchor.y) >= 1) {
      view.scrollBy(now.x - anchor.x, now.y - anchor.y);
    }
  }

  protected wholeSize(): number {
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

  protected screenPoint({ x, y }: Point): Point {
    const { left, top } = this.board.getBoundingClientRect();
    return { x: left + x * this.size, y: top + y * this.size };
  }

  protected centre(): Point {
    const { left, top } = this.view.getBoundingClientRect();
    return { x: left + this.view.clientWidth / 2, y: top + this.view.clientHeight / 2 };
  }
}

/** The top left and the bottom right corner of the box around some cells. */
export function boundsOf(places: Point[]): [Point, Point] {
  const [xs, ys] = [places.map(({ x }) => x), places.map(({ y }) => y)];
  return [
    { x: Math.min(...xs), y: Math.min(...ys) },
    { x: Math.max(...xs) + 1, y: Math.max(...ys) + 1 },
  ];
}
