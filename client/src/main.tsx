import "./ui/base.css";
import "./ui/controls.css";
import "./ui/layout.css";
import { render } from "preact";
import { followOtherTabs } from "./storage/slot";
import { App } from "./ui/App";
import { catchLostFocus } from "./ui/focus";
import { followTheme } from "./ui/theme";

followTheme();
catchLostFocus();
addEventListener("storage", followOtherTabs);
render(<App />, document.body.appendChild(document.createElement("div")));

addEventListener("dragover", (event) => event.preventDefault());
addEventListener("drop", async (event) => {
  const file = event.dataTransfer?.files[0];
  if (!file) return;
  event.preventDefault();
  await (await import("./classic/boardFiles")).openBoardFile(file);
});

// There are no service workers over plain HTTP, or where storage is blocked. The game plays on.
addEventListener("load", async () => {
  try {
    if (import.meta.env.PROD) await navigator.serviceWorker.register("/sw.js");
  } catch {}
});
