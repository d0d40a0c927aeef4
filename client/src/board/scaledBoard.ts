// Panning is the browser's own scrolling, which glides and stays smooth whatever the page is doing.
// Zooming scales the board inside a frame of the scaled size, so that every corner can be reached.
//
// The board is fitted to the room, which changes only with the window. The view is the part of the
// room that shows the board, and is smaller while a long note is open.

/** The board is laid out with cells of this size, and then scaled. */
export const CELL_PX = 40;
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
  /** Empty space to the right of the board and above it, which `holdAt` adds. */
  private slack: Point = { x: 0, y: 0 };

  constructor(
    protected readonly view: HTMLElement,
    readonly room: HTMLElement,
  ) {
    this.frame = view.firstElementChild as HTMLElement;
    this.board = this.frame.firstElementChild as HTMLElement;
  }

  /** Where on the board a point of the screen is, in columns and rows. */
  boardPoint(screen: Point): Point {
    const { left, top } = this.board.getBoundingClientRect();
    return { x: (screen.x - left) / this.size, y: (screen.y - top) / this.size };
  }

  /** Centres the places, along each axis on which they and `margin` cells more are not in view. */
  panTo(places: Point[], margin: number, behavior: ScrollBehavior = "instant"): void {
    const [from, to] = boundsOf(places).map((corner) => this.screenPoint(corner)) as [Point, Point];
    const { view } = this;
    const centre = this.centre();
    const shift = (axis: keyof Point, length: number) => {
      const away = (from[axis] + to[axis]) / 2 - centre[axis];
      const reach = Math.abs(away) + (to[axis] - from[axis]) / 2 + margin * this.size;
      return reach > length / 2 ? away : 0;
    };
    const by = { left: shift("x", view.clientWidth), top: shift("y", view.clientHeight) };
    if (by.left || by.top) view.scrollBy({ ...by, behavior });
  }

  /** The board's `held` point comes to lie under the screen's `anchor`, or the view's middle. */
  protected scale(size: number, held: Point, anchor?: Point): void {
    const { view, frame, board, size: before } = this;
    this.size = size;
    view.classList.toggle("tiny", size < TINY_PX);
    const scale = size / CELL_PX;
    board.style.transform = `scale(${scale})`;
    frame.style.width = `${board.offsetWidth * scale}px`;
    frame.style.height = `${board.offsetHeight * scale}px`;
    const [now, to] = [this.screenPoint(held), anchor ?? this.centre()];
    // Even a scroll by nothing would stop a glide.
    if (size !== before || Math.hypot(now.x - to.x, now.y - to.y) >= 1) {
      view.scrollBy(now.x - to.x, now.y - to.y);
    }
  }

  /** Scrolls the board's corner back to `corner`. If `isStrict`, slack makes up what is missing. */
  protected holdAt(corner: Point, isStrict: boolean): void {
    const scrollBack = () => {
      const now = this.screenPoint({ x: 0, y: 0 });
      this.view.scrollBy(now.x - corner.x, now.y - corner.y);
    };
    scrollBack();
    if (!isStrict) return;
    const now = this.screenPoint({ x: 0, y: 0 });
    const missing = { x: Math.max(0, now.x - corner.x), y: Math.max(0, corner.y - now.y) };
    if (Math.max(missing.x, missing.y) < 1) return;
    // The view may yet grow by a pixel of rounding, and scrolling takes up any excess.
    const more = (axis: keyof Point) => this.slack[axis] + Math.ceil(missing[axis]) + 2;
    this.setSlack({ x: more("x"), y: more("y") });
    scrollBack();
  }

  protected dropSlack(): void {
    const { x, y } = this.slack;
    if (!x && !y) return;
    const top = this.view.scrollTop - y;
    this.setSlack({ x: 0, y: 0 });
    this.view.scrollTop = top;
  }

  /** Once the player has panned the slack away, it can go with nothing seen to move. */
  protected dropSlackOutOfView(): void {
    const { view, slack } = this;
    const toTheRight = view.scrollWidth - view.clientWidth - view.scrollLeft;
    if (view.scrollTop >= slack.y - 1 && toTheRight >= slack.x - 1) this.dropSlack();
  }

  private setSlack(slack: Point): void {
    this.slack = slack;
    this.view.style.padding = `${slack.y}px ${slack.x}px 0 0`;
  }

  /** The frame's border, on both sides together. */
  protected get frameWidth(): number {
    return 2 * this.frame.clientTop;
  }

  /** The board's columns and rows. */
  protected shape(): Point {
    return { x: this.board.offsetWidth / CELL_PX, y: this.board.offsetHeight / CELL_PX };
  }

  /** The room less the frame, and less a pixel, so that no rounding brings a scrollbar. */
  protected roomInside(): Point {
    const { offsetWidth, offsetHeight } = this.room;
    return { x: offsetWidth - this.frameWidth - 1, y: offsetHeight - this.frameWidth - 1 };
  }

  /** The sizes at which the board just fills the room's width, and its height. */
  protected fills(): Point {
    const [room, shape] = [this.roomInside(), this.shape()];
    return { x: room.x / shape.x, y: room.y / shape.y };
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
