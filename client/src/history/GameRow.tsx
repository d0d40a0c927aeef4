// One game in a list, and the way from it to its review and back.
import { useLayoutEffect } from "preact/hooks";
import { isTimedWin, speedOf, winEfficiencyOf } from "../game/archive/bests";
import type { Summary } from "../game/archive/summary";
import { pathOf } from "../game/games";
import { REVIEW_ENTRY } from "../game/screen/reviewRoute";
import { dayText, gameText, joined, reasonText, whenText } from "../game/texts";
import { navigate } from "../platform/router";
import { t } from "../platform/words/words";
import { decimalText, exactClockText, percentText } from "../ui/format";
import { Icon, Mine } from "../ui/icons";
import { Row } from "./Row";

function openReviewOf(id: string, href: string): void {
  // In the list's own history entry, so that it outlasts a reload of the game.
  history.replaceState({ scrollY, id }, "");
  // As the review's own entry, so that closing the review comes back to the list.
  navigate(href, false, REVIEW_ENTRY);
}

/** Back from a game, the page and the focus are where they were. */
export function useReturn(): void {
  useLayoutEffect(() => {
    const { scrollY, id } = history.state ?? {};
    if (!id) return;
    scrollTo(0, scrollY);
    document.getElementById(`game-${id}`)?.querySelector("a")?.focus({ preventScroll: true });
    history.replaceState(null, "");
  }, []);
}

/** What tells it from the other games of its level: a title, and a line under that. */
function namesOf(summary: Summary): [string, string] {
  const { level, date, grade, noGuess, standing } = summary;
  const board = noGuess ? grade && t(`grade-${grade}`) : t("history-with-guessing");
  const reason = reasonText(standing);
  if (level === "other") return [gameText(summary), joined(whenText(summary), reason)];
  return [date ? dayText(date) : whenText(summary), joined(board, reason)];
}

function remarkOn(summary: Summary): string {
  const { status, standing } = summary;
  if (standing === "went-on") return t("history-not-counted");
  if (status !== "won") return t(`history-${status}`);
  if (standing !== "counts") return t("history-time-not-counted");
  const [speed, efficiency] = [speedOf(summary), winEfficiencyOf(summary)];
  return joined(
    speed && t("history-speed", { speed: decimalText(speed, 2) }),
    efficiency && percentText(efficiency),
  );
}

/** A link to its review, if its moves are kept. `rank` is its place among the best. */
export function GameRow({ summary, rank }: { summary: Summary; rank?: number }) {
  const { id, status } = summary;
  const [title, details] = namesOf(summary);
  const icon = status === "lost" ? <Mine /> : <Icon name={status === "won" ? "check" : "minus"} />;
  const badge = (
    <span class={`badge is-${status}`}>
      {rank ?? icon} {status === "won" && <span class="visually-hidden">{t("history-won")}</span>}
    </span>
  );
  return (
    <Row
      href={summary.hasMoves ? `${pathOf(id)}#review` : undefined}
      go={(href) => openReviewOf(id, href)}
      badge={badge}
      title={title}
      value={exactClockText(summary.ms)}
      faint={!isTimedWin(summary)}
      details={details}
      remark={remarkOn(summary)}
    />
  );
}
