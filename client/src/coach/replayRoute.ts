// The replay and its place are in the address, so that Back closes it and a reload keeps it.
import { navigate, route } from "../ui/router";

const OWN_ENTRY = "replay";

/** The move that the replay shows, or null if it is closed. */
export function replayAt(): number | null {
  const match = /^#review-(\d+)$/.exec(route.value.hash);
  return match && Number(match[1]);
}

export const openReplay = () => navigate(`${location.pathname}#review-0`, false, OWN_ENTRY);

export function closeReplay(): void {
  const addedEntry = history.state === OWN_ENTRY;
  navigate(location.pathname, true);
  if (addedEntry) history.back();
}

export function rememberReplayAt(at: number): void {
  if (replayAt() !== null) navigate(`${location.pathname}#review-${at}`, true, history.state);
}
