import { openedOf } from "../game/game";
import type { Mode } from "../game/screen/state";
import { t } from "../platform/words/words";
import { askOdds, countAsHelp, oddsTrouble } from "./questions";

export const oddsMode: Mode = ({ session }, leaving) => {
  const asked = askOdds(() => (openedOf(session.game.value) ? session.game.value : null), leaving);
  countAsHelp(session, "odds", () => asked.value.answer?.odds, leaving);
  return () => {
    if (!openedOf(session.game.value)) return { note: t("odds-after-first-click") };
    const note = oddsTrouble(asked.value) ?? t("odds-shown");
    return { note, overlay: { odds: asked.value.answer?.odds } };
  };
};
