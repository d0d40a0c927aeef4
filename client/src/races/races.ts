import { signal } from "@preact/signals";
import { changeRecord, readRecord, readRecords } from "../platform/storage/records";
import { store } from "../platform/storage/store";
import type { Course } from "./course";
import { emptyRace, joinRaces, type Race } from "./race";
import { keyOf, RACE, UNFILED_RACE } from "./stored";

const unfiledOn = (course: Course) => store.slot(UNFILED_RACE, `unfiled-${keyOf(course)}`);

const withUnfiled = (race: Race) => joinRaces(race, unfiledOn(race.course).read() ?? race);

/** The races that this device knows. They are kept for good, and only ever added to. */
export class Races {
  /** By key, each race as this tab last read it. */
  private readonly lastRead = signal<Record<string, Race>>({});

  /** Undefined until it has been read. A component that asks is rendered again when it changes. */
  on(course: Course): Race | undefined {
    return this.lastRead.value[keyOf(course)];
  }

  /** It is empty if the device knows of no race on that course. */
  async read(course: Course): Promise<Race> {
    const stored = await readRecord(RACE, keyOf(course)).catch(() => null);
    return this.show(withUnfiled(stored ?? emptyRace(course)));
  }

  async readAll(): Promise<Race[]> {
    const stored = await readRecords(RACE).catch(() => []);
    const unfiled = store.all(UNFILED_RACE).map(([, race]) => [keyOf(race.course), race] as const);
    return [...new Map([...unfiled, ...stored]).values()].map(withUnfiled);
  }

  /** Joins `news` to what the device has, and returns all that it then has. */
  async add(news: Race): Promise<Race> {
    const [key, unfiled] = [keyOf(news.course), unfiledOn(news.course)];
    const race = withUnfiled({ ...news, openedAt: Date.now() });
    const filing = unfiled.read();
    try {
      const joined = await changeRecord(RACE, key, (old) => joinRaces(old ?? race, race));
      // Another tab may have added to it meanwhile.
      if (filing && unfiled.read() === filing) unfiled.write(null);
      return this.show(joined);
    } catch {
      unfiled.write(withUnfiled(race));
      return this.read(race.course);
    }
  }

  private show(race: Race): Race {
    this.lastRead.value = { ...this.lastRead.peek(), [keyOf(race.course)]: race };
    return race;
  }
}

export const races = new Races();
