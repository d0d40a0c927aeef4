// Where a player goes to work on a cause: a drill, their mistakes, or the moment that shows it.
import { dueMistakes } from "../coach/mistakes";
import { themeNamed } from "../coach/themes";
import { pathOf } from "../game/games";
import { REVIEW_ENTRY } from "../game/screen/reviewRoute";
import { navigate } from "../platform/router";
import { t } from "../platform/words/words";
import type { CauseCost } from "./causes";

export interface Practice {
  label: string;
  href: string;
  go?(href: string): void;
}

/** As the review's own history entry, so that closing the review comes back to the advice. */
const openReview = (href: string) => navigate(href, false, REVIEW_ENTRY);

function placeInReview(cause: CauseCost["cause"], move: number): string {
  // A review numbers its missed chords from the one that saves most.
  if (cause === "chords") return "0-chord";
  return cause === "waste" ? `${move}` : `${move}-why`;
}

export function practiceFor({ cause, habit, example }: CauseCost): Practice | undefined {
  const theme = themeNamed(habit);
  if (theme) {
    return { label: t("advice-practise", { theme: t(`drill-${theme}`) }), href: `/train/${theme}` };
  }
  if (cause === "losing" && dueMistakes().length) {
    return { label: t("advice-solve-mistakes"), href: "/train/mistakes" };
  }
  if (!example) return;
  const place = placeInReview(cause, example.move);
  const href = `${pathOf(example.id)}#review-${place}`;
  return { label: t("advice-show-moment"), href, go: openReview };
}
