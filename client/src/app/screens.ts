// The one table of paths and screens. A path is `/<section>/<name>`. The build lists the sections
// for the server and the service worker, so a new screen is a row here and nothing else.
import type { FunctionComponent } from "preact";
import { DailyScreen } from "../daily/DailyScreen";
import { t } from "../platform/words/words";
import { lazy } from "../ui/lazy";

interface Screen {
  View: FunctionComponent<{ name: string }>;
  title(name?: string): string;
  /** The section whose tab in the header is marked. */
  tab?: string;
}

export const TABS = ["", "classic", "learn"];

export const SCREENS: Record<string, Screen> = {
  "": { View: DailyScreen, title: () => t("section-daily"), tab: "" },
  classic: {
    View: lazy(async () => (await import("../classic/ClassicScreen")).ClassicScreen),
    title: () => t("section-classic"),
    tab: "classic",
  },
  learn: {
    View: lazy(async () => (await import("../training/LearnScreen")).LearnScreen),
    title: () => t("section-learn"),
    tab: "learn",
  },
  train: {
    View: lazy(async () => (await import("../training/LearnScreen")).TrainScreen),
    title: () => t("section-learn"),
    tab: "learn",
  },
  history: {
    View: lazy(async () => (await import("../history/HistoryScreen")).HistoryScreen),
    title: () => t("statistics"),
  },
  analyse: {
    View: lazy(async () => (await import("../analysis/AnalyseScreen")).AnalyseScreen),
    title: () => t("title-analyse"),
  },
  picture: {
    View: lazy(async () => (await import("../pictures/PictureScreen")).PictureScreen),
    title: () => t("title-picture"),
  },
  // Only earlier releases had addresses here, which `legacy/addresses.ts` forwards.
  recording: { View: () => null, title: () => t("title-recording") },
  game: {
    View: lazy(async () => (await import("../play/OwnGame")).SavedGame),
    title: () => t("title-practice"),
  },
  b: {
    View: lazy(async () => (await import("../play/LinkScreen")).LinkScreen),
    title: (name) => t(name ? "title-practice" : "title-race"),
  },
  race: {
    View: lazy(async () => (await import("../play/RaceScreen")).TodaysRace),
    title: () => t("title-race"),
  },
};

const NOT_FOUND: Screen = {
  View: lazy(async () => (await import("../ui/Obstacle")).NotFound),
  title: () => t("title-not-found"),
};

export const screenOf = (section: string) =>
  Object.hasOwn(SCREENS, section) ? (SCREENS[section] as Screen) : NOT_FOUND;
