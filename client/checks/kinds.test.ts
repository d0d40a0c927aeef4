import ts from "typescript";
import { expect, test } from "vitest";
import { ALL_KINDS } from "../src/settings/backup/registry";
import { SOURCES } from "./source";

/** The device's name is in no backup, and the history's two tables have a part of their own. */
const NOT_AMONG_THE_RECORDS = ["/^device$/", "/./"];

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
