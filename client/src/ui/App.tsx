import { useEffect } from "preact/hooks";
import { DailyScreen } from "../daily/DailyScreen";
import { words } from "../words/common";
import { Button } from "./Button";
import { closeDialog, dialog, showDialog } from "./Dialog";
import { lazy } from "./lazy";
import { Messages } from "./messages";
import { Link, route } from "./router";

const ClassicScreen = lazy(async () => (await import("../classic/ClassicScreen")).ClassicScreen);
const LinkScreen = lazy(async () => (await import("../classic/LinkScreen")).LinkScreen);
const LearnScreen = lazy(async () => (await import("../learn/LearnScreen")).LearnScreen);
const HowToPlay = lazy(async () => (await import("../dialogs/HowToPlay")).HowToPlay);
const Statistics = lazy(async () => (await import("../dialogs/Statistics")).Statistics);
const Settings = lazy(async () => (await import("../dialogs/Settings")).Settings);

const SECTIONS = ["", "classic", "learn"] as const;

function Screen({ section, name }: { section: string; name: string }) {
  if (section === "classic") return <ClassicScreen />;
  if (section === "learn") return <LearnScreen slug={name} />;
  if (section === "b" && name) return <LinkScreen key={name} id={name} />;
  return <DailyScreen />;
}

export function App() {
  const { path } = route.value;
  const [, section = "", name = ""] = path.split("/");
  useEffect(() => {
    document.title = words.pageTitle(section);
    scrollTo(0, 0);
    return closeDialog;
  }, [path]);
  return (
    <>
      <header class="top">
        <span class="brand">
          <img src="/icon.svg" alt="" width="28" height="28" />
          <span>{words.name}</span>
        </span>
        <nav>
          {SECTIONS.map((each) => (
            <Link key={each} href={`/${each}`} current={each === section}>
              {words.sections[each]}
            </Link>
          ))}
        </nav>
        <div class="tools">
          <Button
            kind="plain"
            icon="help"
            label={words.howToPlay}
            onClick={() => showDialog(<HowToPlay />)}
          />
          <Button
            kind="plain"
            icon="stats"
            label={words.statistics}
            onClick={() => showDialog(<Statistics />)}
          />
          <Button
            kind="plain"
            icon="settings"
            label={words.settings}
            onClick={() => showDialog(<Settings />)}
          />
        </div>
      </header>
      <main tabIndex={-1}>
        <Messages />
        <Screen section={section} name={name} />
      </main>
      {dialog.value}
    </>
  );
}
