// A browser that translates the page swaps its text nodes for <font> elements. Preact would go on
// writing to the nodes that were taken out, and the page would freeze. So each is put back, blank,
// beside its translation. As soon as Preact changes anything in that element, the translation goes
// and the words return, for the browser to translate afresh.

const isTranslation = (node: Node) => node.nodeName === "FONT";

/** The words of each text node that stands blank beside a translation. */
const originals = new WeakMap<Node, string>();

function keepOriginals(parent: Node, swaps: MutationRecord[], observer: MutationObserver): void {
  // Last first, so that each node finds the neighbour that it had.
  for (const { removedNodes, nextSibling } of swaps.reverse()) {
    for (const node of removedNodes) {
      if (!(node instanceof Text) || node.parentNode) continue;
      originals.set(node, node.data);
      node.data = "";
      parent.insertBefore(node, nextSibling?.parentNode === parent ? nextSibling : null);
      observer.observe(node, { characterData: true });
    }
  }
}

function dropTranslation(parent: Node): void {
  for (const node of [...parent.childNodes]) {
    if (isTranslation(node)) node.remove();
    else if (originals.has(node)) node.nodeValue = originals.get(node) ?? "";
    originals.delete(node);
  }
}

export function allowTranslation(): void {
  const translated = new WeakSet<Node>();
  new MutationObserver((records, observer) => {
    const byTranslator = records.filter(({ addedNodes }) => [...addedNodes].some(isTranslation));
    const swapped = new Set(byTranslator.map(({ target }) => target));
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
  }).observe(document.body, { childList: true, subtree: true });
}
