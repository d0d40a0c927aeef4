// The last picture and its reading stay in the tab, so that Back and a reload find them again.
// They are no part of the player's data, and go when the tab is closed.
import { type Signal, signal } from "@preact/signals";
import * as v from "valibot";
import { BASE } from "../platform/site";
import { draftShape } from "./draft";
import { pictureShape } from "./picture";

/** Where the tab's storage is blocked or full, the value lasts until the page is reloaded. */
function keptInTab<Value>(name: string, shape: v.GenericSchema<Value>): Signal<Value | null> {
  const key = `fairmines${BASE}:${name}`;
  const kept = signal<Value | null>(null);
  try {
    kept.value = v.parse(shape, JSON.parse(sessionStorage.getItem(key) ?? ""));
  } catch {}
  kept.subscribe((value) => {
    try {
      // First, so that a value which does not fit leaves no older one behind.
      sessionStorage.removeItem(key);
      if (value) sessionStorage.setItem(key, JSON.stringify(value));
    } catch {}
  });
  return kept;
}

export const keptPicture = keptInTab("picture", pictureShape);
export const keptDraft = keptInTab("picture-reading", draftShape);

export function forgetPicture(): void {
  keptDraft.value = null;
  keptPicture.value = null;
}
