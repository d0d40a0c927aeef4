import { signal } from "@preact/signals";
import { navigate } from "../platform/router";

export const PICTURE_PATH = "/picture";

/** A file that the picture screen has yet to take. */
export const chosenFile = signal<Blob | null>(null);

export function openPicture(file: Blob): void {
  navigate(PICTURE_PATH);
  chosenFile.value = file;
}
