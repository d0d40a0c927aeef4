// What players of release 1.1 have stored. The files in tests/promises/v2/ never change.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { databaseTexts, newBrowser } from "../../../checks/past";
import { transact } from "../../platform/storage/database";
import { backupFile, readBackup, restoreAll } from "./backup";

const textOf = (name) =>
  readFileSync(new URL(`../../../../tests/promises/v2/${name}.json`, import.meta.url), "utf8");
const [STORAGE, HISTORY, BACKUP] = ["storage", "history", "backup"].map((name) =>
  JSON.parse(textOf(name)),
);

async function fromStorage() {
  const browser = await newBrowser(STORAGE);
  await transact("readwrite", async (table) => {
    for (const [key, text] of Object.entries(HISTORY)) table.putEnvelope(key, JSON.parse(text));
  });
  return browser;
}

async function fromBackup() {
  const browser = await newBrowser();
  await restoreAll(browser.store, await readBackup(new Blob([textOf("backup")])));
  return browser;
}

const dataIn = (texts) =>
  Object.fromEntries(
    Object.entries(texts).map(([name, text]) => [
      name.replace("fairmines:", ""),
      { data: JSON.parse(text).data },
    ]),
  );
const dataOnly = (records) =>
  Object.fromEntries(Object.entries(records).map(([key, { data }]) => [key, { data }]));

test.each([
  ["storage", fromStorage, dataIn(STORAGE), dataIn(HISTORY)],
  ["backup", fromBackup, dataOnly(BACKUP.records), dataOnly(BACKUP.history)],
])(
  "every record of the %s opens whole, and reading rewrites none",
  async (_, bring, records, history) => {
    const { storage, store } = await bring();
    const before = [{ ...storage }, await databaseTexts()];
    // A backup reads every record through the registry, and leaves out any that it cannot.
    const { file } = await backupFile(store);
    expect(JSON.parse(await file.text())).toMatchObject({ records, history });
    expect([{ ...storage }, await databaseTexts()]).toEqual(before);
  },
);
