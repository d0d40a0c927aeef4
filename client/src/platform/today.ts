// Which date it is. The server's clock decides; this device's only measures the time until the next.

import * as v from "valibot";
import { api } from "./api/api";
import { isRefusal } from "./api/call";
import { allowance, board, date } from "./api/shapes";
import { addDays, DAY_MS } from "./dates";
import { store } from "./storage/store";

const schema = v.object({
  date,
  board,
  helpers: allowance,
  /** When the next date begins, by this device's clock. */
  nextAt: v.number(),
});

export const TODAY = { keys: /^today$/, schema };
export type Today = v.InferOutput<typeof schema>;

/** The last answer, so that the board opens at once, and with no network. */
export const todaySlot = store.slot(TODAY, "today");

export async function fetchToday(): Promise<Today> {
  const zone = Intl.DateTimeFormat().resolvedOptions().timeZone ?? "UTC";
  const { date, board, helpers, next_at, now } = await api.daily(zone).catch((error) => {
    if (isRefusal(error, "unknown-time-zone")) return api.daily("UTC");
    throw error;
  });
  const nextAt = Date.parse(next_at) + (Date.now() - Date.parse(now) || 0);
  const today = { ...todaySlot.read(), date, board, helpers, nextAt };
  todaySlot.write(today);
  return today;
}

/** The server's last date plus the midnights since. Before any answer, this device's own date. */
export function currentDate(): string {
  const saved = todaySlot.current.value;
  const now = Date.now();
  if (!saved)
    return addDays("1970-01-01", (now - 60_000 * new Date().getTimezoneOffset()) / DAY_MS);
  return addDays(saved.date, Math.max(0, 1 + Math.floor((now - saved.nextAt) / DAY_MS)));
}

/** This device's clock, less what it was wrong by at the last answer. */
export function serverNow(): number {
  const saved = todaySlot.current.value;
  const error = saved ? saved.nextAt - Date.parse(`${addDays(saved.date, 1)}T00:00`) : 0;
  return Date.now() - error;
}
