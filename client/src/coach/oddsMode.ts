import type { Mode } from "../game/screen/state";
import { t } from "../platform/words/words";
import { askOdds, countAsHelp, oddsTrouble } from "./questions";

export const odds: Mode = ({ session }, leaving) => {
  const asked = askOdds(() => (session.game.value.opened ? session.game.value : null), leaving);
  countAsHelp(session, () => asked.value.answer?.odds, leaving);
  return () => {
    if (!session.game.value.opened) return { note: t("odds-after-first-click") };
    const note = oddsTrouble(asked.value) ?? t("odds-shown");
    return { note, overlay: { odds: asked.value.answer?.odds } };
  };
};
