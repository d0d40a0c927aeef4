// A browser that translates the page swaps its text nodes: Chrome for <font> elements, and Safari
// for other text nodes. Preact would go on writing to the nodes that were taken out, and the page
// would freeze. So each is put back, blank, beside its translation. As soon as Preact changes
// anything in that element, the translation goes and the words return, to be translated afresh.
import { options } from "preact";

/** The nodes that the browser has put in. */
const translations = new WeakSet<Node>();
/** The words of each text node that stands blank beside a translation. */
const originals = new WeakMap<Node, string>();
/** The elements that hold a translation. */
const translated = new WeakSet<Node>();

const mayBeTranslation = (node: Node) =>
  node.nodeName === "FONT" || (node instanceof Text && !originals.has(node));

function keepOriginals(parent: Node, swaps: MutationRecord[], observer: MutationObserver): void {
  // Last first, so that each node finds the neighbour that it had.
  for (const { removedNodes, nextSibling } of swaps.reverse()) {
    for (const node of removedNodes) {
      if (!(node instanceof Text) || node.parentNode || translations.has(node)) continue;
      if (!originals.has(node)) originals.set(node, node.data);
      node.data = "";
      parent.insertBefore(node, nextSibling?.parentNode === parent ? nextSibling : null);
      observer.observe(node, { characterData: true });
    }
  }
}

function dropTranslation(parent: Node): void {
  for (const node of [...parent.childNodes]) {
    if (translations.has(node)) node.remove();
    else if (originals.has(node)) node.nodeValue = originals.get(node) ?? "";
    originals.delete(node);
  }
}

/** Notes the translations among these changes, and returns the elements that they are in. */
function findTranslations(records: MutationRecord[]): Set<Node> {
  const parents = new Set<Node>();
  for (const { target, addedNodes } of records) {
    for (const node of [...addedNodes].filter(mayBeTranslation)) {
      translations.add(node);
      parents.add(target);
    }
  }
  return parents;
}

function follow(records: MutationRecord[], observer: MutationObserver, isRender: boolean): void {
  const swapped = isRender ? new Set<Node>() : findTranslations(records);
  const rewritten = records.filter(({ type }) => type === "characterData");
  for (const { target } of rewritten) originals.delete(target);
  for (const { target } of records) {
    const parent = target instanceof Text ? target.parentNode : target;
    if (parent && !swapped.has(parent) && translated.delete(parent)) dropTranslation(parent);
  }
  for (const parent of swapped) {
    const swaps = records.filter(({ target }) => target === parent);
    keepOriginals(parent, swaps, observer);
    translated.add(parent);
  }
  // These last changes are our own.
  observer.takeRecords();
}

export function allowTranslation(): void {
  const observer = new MutationObserver((records) => follow(records, observer, false));
  observer.observe(document.body, { childList: true, subtree: true });
  // Safari's text nodes look like Preact's. They differ in that they do not come during a render.
  options.debounceRendering = (render) =>
    queueMicrotask(() => {
      follow(observer.takeRecords(), observer, false);
      render();
      follow(observer.takeRecords(), observer, true);
    });
}
