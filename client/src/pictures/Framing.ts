// The frame that the player drags around a board's cells, and its numbers of columns and rows.
import { signal } from "@preact/signals";
import type { Point } from "../board/scaledBoard";
import type { Side } from "../board/sides";
import { MAX_HEIGHT, MAX_WIDTH } from "../coach/positions";
import type { Box, Frame } from "../platform/api/pictures";
import { heightOf, widthOf } from "./picture";

const LEAST_SIDE_PX = 8;
/** An edge within this share of a cell from a line between the cells jumps onto that line. */
const MAGNET = 0.3;
const FIRST_COLUMNS = 9;

const clamp = (value: number, least: number, most: number) =>
  Math.max(least, Math.min(most, value));

export const isUpright = (side: Side) => side === "left" || side === "right";

/** The size of a cell, in the direction that this side moves. */
const pitchOf = ({ box, columns, rows }: Frame, side: Side) =>
  isUpright(side) ? widthOf(box) / columns : heightOf(box) / rows;

export class Framing {
  readonly frame;
  /** False while the frame is only a start, which neither a reading nor the player has put there. */
  isPlaced: boolean;
  private areRowsTyped = false;

  /**
   * `found` is the frame of the last reading. Its cells most likely have the right size, so edges
   * jump to its lines and the counts follow the edges, until the player gives a count.
   */
  constructor(
    private readonly whole: Box,
    private found: Frame | null,
  ) {
    const [across, down] = [widthOf(whole) / 10, heightOf(whole) / 10];
    const inset = { left: across, top: down, right: 9 * across, bottom: 9 * down };
    this.isPlaced = found !== null;
    this.frame = signal(found ?? this.counted(inset, FIRST_COLUMNS, FIRST_COLUMNS));
  }

  moveEdge(side: Side, to: number): void {
    this.placeEdge(side, this.onLine(side, to));
  }

  /** For the keys: by whole cells if their size is known, and otherwise or `finely` by a little. */
  nudgeEdge(side: Side, direction: number, finely: boolean): void {
    const from = this.frame.peek().box[side];
    const length = isUpright(side) ? widthOf(this.whole) : heightOf(this.whole);
    if (finely) this.placeEdge(side, from + direction);
    else
      this.moveEdge(
        side,
        from + direction * (this.found ? pitchOf(this.found, side) : length / 100),
      );
  }

  /** A new frame, between two opposite corners. */
  draw(from: Point, to: Point): void {
    const inside = (side: Side, place: number) =>
      clamp(this.onLine(side, place), 0, isUpright(side) ? this.whole.right : this.whole.bottom);
    const box = {
      left: inside("left", Math.min(from.x, to.x)),
      top: inside("top", Math.min(from.y, to.y)),
      right: inside("right", Math.max(from.x, to.x)),
      bottom: inside("bottom", Math.max(from.y, to.y)),
    };
    if (Math.min(widthOf(box), heightOf(box)) >= LEAST_SIDE_PX) this.reshape(box);
  }

  setColumns(columns: number): void {
    const { box, rows } = this.frame.peek();
    this.found = null;
    this.frame.value = this.counted(box, columns, rows);
  }

  setRows(rows: number): void {
    const { box, columns } = this.frame.peek();
    this.found = null;
    this.areRowsTyped = true;
    this.frame.value = this.counted(box, columns, rows);
  }

  /** The frame with some of the picture around it, to drag the edges into. */
  surroundings(): Box {
    const { box } = this.frame.peek();
    const margin = Math.max(widthOf(box), heightOf(box)) / 6;
    return {
      left: Math.max(0, box.left - margin),
      top: Math.max(0, box.top - margin),
      right: Math.min(this.whole.right, box.right + margin),
      bottom: Math.min(this.whole.bottom, box.bottom + margin),
    };
  }

  private placeEdge(side: Side, to: number): void {
    const { box } = this.frame.peek();
    const [least, most] = {
      left: [0, box.right - LEAST_SIDE_PX] as const,
      top: [0, box.bottom - LEAST_SIDE_PX] as const,
      right: [box.left + LEAST_SIDE_PX, this.whole.right] as const,
      bottom: [box.top + LEAST_SIDE_PX, this.whole.bottom] as const,
    }[side];
    this.reshape({ ...box, [side]: clamp(to, least, most) });
  }

  private onLine(side: Side, place: number): number {
    if (!this.found) return place;
    const [origin, pitch] = [this.found.box[side], pitchOf(this.found, side)];
    const line = origin + pitch * Math.round((place - origin) / pitch);
    return Math.abs(line - place) <= MAGNET * pitch ? line : place;
  }

  private reshape(box: Box): void {
    this.isPlaced = true;
    const { found } = this;
    const { columns, rows } = this.frame.peek();
    this.frame.value = found
      ? withinLimits(
          box,
          widthOf(box) / pitchOf(found, "left"),
          heightOf(box) / pitchOf(found, "top"),
        )
      : this.counted(box, columns, rows);
  }

  /** Cells are nearly always square, so the columns give the rows until the player says otherwise. */
  private counted(box: Box, columns: number, rows: number): Frame {
    const ifSquare = (columns * heightOf(box)) / widthOf(box);
    return withinLimits(box, columns, this.areRowsTyped ? rows : ifSquare);
  }
}

function withinLimits(box: Box, columns: number, rows: number): Frame {
  return {
    box,
    columns: clamp(Math.round(columns), 1, MAX_WIDTH),
    rows: clamp(Math.round(rows), 1, MAX_HEIGHT),
  };
}
