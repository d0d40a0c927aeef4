import "./app/themes.css";
import "./app/base.css";
import "./ui/controls.css";
import "./app/shell.css";
import { effect } from "@preact/signals";
import { render } from "preact";
import { App } from "./app/App";
import { catchLostFocus, followTheme, keepForOffline } from "./app/page";
import { allowTranslation } from "./app/translation";
import { acceptImports, keepGamesMoving } from "./app/upkeep";
import { settings } from "./platform/settings";
import { languageFor, loadLanguageOrAny } from "./platform/words/words";
import { allowOverlappingTaps } from "./ui/overlappingTaps";

followTheme();
catchLostFocus();
allowTranslation();
allowOverlappingTaps();
acceptImports();

document.getElementById("too-old")?.remove();
const root = document.body.appendChild(document.createElement("div"));
let wanted = "";

async function speak(wish: string): Promise<void> {
  const isFirst = !wanted;
  wanted = wish;
  const language = await loadLanguageOrAny(wish);
  if (wish !== wanted) return;
  if (isFirst) keepGamesMoving();
  document.documentElement.lang = language;
  // A new key, because words are also kept in memos and in the DOM.
  render(<App key={language} />, root);
  void keepForOffline(language);
}

effect(() => {
  const language = languageFor([settings.value.language ?? "", ...navigator.languages]);
  if (language !== wanted) void speak(language);
});
