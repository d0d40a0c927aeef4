import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { fakeStorage } from "../../../checks/world";
import { REGISTRY } from "../../settings/backup/registry";
import { Disk } from "./disk";
import { KINDS } from "./kinds";
import { Store } from "./store";

const RELEASE_1 = JSON.parse(
  readFileSync(new URL("../../../../tests/promises/v1/storage.json", import.meta.url), "utf8"),
);

function storeOf(items) {
  const storage = fakeStorage(items);
  return { storage, store: new Store(new Disk(() => storage)) };
}

test("release 1's records all open whole, and reading rewrites none", () => {
  const { storage, store } = storeOf(RELEASE_1);
  const records = Object.values(REGISTRY).flatMap((kind) => store.all(kind));
  expect(records.map(([{ key }]) => `fairmines:${key}`).sort()).toEqual(Object.keys(RELEASE_1));
  for (const [{ key }, data] of records) {
    expect(data).toMatchObject(JSON.parse(RELEASE_1[`fairmines:${key}`]).data);
  }
  expect({ ...storage }).toEqual(RELEASE_1);
});

test("a game that release 1 had not dealt goes to the device, and one that it had stays", () => {
  const { data } = JSON.parse(RELEASE_1["fairmines:classic:expert"]);
  const undealt = { version: 1, data: { ...data, board: { ...data.board, id: "" } } };
  const { store } = storeOf({ ...RELEASE_1, "fairmines:classic:custom": JSON.stringify(undealt) });
  const refereeOf = (level) => store.slot(KINDS.game, `classic:${level}`).read().referee;
  expect(["custom", "expert"].map(refereeOf)).toEqual(["device", "server"]);
});

test("unknown fields survive a rewrite, at any depth", () => {
  const { data } = JSON.parse(RELEASE_1["fairmines:classic:expert"]);
  const later = { ...data, mood: "calm", board: { ...data.board, shape: "square" } };
  const name = "fairmines:classic:expert";
  const { storage, store } = storeOf({ [name]: JSON.stringify({ version: 1, data: later }) });
  const slot = store.slot(KINDS.game, "classic:expert");
  slot.write({ ...slot.read(), elapsed: 1 });
  expect(JSON.parse(storage[name])).toMatchObject({ version: 2, data: { ...later, elapsed: 1 } });
});
