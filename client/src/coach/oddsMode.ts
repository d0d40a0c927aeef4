import { computed, type ReadonlySignal } from "@preact/signals";
import { type Game, hasNote, openedOf } from "../game/game";
import type { View } from "../game/screen/state";
import type { Asked } from "../platform/api/asking";
import type { Analysis } from "../platform/api/types";
import { t } from "../platform/words/words";
import { countAsHelp } from "./help";
import type { Mode, ModeContext } from "./mode";
import { askOdds, oddsTrouble } from "./odds";

/** The odds on a game that is being played. They follow each move. */
export class OddsMode implements Mode {
  private readonly game: ReadonlySignal<Game>;
  private readonly asked: ReadonlySignal<Asked<Analysis>>;

  constructor(context: ModeContext) {
    const { game } = context.state.session;
    this.game = game;
    this.asked = askOdds(() => (openedOf(game.value) ? game.value : null), context.leaving);
    const showsOdds = computed(() => Boolean(this.asked.value.answer?.odds));
    countAsHelp(context, "odds", showsOdds);
  }

  view(): View {
    const game = this.game.value;
    const asked = this.asked.value;
    if (!openedOf(game)) return { note: t("odds-after-first-click") };
    // Between one move's figures and the next the words stay, so that they do not flicker.
    const note = oddsTrouble(asked) ?? t(hasNote(game, "odds") ? "odds-shown" : "odds-waiting");
    return { note, overlay: { odds: asked.answer?.odds } };
  }
}
