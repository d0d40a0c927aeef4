// A round of puzzles while it is played. Only the first try at a puzzle counts, in whichever tab.
import { type ReadonlySignal, type Signal, signal } from "@preact/signals";
import { reschedule } from "../../coach/mistakes";
import { type Asked, asking } from "../../platform/api/asking";
import { language } from "../../platform/words/words";
import { countTry } from "../progress";
import { furtherOf, isFinished, type RoundPuzzle, type RoundRecord } from "./record";

/** Where a round's puzzles come from, and where the round is stored. */
export interface Source {
  /** For puzzles that are the same for everyone. Without it, each round gets an id of its own. */
  id?: string;
  /** Where the round is today's five. */
  date?: string;
  stored: { read(): RoundRecord | null; write(record: RoundRecord): void };
  /** `begun` are those of the round under way, which are wanted again in the page's language. */
  fetch(begun?: RoundPuzzle[]): Promise<RoundPuzzle[]>;
  /** The path that opens the same puzzles for anyone. */
  linkTo?(puzzles: RoundPuzzle[]): string;
  onFinished?(): void;
}

export class Round {
  private readonly record: Signal<RoundRecord | null>;
  /** The puzzle on the screen. A solved one stays there until the player moves on. */
  readonly place: Signal<number>;
  readonly fetching: ReadonlySignal<Asked<unknown>>;
  /** It had been finished before this visit. */
  readonly isOld: boolean;

  constructor(
    readonly source: Source,
    private readonly leaving: AbortSignal,
  ) {
    const begun = source.stored.read();
    this.record = signal(begun);
    this.place = signal(begun?.finished ?? 0);
    this.isOld = begun !== null && isFinished(begun);
    const isWanted = () => (this.puzzles ? null : true);
    this.fetching = asking(isWanted, () => this.fetch(), leaving);
  }

  /** Null until they have come in the page's language. A finished round shows no sentence of theirs. */
  get puzzles(): RoundPuzzle[] | null {
    const record = this.record.value;
    return record && (record.language === language() || this.isOld) ? record.puzzles : null;
  }

  get puzzle(): RoundPuzzle | undefined {
    return this.puzzles?.[this.place.value];
  }

  get isOver(): boolean {
    return this.puzzles !== null && !this.puzzle;
  }

  /** Up to the puzzle on the screen, though another tab may be further on. */
  get results(): boolean[] {
    return this.record.value?.results.slice(0, this.place.value + 1) ?? [];
  }

  /** `ms` is how long a solve took, and null a miss. */
  countFirstTry(ms: number | null): void {
    const [record, puzzle] = [this.latest(), this.puzzle];
    if (!record || !puzzle) return;
    if (record.results.length > this.place.peek()) {
      this.record.value = record;
      return;
    }
    this.save({ ...record, results: [...record.results, ms !== null] });
    if (puzzle.mistake) reschedule(puzzle.mistake, ms);
    else countTry(puzzle.theme, ms);
  }

  /** The puzzle on the screen has been solved or shown. */
  finishPuzzle(): void {
    const record = this.latest();
    if (!record) return;
    const next = { ...record, finished: Math.max(record.finished, this.place.peek() + 1) };
    this.save(next);
    if (isFinished(next)) this.source.onFinished?.();
  }

  moveOn(): void {
    this.place.value++;
  }

  /** With whatever another tab has stored of this round. */
  private latest(): RoundRecord | null {
    const [own, stored] = [this.record.peek(), this.source.stored.read()];
    if (!stored || stored.id !== (own?.id ?? this.source.id)) return own;
    if (!own) return stored;
    const { results, finished } = furtherOf(own, stored);
    return { ...own, results, finished };
  }

  /** If another tab has begun a newer round in its place, this one goes on unstored. */
  private save(record: RoundRecord): void {
    this.record.value = record;
    if (this.source.stored.read()?.id === record.id) this.source.stored.write(record);
  }

  private async fetch(): Promise<void> {
    const puzzles = await this.source.fetch(this.record.peek()?.puzzles);
    if (this.leaving.aborted) return;
    const startedAt = Date.now();
    const id = this.source.id ?? String(crypto.getRandomValues(new Uint32Array(1)));
    const begun = this.latest() ?? { id, startedAt, results: [], finished: 0 };
    const record = { ...begun, language: language(), puzzles };
    // With no mistake due there is no round to come back to.
    if (puzzles.length) this.source.stored.write(record);
    this.record.value = record;
  }
}
