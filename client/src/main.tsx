import "./app/themes.css";
import "./app/base.css";
import "./ui/controls.css";
import "./app/shell.css";
import { effect } from "@preact/signals";
import { render } from "preact";
import { App } from "./app/App";
import { catchLostFocus, followTheme, keepForOffline } from "./app/page";
import { acceptTransfers } from "./app/transfers";
import { allowTranslation } from "./app/translation";
import { keepGamesMoving, upgradeOldData } from "./app/upkeep";
import { forwardOldAddresses } from "./legacy/addresses";
import { oldTextsOn } from "./legacy/detect";
import { Upgrading } from "./legacy/Upgrading";
import { settings } from "./platform/settings";
import { store } from "./platform/storage/store";
import { languageFor, loadLanguageOrAny } from "./platform/words/words";
import { allowOverlappingTaps } from "./ui/overlappingTaps";

followTheme();
catchLostFocus();
allowTranslation();
allowOverlappingTaps();
acceptTransfers();
forwardOldAddresses();

document.getElementById("too-old")?.remove();
const root = document.body.appendChild(document.createElement("div"));
let wanted = "";
let started: Promise<void> | undefined;

async function start(): Promise<void> {
  // No screen may show before it is done: it would offer a second round, or a wrong best time.
  if (oldTextsOn(store.disk).length) {
    render(<Upgrading />, root);
    await upgradeOldData();
  }
  keepGamesMoving();
}

async function speak(wish: string): Promise<void> {
  wanted = wish;
  const language = await loadLanguageOrAny(wish);
  document.documentElement.lang = language;
  started ??= start();
  await started;
  if (wish !== wanted) return;
  // A new key, because words are also kept in memos and in the DOM.
  render(<App key={language} />, root);
  void keepForOffline(language);
}

effect(() => {
  const language = languageFor([settings.value.language ?? "", ...navigator.languages]);
  if (language !== wanted) void speak(language);
});
