import * as v from "valibot";
import type { Store } from "./store";

/** It is in no backup, and goes with a replacement: counts under it must never go down. */
const DEVICE = { keys: /^device$/, schema: v.string() };

export const randomId = () =>
  // crypto.randomUUID is missing over plain HTTP.
  crypto.getRandomValues(new Uint32Array(2)).join("-");

/** A random name for this browser, under which it keeps its part of a count that merges add up. */
export function deviceId(store: Store): string {
  const slot = store.slot(DEVICE, "device");
  const id = slot.read() ?? randomId();
  slot.write(id);
  return id;
}
