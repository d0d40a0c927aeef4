import { useEffect, useState } from "preact/hooks";
import { Link, navigate, route } from "../platform/router";
import { BASE } from "../platform/site";
import { store } from "../platform/storage/store";
import { t } from "../platform/words/words";
import { Button } from "../ui/Button";
import { dialog, showDialog } from "../ui/dialogs";
import { lazy } from "../ui/lazy";
import { Messages } from "../ui/messages";
import { screenOf, TABS } from "./screens";

const HowToPlay = lazy(async () => (await import("./HowToPlay")).HowToPlay);
const Settings = lazy(async () => (await import("../settings/Settings")).Settings);

function Header({ tab }: { tab?: string }) {
  const tools = [
    ["help", t("how-to-play"), () => showDialog(<HowToPlay />)],
    ["stats", t("statistics"), () => navigate("/history")],
    ["settings", t("settings"), () => showDialog(<Settings />)],
  ] as const;
  return (
    <header class="top">
      <p class="brand">
        <img src={`${BASE}/icon.svg`} alt="" width="32" height="32" />
        <b translate={false}>Fair Mines</b> <span>{t("minesweeper")}</span>
      </p>
      <nav>
        {TABS.map((section) => (
          <Link key={section} href={`/${section}`} current={section === tab}>
            {screenOf(section).title()}
          </Link>
        ))}
      </nav>
      <div class="tools">
        {tools.map(([icon, label, open]) => (
          <Button kind="plain" icon={icon} label={label} onClick={open} />
        ))}
      </div>
    </header>
  );
}

/** The features that set the oldest browsers, as in shell.css. */
const isOldBrowser = !(
  "timeout" in AbortSignal &&
  CSS.supports("selector(:has(a)) and (color: color-mix(in srgb, red, red)) and (height: 1lh)")
);

/** What is wrong with the browser or its storage. The game plays on as far as it can. */
function Warning() {
  const trouble = store.disk.trouble.value;
  const [dismissed, setDismissed] = useState<string[]>([]);
  const text = [isOldBrowser && t("old-browser"), trouble && t(`storage-${trouble}`)].find(
    (each) => each && !dismissed.includes(each),
  );
  if (!text) return null;
  return (
    <div class="banner" role="alert">
      <p>{text}</p>
      <Button
        kind="plain"
        icon="close"
        label={t("dismiss")}
        onClick={() => setDismissed([...dismissed, text])}
      />
    </div>
  );
}

const OpenDialog = () => dialog.value;

export function App() {
  const { path } = route.value;
  const [, section = "", name = ""] = path.split("/");
  const { View, title, tab } = screenOf(section);
  useEffect(() => {
    document.title = t("page-title", { screen: title(name) });
  }, [path]);
  return (
    <div class="app">
      <Header tab={tab} />
      <main tabIndex={-1}>
        <Messages />
        <Warning />
        <View key={name} name={name} />
      </main>
      <OpenDialog />
    </div>
  );
}
