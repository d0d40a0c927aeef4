import { globSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { parse, Visitor } from "@fluent/syntax";
import ts from "typescript";
import { describe, expect, test } from "vitest";
import { SOURCES, SRC } from "./source";

const CATALOGUES = {
  client: join(SRC, "platform/words"),
  server: join(SRC, "../../api/fairmines/locales"),
};
const PLURAL_FORMS = ["zero", "one", "two", "few", "many", "other"];

class Parts extends Visitor {
  variables = new Set<string>();
  selectors: string[][] = [];

  visitVariableReference(node) {
    this.variables.add(node.id.name);
  }

  visitSelectExpression(node) {
    this.selectors.push(node.variants.map(({ key }) => key.name ?? key.value));
    this.genericVisit(node);
  }
}

/** Each message as "file id", with its variables and the keys of its selectors. */
function messagesOf(folder: string) {
  return globSync("*.ftl", { cwd: folder }).flatMap((file) =>
    parse(readFileSync(join(folder, file), "utf8"), {})
      .body.filter(({ type }) => type === "Message" || type === "Junk")
      .map((entry) => {
        if (entry.type === "Junk") throw new Error(`${folder}/${file}: ${entry.content}`);
        const parts = new Parts();
        parts.visit(entry);
        const variables = [...parts.variables].sort();
        return { file, id: entry.id.name, variables, selectors: parts.selectors };
      }),
  );
}

const languagesOf = (folder: string) =>
  readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isDirectory() && entry.name !== "__pycache__")
    .map(({ name }) => name);

test("the client and the server have the same languages", () => {
  expect(languagesOf(CATALOGUES.server)).toEqual(languagesOf(CATALOGUES.client));
});

describe.each(Object.entries(CATALOGUES))("the %s's catalogue", (_, folder) => {
  const outline = (language: string) =>
    messagesOf(join(folder, language))
      .map(({ file, id, variables }) => `${file} ${id} (${variables})`)
      .sort();

  test.each(languagesOf(folder))("%s has English's messages and placeholders", (language) => {
    const [own, english] = [outline(language), outline("en")];
    expect(english.filter((line) => !own.includes(line))).toEqual([]);
    expect(own).toEqual(english);
  });

  test.each(languagesOf(folder))("%s has each plural form that it needs", (language) => {
    const rules = new Intl.PluralRules(language);
    const needed = new Set(Array.from({ length: 200 }, (_, count) => rules.select(count)));
    needed.delete("other");
    // The default variant may stand for one form, as it does for Russian's "many".
    const lacks = (keys: string[]) =>
      keys.some((key) => key !== "other" && PLURAL_FORMS.includes(key)) &&
      [...needed].filter((form) => !keys.includes(form)).length > Number(keys.includes("other"));
    const faulty = messagesOf(join(folder, language)).filter(({ selectors }) =>
      selectors.some(lacks),
    );
    expect(faulty.map(({ id }) => id)).toEqual([]);
  });
});

test("French breaks no line between a word and its punctuation", () => {
  const lines = globSync(join(CATALOGUES.client, "fr/*.ftl")).flatMap((file) =>
    readFileSync(file, "utf8").split("\n"),
  );
  expect(lines.filter((line) => /^[^#].*(\S [:;!?»%]|« )/.test(line))).toEqual([]);
});

/** The ids that the first argument of `t` can be. */
function patternsOf(node: ts.Node, path: string): RegExp[] {
  if (ts.isConditionalExpression(node))
    return [node.whenTrue, node.whenFalse].flatMap((each) => patternsOf(each, path));
  if (ts.isStringLiteralLike(node)) return [new RegExp(`^${node.text}$`)];
  if (ts.isTemplateExpression(node) && node.head.text) {
    const pieces = [node.head, ...node.templateSpans.map(({ literal }) => literal)];
    return [new RegExp(`^${pieces.map(({ text }) => text).join(".+")}$`)];
  }
  throw new Error(`${path}: write a message's id as a literal, or a template that starts with one`);
}

const USES = SOURCES.flatMap(({ path, nodes }) =>
  nodes
    .filter((node) => ts.isCallExpression(node) && node.expression.text === "t")
    .flatMap(({ arguments: [id, values] }) =>
      patternsOf(id, path).map((pattern) => ({ path, pattern, values })),
    ),
);
const ENGLISH = messagesOf(join(CATALOGUES.client, "en"));
const messagesFor = ({ pattern }) => ENGLISH.filter(({ id }) => pattern.test(id));
const named = (uses) => uses.map(({ path, pattern }) => `${path} ${pattern.source}`);

test("no message is missing, unused or there twice", () => {
  expect(named(USES.filter((use) => !messagesFor(use).length))).toEqual([]);
  const ids = ENGLISH.map(({ id }) => id);
  expect(ids.filter((id) => !USES.some(({ pattern }) => pattern.test(id)))).toEqual([]);
  expect(ids.filter((id, at) => ids.indexOf(id) !== at)).toEqual([]);
});

test("a message that is named outright is given the values that it needs", () => {
  const lacksValue = (use) => {
    const given = use.values ? use.values.properties?.map(({ name }) => name?.text) : [];
    // Values that are spread, or built elsewhere, are checked when the message is shown.
    if (!given || given.includes(undefined) || use.pattern.source.includes(".+")) return false;
    return messagesFor(use).some(({ variables }) => variables.some((it) => !given.includes(it)));
  };
  expect(named(USES.filter(lacksValue))).toEqual([]);
});

test("the daily page needs no words but common.ftl", () => {
  const reached = new Set(["main.tsx"]);
  for (const path of reached) {
    const { imports = [] } = SOURCES.find((source) => source.path === path) ?? {};
    for (const each of imports) if (each.loading === "static") reached.add(each.path);
  }
  const isElsewhere = (use) => !messagesFor(use).some(({ file }) => file === "common.ftl");
  expect(named(USES.filter((use) => reached.has(use.path) && isElsewhere(use)))).toEqual([]);
});
