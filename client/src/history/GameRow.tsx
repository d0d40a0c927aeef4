import { speedOf } from "../game/archive/bests";
import type { Summary } from "../game/archive/summary";
import { Link } from "../platform/router";
import { t } from "../platform/words/words";
import { Icon, Mine } from "../ui/icons";
import { gameText, pathOf, speedText, timeText, whenText } from "./texts";

function Badge({ status, rank }: { status: Summary["status"]; rank?: number }) {
  const icon = status === "lost" ? <Mine /> : <Icon name={status === "won" ? "check" : "minus"} />;
  return <span class={`badge is-${status}`}>{rank ?? icon}</span>;
}

function remarkOn(result: Summary): string {
  if (result.status !== "won") return t(`history-${result.status}`);
  if (result.standing !== "counts") return t("history-unranked");
  return t("history-speed", { speed: speedText(speedOf(result)) });
}

/** A link to its replay, if its moves are kept. `rank` is its place among the best. */
export function GameRow({ result, rank }: { result: Summary; rank?: number }) {
  const { status, grade, noGuess, level } = result;
  const details = [
    whenText(result),
    level === "link" && t("title-practice"),
    noGuess ? grade && t(`grade-${grade}`) : t("history-with-guessing"),
  ];
  const content = (
    <>
      <Badge status={status} rank={rank} />{" "}
      <span class="what">
        <b>{gameText(result)}</b> <small>{details.filter(Boolean).join(" · ")}</small>
      </span>{" "}
      <span class={`score is-${status}`}>
        {status === "won" && <span class="visually-hidden">{t("history-won")} </span>}
        <b>{timeText(result.ms)}</b> <small>{remarkOn(result)}</small>
      </span>
    </>
  );
  if (!result.hasMoves) return <div class="history-row without-moves">{content}</div>;
  return (
    <Link href={pathOf(result)} class="history-row">
      {content}
      <Icon name="next" />
    </Link>
  );
}
