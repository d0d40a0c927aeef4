// The review and its place are in the address, so that Back closes it and a reload keeps it.
import { navigate, route } from "../../platform/router";

/** The state of the history entry that opening a review adds. */
export const REVIEW_ENTRY = "replay";

/** What follows `#review` in the address, or null if the review is closed. */
export const reviewAt = () => /^#review(.*)/.exec(route.value.hash)?.[1] ?? null;

export const openReview = () => navigate(`${route.peek().path}#review`, false, REVIEW_ENTRY);

export function closeReview(): void {
  const addedEntry = history.state === REVIEW_ENTRY;
  navigate(route.peek().path, true, null);
  if (addedEntry) history.back();
}
