import { loadLanguage, withWords } from "../src/platform/words/words";

// Node has no reportError, and a missing message should fail a test.
globalThis.reportError = (error) => {
  throw error;
};

// Nor has it a window for events to reach.
const page = new EventTarget();
globalThis.addEventListener = page.addEventListener.bind(page);
globalThis.removeEventListener = page.removeEventListener.bind(page);
globalThis.dispatchEvent = page.dispatchEvent.bind(page);

await loadLanguage("en");
await withWords(Promise.resolve());
