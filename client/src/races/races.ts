import { signal } from "@preact/signals";
import { changeRecord, readRecord, readRecords } from "../platform/storage/records";
import type { Course } from "./course";
import { emptyRace, joinRaces, type Race } from "./race";
import { keyOf, RACE } from "./stored";

/** The races that this device knows. They are kept for good, and only ever added to. */
export class Races {
  /** By key, each race as this tab last read it. */
  private readonly lastRead = signal<Record<string, Race>>({});
  /** What the database would not take. Such a race works for as long as the tab is open. */
  private readonly unsaved = new Map<string, Race>();

  /** Undefined until it has been read. A component that asks is rendered again when it changes. */
  on(course: Course): Race | undefined {
    return this.lastRead.value[keyOf(course)];
  }

  /** It is empty if the device knows of no race on that course. */
  async read(course: Course): Promise<Race> {
    const stored = await readRecord(RACE, keyOf(course)).catch(() => null);
    return this.show(this.withUnsaved(stored ?? emptyRace(course)));
  }

  async readAll(): Promise<Race[]> {
    const stored = await readRecords(RACE).catch(() => []);
    return [...new Map([...this.unsaved, ...stored]).values()].map((it) => this.withUnsaved(it));
  }

  /** Joins `news` to what the device has, and returns all that it then has. */
  async add(news: Race): Promise<Race> {
    const key = keyOf(news.course);
    const race = this.withUnsaved({ ...news, openedAt: Date.now() });
    try {
      const joined = await changeRecord(RACE, key, (old) => joinRaces(old ?? race, race));
      this.unsaved.delete(key);
      return this.show(joined);
    } catch {
      this.unsaved.set(key, this.withUnsaved(race));
      return this.read(race.course);
    }
  }

  private withUnsaved(race: Race): Race {
    return joinRaces(race, this.unsaved.get(keyOf(race.course)) ?? race);
  }

  private show(race: Race): Race {
    this.lastRead.value = { ...this.lastRead.peek(), [keyOf(race.course)]: race };
    return race;
  }
}

export const races = new Races();
