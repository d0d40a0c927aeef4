import { useEffect, useState } from "preact/hooks";
import { route } from "../platform/router";
import { store } from "../platform/storage/store";
import { t } from "../platform/words/words";
import { Button } from "../ui/Button";
import { dialog } from "../ui/dialogs";
import { lazy } from "../ui/lazy";
import { Messages } from "../ui/messages";
import { SiteMenu } from "../ui/siteMenu";
import { ownTitle } from "../ui/title";
import { Header, HeaderAsMenu } from "./Header";
import { screenOf } from "./screens";

const BackUpButton = lazy(async () => (await import("../settings/BackUpButton")).BackUpButton);

/** The features that set the oldest browsers, as in base.css. */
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
      {trouble === "full" && <BackUpButton />}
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
  const { path } = route.value.opened;
  const [, section = "", name = ""] = path.split("/");
  const { View, title, tab } = screenOf(section);
  const screen = ownTitle.value ?? title(name);
  useEffect(() => {
    document.title = t("page-title", { screen });
  }, [screen]);
  return (
    <div class="app">
      <Header tab={tab} />
      <main tabIndex={-1}>
        <Messages />
        <Warning />
        <View key={name} name={name} />
      </main>
      <SiteMenu.Provider value={<HeaderAsMenu tab={tab} />}>
        <OpenDialog />
      </SiteMenu.Provider>
    </div>
  );
}
