import { Link, navigate } from "../platform/router";
import { BASE } from "../platform/site";
import { t } from "../platform/words/words";
import { Button } from "../ui/Button";
import { showDialog } from "../ui/dialogs";
import { lazy } from "../ui/lazy";
import { screenOf, TABS } from "./screens";

const HowToPlay = lazy(async () => (await import("./HowToPlay")).HowToPlay);
const Settings = lazy(async () => (await import("../settings/Settings")).Settings);

const tools = () =>
  [
    ["help", t("how-to-play"), () => showDialog(<HowToPlay />)],
    ["stats", t("statistics"), () => navigate("/history")],
    ["settings", t("settings"), () => showDialog(<Settings />)],
  ] as const;

function Tabs({ tab }: { tab?: string }) {
  return (
    <nav class="tabs">
      {TABS.map((section) => (
        <Link key={section} href={`/${section}`} current={section === tab}>
          {screenOf(section).title()}
        </Link>
      ))}
    </nav>
  );
}

/** `tab` is the section that is showing. */
export function Header({ tab }: { tab?: string }) {
  return (
    <header class="top">
      <p class="brand">
        <img src={`${BASE}/icon.svg`} alt="" width="32" height="32" />
        <b translate={false}>Fair Mines</b> <span>{t("minesweeper")}</span>
      </p>
      <Tabs tab={tab} />
      <div class="tools">
        {tools().map(([icon, label, open]) => (
          <Button kind="plain" icon={icon} label={label} onClick={open} />
        ))}
      </div>
    </header>
  );
}

/** The same tabs and tools, for a dialog. */
export function HeaderAsMenu({ tab }: { tab?: string }) {
  return (
    <div class="site-menu">
      <Tabs tab={tab} />
      <div class="site-tools">
        {tools().map(([icon, label, open]) => (
          <Button icon={icon} onClick={open}>
            {label}
          </Button>
        ))}
      </div>
    </div>
  );
}
