import { useEffect, useState } from "preact/hooks";
import { Link, route } from "../platform/router";
import { BASE } from "../platform/site";
import { store } from "../platform/storage/store";
import { t } from "../platform/words/words";
import { Button } from "../ui/Button";
import { dialog, showDialog } from "../ui/dialogs";
import { lazy } from "../ui/lazy";
import { Messages } from "../ui/messages";
import { screenOf, TABS } from "./screens";

const HowToPlay = lazy(async () => (await import("./HowToPlay")).HowToPlay);
const Statistics = lazy(async () => (await import("../history/Statistics")).Statistics);
const Settings = lazy(async () => (await import("../settings/Settings")).Settings);

function Header({ tab }: { tab?: string }) {
  const dialogs = [
    ["help", t("how-to-play"), HowToPlay],
    ["stats", t("statistics"), Statistics],
    ["settings", t("settings"), Settings],
  ] as const;
  return (
    <header class="top">
      <span class="brand">
        <img src={`${BASE}/icon.svg`} alt="" width="28" height="28" />
        <span>Fair Mines</span>
      </span>
      <nav>
        {TABS.map((section) => (
          <Link key={section} href={`/${section}`} current={section === tab}>
            {screenOf(section).title()}
          </Link>
        ))}
      </nav>
      <div class="tools">
        {dialogs.map(([icon, label, Content]) => (
          <Button kind="plain" icon={icon} label={label} onClick={() => showDialog(<Content />)} />
        ))}
      </div>
    </header>
  );
}

function StorageBanner() {
  const trouble = store.disk.trouble.value;
  const [dismissed, setDismissed] = useState("");
  if (!trouble || trouble === dismissed) return null;
  return (
    <div class="banner" role="alert">
      <p>{t(`storage-${trouble}`)}</p>
      <Button
        kind="plain"
        icon="close"
        label={t("dismiss")}
        onClick={() => setDismissed(trouble)}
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
    document.title = t("page-title", { screen: title() });
    scrollTo(0, 0);
  }, [path]);
  return (
    <div class="app">
      <Header tab={tab} />
      <main tabIndex={-1}>
        <Messages />
        <StorageBanner />
        <View key={name} name={name} />
      </main>
      <OpenDialog />
    </div>
  );
}
