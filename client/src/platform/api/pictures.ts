import * as v from "valibot";
import { call } from "./call";
import type { components } from "./schema";
import { cells } from "./shapes";

/** A picture takes longer to send and to read than anything else does. */
const TIMEOUT_MS = 45_000;

const box = v.object({ left: v.number(), top: v.number(), right: v.number(), bottom: v.number() });

export const reading = v.object({
  grid: v.pipe(v.array(v.string()), v.nonEmpty()),
  box,
  cut: v.array(v.picklist(["left", "top", "right", "bottom"])),
  likely_mine_count: v.nullable(v.number()),
  doubtful: cells,
  sure: v.boolean(),
  looks: v.array(v.array(v.number())),
});

export type Box = components["schemas"]["Box"];
export type Reading = components["schemas"]["Reading"];

/** Where a board's cells are in a picture, and how many there are each way. */
export interface Frame {
  box: Box;
  columns: number;
  rows: number;
}

/** With no `frame`, the server looks for the board. */
export function readPicture(picture: Blob, frame?: Frame): Promise<Reading> {
  const fields: Record<string, number> = frame
    ? { ...frame.box, columns: frame.columns, rows: frame.rows }
    : {};
  const query = Object.entries(fields).map(([name, value]) => `${name}=${Math.round(value)}`);
  const path = frame ? `pictures?${query.join("&")}` : "pictures";
  return call<Reading>(path, reading, picture, TIMEOUT_MS);
}
