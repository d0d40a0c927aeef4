// Which date it is. The server's clock decides; this device's only measures the time until the next.
import { api, Refusal } from "../api/api";
import { type Today, todaySchema } from "../storage/schemas";
import { slotAt } from "../storage/slot";

/** The last answer, so that the board opens at once, and with no network. */
export const todaySlot = slotAt("today", todaySchema);

export async function fetchToday(): Promise<Today> {
  const zone = Intl.DateTimeFormat().resolvedOptions().timeZone ?? "UTC";
  const { date, board, helpers, next_at, now } = await api.daily(zone).catch((error) => {
    if (error instanceof Refusal && error.code === "unknown-time-zone") return api.daily("UTC");
    throw error;
  });
  const nextAt = Date.parse(next_at) + (Date.now() - Date.parse(now) || 0);
  const today = { date, board, helpers, nextAt };
  todaySlot.write(today);
  return today;
}
