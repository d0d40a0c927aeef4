// Each language is a folder of Fluent files. Its common.ftl comes with the first screen, and the
// other files together with the first part that is loaded on demand.
import { FluentBundle, type FluentResource, type FluentVariable } from "@fluent/bundle";

const FIRST = import.meta.glob<FluentResource>("./*/common.ftl", { import: "default" });
const REST = import.meta.glob<FluentResource>("./*/common.ftl", {
  import: "default",
  query: "?rest",
});

export const LANGUAGES = Object.keys(FIRST).map((path) => path.split("/")[1] as string);

let bundle = new FluentBundle("en");
let lastAsked = bundle;
let needsRest = false;

export const language = () => bundle.locales[0] as string;

/** The first of the wishes, such as "de-AT", that there are words for. */
export function languageFor(wishes: readonly string[]): string {
  const stem = (tag: string) => tag.split("-")[0];
  const found = wishes.flatMap((wish) => [
    ...LANGUAGES.filter((each) => each === wish),
    ...LANGUAGES.filter((each) => stem(each) === stem(wish)),
  ]);
  return found[0] ?? "en";
}

async function fill(target: FluentBundle, parts: typeof FIRST): Promise<void> {
  const resource = await parts[`./${target.locales[0]}/common.ftl`]?.();
  if (resource) target.addResource(resource);
}

/** Of several that are on their way, the one that was asked for last is used. */
export async function loadLanguage(chosen: string): Promise<void> {
  const next = new FluentBundle(chosen, { useIsolating: false });
  lastAsked = next;
  await Promise.all([fill(next, FIRST), needsRest && fill(next, REST)]);
  if (next === lastAsked) bundle = next;
}

/** With no network only a language that was kept can be had. Returns the one that was loaded. */
export async function loadLanguageOrAny(wish: string): Promise<string> {
  let loading = loadLanguage(wish);
  for (const other of [language(), ...LANGUAGES])
    loading = loading.catch(() => loadLanguage(other));
  await loading;
  return language();
}

/** Waits for code that is loaded on demand, and for the words that it may use. */
export async function withWords<Code>(code: Promise<Code>): Promise<Code> {
  needsRest = true;
  return (await Promise.all([code, fill(bundle, REST)]))[0];
}

/** The message with this id. Write the id as a literal or a template, so that the checks see it. */
export function t(id: string, values?: Record<string, FluentVariable>): string {
  const pattern = bundle.getMessage(id)?.value;
  const errors = pattern ? [] : [new Error(`No message ${id}`)];
  const text = pattern ? bundle.formatPattern(pattern, values, errors) : id;
  for (const error of errors) reportError(error);
  return text;
}
