// Players open the reviews of their losses. So that figures are of wins and losses alike, the
// games that were never reviewed are reviewed here.
import { signal } from "@preact/signals";
import { studyOf } from "../coach/study";
import type { Study, Summary } from "../game/archive/summary";
import { clicksOf, MAX_MOVES } from "../game/game";
import { games } from "../game/games";
import { untilAnswered } from "../platform/api/backoff";
import { Outage } from "../platform/api/call";

/** Older games would tell of the player as they were. */
const GAMES_STUDIED = 50;
/** Before each request, since a whole class may share one address's rate limit. */
const PAUSE_MS = 300;

/** With help, or on a board seen before, neither the times nor the guesses are the player's. */
export const gamesToStudy = (summaries: Summary[]) =>
  summaries
    .filter(
      ({ standing, hasMoves, clicks }) => standing === "counts" && hasMoves && clicks <= MAX_MOVES,
    )
    .slice(-GAMES_STUDIED);

async function fetchStudy(summary: Summary): Promise<Study | null> {
  const { studyGame } = await import("../coach/review/reviewing").catch(() => {
    throw new Outage();
  });
  const game = await games.archive.readGame(summary);
  return game && studyOf(clicksOf(game), await studyGame(game));
}

/** Reviews games one at a time, until `leaving` aborts. */
export class Studies {
  /** By id, since the history may not be able to keep them. Null if a game cannot be reviewed. */
  private readonly found = signal(new Map<string, Study | null>());
  readonly isOffline = signal(false);
  private wanted: Summary[] = [];
  private isBusy = false;

  constructor(private readonly leaving: AbortSignal) {}

  /** Undefined while it is still to come. */
  of({ id, study }: Summary): Study | null | undefined {
    return study ?? this.found.value.get(id);
  }

  /** These take the place of those that were wanted before. */
  async want(summaries: Summary[]): Promise<void> {
    this.wanted = summaries;
    if (this.isBusy) return;
    this.isBusy = true;
    while (await this.studyNext());
    this.isBusy = false;
  }

  private async studyNext(): Promise<boolean> {
    await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
    const next = this.wanted.findLast((summary) => this.of(summary) === undefined);
    if (!next || this.leaving.aborted) return false;
    const noteOutage = () => {
      this.isOffline.value = true;
    };
    const study = await untilAnswered(() => fetchStudy(next), this.leaving, noteOutage).catch(
      () => null,
    );
    this.isOffline.value = false;
    this.found.value = new Map(this.found.value).set(next.id, study);
    return true;
  }
}
