// Has the server review a player's recent games, whether or not they opened those reviews.
import { signal } from "@preact/signals";
import { useEffect, useMemo } from "preact/hooks";
import { studyOf } from "../coach/study";
import type { Study } from "../game/archive/study";
import type { Summary } from "../game/archive/summary";
import { clicksOf } from "../game/game";
import { games } from "../game/games";
import { untilAnswered } from "../platform/api/backoff";
import { Outage } from "../platform/api/call";
import { useWhile } from "../ui/hooks";
import { atMainLevel, type Evidence, evidenceIn, gamesToStudy, RECENT_GAMES } from "./recent";

/** Before each request, since a whole class may share one address's rate limit. */
const PAUSE_MS = 300;
/** With fewer, a player is a newcomer, and is told nothing of advice. */
const GAMES_OF_A_REGULAR = 3;

async function fetchStudy(summary: Summary): Promise<Study | null> {
  const { studyGame } = await import("../coach/review/reviewing").catch(() => {
    throw new Outage();
  });
  const game = await games.archive.readGame(summary);
  return game && studyOf(clicksOf(game), await studyGame(game), game.board);
}

/** Reviews games one at a time, the newest first, until `leaving` aborts. */
class Studies {
  /** By id, since the history may not be able to keep them. Null if a game cannot be reviewed. */
  private readonly found = signal(new Map<string, Study | null>());
  readonly isOffline = signal(false);
  private wanted: Summary[] = [];
  private isBusy = false;

  constructor(private readonly leaving: AbortSignal) {}

  /** Undefined while it is still to come. */
  of({ id, study }: Summary): Study | null | undefined {
    return study?.costs ? study : this.found.value.get(id);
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

export interface Findings extends Evidence {
  /** The games that are spoken of, those that cannot be studied too. */
  summaries: Summary[];
  /** How many of the newest games have been studied, of those that the advice waits for. */
  progress: { value: number; max: number };
  isOffline: boolean;
}

/** What is known of these games so far. While the component shows, the rest are studied. */
export function useFindings(summaries: Summary[]): Findings {
  const studies = useWhile((leaving) => new Studies(leaving), []);
  const wanted = useMemo(() => gamesToStudy(summaries), [summaries]);
  useEffect(() => void studies.want(wanted), [wanted]);
  const newest = wanted.slice(-RECENT_GAMES);
  const done = newest.filter((summary) => studies.of(summary) !== undefined);
  return {
    ...evidenceIn(wanted, (summary) => studies.of(summary)),
    summaries,
    progress: { value: done.length, max: newest.length },
    isOffline: studies.isOffline.value,
  };
}

/** Of the level that is played most. A newcomer has none. */
export function useMainFindings(): Findings {
  const history = games.archive.history.value?.summaries;
  const summaries = useMemo(() => {
    const atLevel = atMainLevel(history ?? []);
    return gamesToStudy(atLevel).length < GAMES_OF_A_REGULAR ? [] : atLevel;
  }, [history]);
  return useFindings(summaries);
}
