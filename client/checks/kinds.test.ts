import ts from "typescript";
import { expect, test } from "vitest";
import { ALL_KINDS } from "../src/settings/backup/registry";
import { SOURCES } from "./source";

/** Two that describe only this browser, and the history's tables, which a backup has apart. */
const NOT_AMONG_THE_RECORDS = ["/^device$/", "/^room-made$/", "/./"];

test("every kind of stored record is in backups", () => {
  const isKeys = (node) =>
    ts.isPropertyAssignment(node) &&
    node.name.text === "keys" &&
    ts.isRegularExpressionLiteral(node.initializer);
  const declared = SOURCES.flatMap(({ nodes }) => nodes.filter(isKeys));
  expect(new Set(declared.map(({ initializer }) => initializer.text))).toEqual(
    new Set([...ALL_KINDS.map(({ keys }) => String(keys)), ...NOT_AMONG_THE_RECORDS]),
  );
});
