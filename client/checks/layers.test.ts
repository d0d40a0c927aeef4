import ts from "typescript";
import { expect, test } from "vitest";
import { SOURCES } from "./source";

const LAYERS = [
  ["main.tsx", "worker"],
  ["app"],
  [
    "daily",
    "classic",
    "play",
    "races",
    "history",
    "training",
    "analysis",
    "files",
    "pictures",
    "settings",
  ],
  ["legacy"],
  ["advice"],
  ["coach"],
  ["game"],
  ["board"],
  ["ui"],
  ["platform"],
  ["engine"],
];

const topOf = (path: string) => path.split("/")[0];
const depthOf = (path: string) => LAYERS.findIndex((layer) => layer.includes(topOf(path)));

const IMPORTS = SOURCES.flatMap(({ path, imports }) => imports.map((to) => [path, to.path]));
const OWN = IMPORTS.filter(([, to]) => !to.startsWith("npm:"));

test("every file is in a layer", () => {
  expect(SOURCES.length).toBeGreaterThan(50);
  expect(SOURCES.map(({ path }) => path).filter((path) => depthOf(path) < 0)).toEqual([]);
});

test("imports run down the layers", () => {
  expect(OWN.filter(([from, to]) => depthOf(to) < depthOf(from))).toEqual([]);
});

test("no folders import each other, even by way of others", () => {
  const edges = OWN.map((pair) => pair.map(topOf)).filter(([from, to]) => from !== to);
  // Peels off the folders that import nothing which is left. A cycle cannot be peeled.
  let left = edges;
  for (let round = 0; round < edges.length && left.length; round++) {
    const importers = new Set(left.map(([from]) => from));
    left = left.filter(([, to]) => importers.has(to));
  }
  expect([...new Set(left.map((edge) => edge.join(" → ")))]).toEqual([]);
});

test("the board knows no game, and the engine imports nothing", () => {
  const outside = (folder: string) =>
    IMPORTS.filter(([from, to]) => topOf(from) === folder && topOf(to) !== folder);
  expect(outside("board").filter(([, to]) => /^platform\/(storage|api)\//.test(to))).toEqual([]);
  expect(outside("engine")).toEqual([]);
});

test("a game has no DOM outside its screen", () => {
  const usesDom = ({ nodes, imports }) =>
    imports.some(({ path }) => path.startsWith("npm:preact")) ||
    nodes.some((node) => ts.isIdentifier(node) && /^(document|window)$/.test(node.text));
  const inGame = SOURCES.filter(({ path }) => /^game\/(?!screen)/.test(path));
  expect(inGame.filter(usesDom).map(({ path }) => path)).toEqual([]);
});
