import { AdviceCard } from "./AdviceCard";
import { adviceOf } from "./advice";
import { improvementOf } from "./improvement";
import { useMainFindings } from "./studies";

/** Beside the board it shows only when there is something to tell. */
export function PanelAdvice() {
  const findings = useMainFindings();
  const { recent, earlier, summaries } = findings;
  const hasNews = adviceOf(recent, earlier).kind === "weakness" || improvementOf(summaries);
  return hasNews ? <AdviceCard findings={findings} /> : null;
}
