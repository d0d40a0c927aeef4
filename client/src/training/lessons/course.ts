import { store } from "../../platform/storage/store";
import { TRAINING } from "../stored";
import lessons from "./lessons.json";

/** In an answer, `o` is a right cell to tap and `x` a certain mine. */
export const LESSONS = lessons;
export type Slug = keyof typeof lessons;
export const SLUGS = Object.keys(lessons) as Slug[];

/** The lesson that teaches a theme. */
export const lessonFor = (theme: string) =>
  SLUGS.find((slug) => LESSONS[slug].goal === "safe" && LESSONS[slug].drill === theme);

const slot = store.slot(TRAINING.lessonsDone, "training:lessons");

export const isDone = (slug: Slug) => slot.current.value?.includes(slug) ?? false;

export function markDone(slug: Slug): void {
  slot.write([...new Set([...(slot.read() ?? []), slug])]);
}
