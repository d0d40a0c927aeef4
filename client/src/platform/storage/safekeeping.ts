// A browser may delete a site's data unless it has agreed to keep it. Then only a backup helps.
import * as v from "valibot";
import { count } from "../api/shapes";
import type { Store } from "./store";

const DAY_MS = 86_400_000;
/** Between two questions to the browser, and between two reminders to the player. */
const PAUSE_MS = 30 * DAY_MS;
const NEWCOMER_MS = 3 * DAY_MS;

/** There is no such record until there is something to lose. */
export const SAFEKEEPING = {
  keys: /^safekeeping$/,
  schema: v.object({ askedAt: count, remindAt: count }),
};

const slotOf = (store: Store) => store.slot(SAFEKEEPING, "safekeeping");

export const isTimeToAsk = (store: Store) =>
  Date.now() - (slotOf(store).read()?.askedAt ?? 0) > PAUSE_MS;

// Over plain HTTP there is no navigator.storage, which is a refusal like any other.
const answerTo = (question: "persist" | "persisted") =>
  Promise.resolve()
    .then(() => navigator.storage[question]())
    .catch(() => false);

export async function askToPersist(store: Store): Promise<void> {
  const slot = slotOf(store);
  slot.write({ remindAt: Date.now() + NEWCOMER_MS, ...slot.read(), askedAt: Date.now() });
  await answerTo("persist");
}

export async function isBackupDue(store: Store): Promise<boolean> {
  const remindAt = slotOf(store).read()?.remindAt ?? Infinity;
  return Date.now() > remindAt && !(await answerTo("persisted"));
}

export function postponeReminder(store: Store): void {
  const slot = slotOf(store);
  const before = slot.read();
  if (before) slot.write({ ...before, remindAt: Date.now() + PAUSE_MS });
}
