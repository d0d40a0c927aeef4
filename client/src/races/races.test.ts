import { afterEach, expect, test, vi } from "vitest";
import { databaseTexts, failure, newBrowser, wonGame } from "../../checks/past";
import { Games } from "../game/games";
import { store } from "../platform/storage/store";
import { backupFile, readBackup } from "../settings/backup/file";
import { eraseEverything, mergeIn } from "../settings/backup/restore";
import { emptyRace, raceOf } from "./race";
import { Races } from "./races";
import { keyOf } from "./stored";

afterEach(() => vi.restoreAllMocks());

test("a race that a full disk refuses is kept, backed up and erased like any other", async () => {
  const { storage } = await newBrowser();
  vi.stubGlobal("localStorage", storage);
  const race = raceOf(wonGame("a"), false);
  const triesKept = async () => (await new Races().readAll()).map(({ tries }) => tries);

  vi.spyOn(IDBObjectStore.prototype, "put").mockImplementation(failure("QuotaExceededError"));
  await new Races().add(race);
  vi.restoreAllMocks();
  expect(await triesKept()).toEqual([race.tries]);

  const backup = await readBackup((await backupFile(store)).file);
  await eraseEverything(new Games(store));
  expect(await triesKept()).toEqual([]);
  await mergeIn(new Games(store), backup);
  expect(await triesKept()).toEqual([race.tries]);

  await new Races().add(emptyRace(race.course));
  expect(await triesKept()).toEqual([race.tries]);
  expect(Object.keys(await databaseTexts())).toEqual([`records/${keyOf(race.course)}`]);
  expect(Object.keys(storage)).toEqual([]);
});
