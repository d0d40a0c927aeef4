import type { ReadonlySignal } from "@preact/signals";

/** Calls `listener` with a signal's value, now and at each change, until `leaving` aborts. */
export function follow<Value>(
  followed: ReadonlySignal<Value>,
  listener: (value: Value) => void,
  leaving: AbortSignal,
): void {
  leaving.addEventListener("abort", followed.subscribe(listener));
}
