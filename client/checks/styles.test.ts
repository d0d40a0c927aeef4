// The rules of docs/styles.md, which keep any style from depending on the order of loading.
import { globSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { parse, type Root } from "postcss";
import { expect, test } from "vitest";
import { LAYERS } from "../build/layers";
import { SRC } from "./source";

/** The two sheets that style elements wherever they are. */
const GLOBAL_SHEETS = ["app/base.css", "app/themes.css"];

function layerOf(root: Root): string | undefined {
  const [first, ...rest] = root.nodes.filter((node) => node.type !== "comment");
  const isWrapped = first?.type === "atrule" && first.name === "layer" && !rest.length;
  return isWrapped ? first.params : undefined;
}

function selectorsOf(root: Root): string[] {
  const selectors: string[] = [];
  root.walkRules((rule) => {
    const isKeyframe = rule.parent?.type === "atrule" && rule.parent.name === "keyframes";
    if (!isKeyframe) selectors.push(...rule.selectors);
  });
  return selectors;
}

/** A data attribute is a hook for styles just as a class is. */
const namesIn = (selector: string) => selector.match(/\.[a-z][\w-]*|(?<=\[)data-[\w-]+/g) ?? [];

const SHEETS = globSync("**/*.css", { cwd: SRC }).map((path) => {
  const root = parse(readFileSync(join(SRC, path), "utf8"));
  const selectors = selectorsOf(root);
  const rank = LAYERS.indexOf(layerOf(root) ?? "");
  return { path, root, selectors, rank, names: new Set(selectors.flatMap(namesIn)) };
});

/** A class belongs to the sheet of the lowest layer that names it. */
function ownersOf(name: string): string[] {
  const naming = SHEETS.filter(({ names }) => names.has(name));
  const lowest = Math.min(...naming.map(({ rank }) => rank));
  return naming.filter(({ rank }) => rank === lowest).map(({ path }) => path);
}

test("each sheet is wrapped whole in one of the layers", () => {
  expect(SHEETS.length).toBeGreaterThan(20);
  expect(SHEETS.filter(({ rank }) => rank < 0).map(({ path }) => path)).toEqual([]);
});

test("each class belongs to one sheet", () => {
  const names = new Set(SHEETS.flatMap((sheet) => [...sheet.names]));
  const shared = [...names].filter((name) => ownersOf(name).length > 1);
  expect(shared.map((name) => `${name}: ${ownersOf(name).join(", ")}`)).toEqual([]);
});

test("every selector names a class of its own sheet", () => {
  const strays = SHEETS.filter(({ path }) => !GLOBAL_SHEETS.includes(path)).flatMap(
    ({ path, selectors }) =>
      selectors
        .filter((selector) => !namesIn(selector).some((name) => ownersOf(name).includes(path)))
        .map((selector) => `${path}: ${selector}`),
  );
  expect(strays).toEqual([]);
});

test("no text is sized in pixels, so that all of it follows the browser's setting", () => {
  const inPixels: string[] = [];
  for (const { path, root } of SHEETS) {
    root.walkDecls(/^(font|font-size|line-height)$/, (declaration) => {
      if (/\dpx/.test(declaration.value)) inPixels.push(`${path}: ${declaration}`);
    });
  }
  expect(inPixels).toEqual([]);
});
