import { Link } from "../platform/router";
import { inTurn } from "../platform/words/sentences";
import { t } from "../platform/words/words";
import { adviceOf, LEAST_GAMES, type Weakness } from "./advice";
import { improvementOf } from "./improvement";
import { practiceFor } from "./practice";
import { costText, detailText, improvementText } from "./sentences";
import type { Findings } from "./studies";
import "./advice.css";

function Weak({ weakness }: { weakness: Weakness }) {
  const practice = practiceFor(weakness);
  return (
    <div class="advice-weakness">
      <p>
        <b>{costText(weakness)}</b> {detailText(weakness)}
      </p>
      {practice && (
        <Link href={practice.href} go={practice.go} class="button primary">
          {practice.label}
        </Link>
      )}
    </div>
  );
}

function Verdict({ findings }: { findings: Findings }) {
  const { recent, earlier, newer, progress, isOffline } = findings;
  const advice = adviceOf(recent, earlier);
  if (advice.kind === "weakness") return <Weak weakness={advice} />;
  if (advice.kind === "nothing-stands-out") return <p>{t("advice-none")}</p>;
  if (!newer) return <p>{t("advice-too-few", { more: LEAST_GAMES - recent.length })}</p>;
  const waiting = t(isOffline ? "advice-studying-offline" : "advice-studying");
  return (
    <>
      <p role="status">{waiting}</p>
      <progress aria-label={waiting} {...progress} />
    </>
  );
}

function basisText({ recent, newer, isOffline }: Findings): string | false {
  if (recent.length < LEAST_GAMES) return false;
  const games = recent.length;
  if (!newer) return t("advice-basis", { games });
  const rest = t(isOffline ? "advice-newer-offline" : "advice-newer");
  return inTurn(t("advice-basis-older", { games }), rest);
}

/** The one piece of advice, or why there is none, and whether the player has become faster. */
export function AdviceNote({ findings }: { findings: Findings }) {
  const improvement = improvementOf(findings.summaries);
  const basis = basisText(findings);
  return (
    <div class="advice-note">
      <Verdict findings={findings} />
      {basis && <small>{basis}</small>}
      {improvement && <p class="advice-faster">{improvementText(improvement)}</p>}
    </div>
  );
}
