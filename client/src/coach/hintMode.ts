import { computed, effect, signal, untracked } from "@preact/signals";
import { clicksOf, isDealt, isOver, openedOf } from "../game/game";
import type { Mode } from "../game/screen/state";
import { asking } from "../platform/api/asking";
import type { AnalysisRequest, Cell } from "../platform/api/types";
import { t } from "../platform/words/words";
import { explanation } from "./explanation";
import { type Advice, fetchAdvice, offlinePage, pageAfter } from "./hintPages";
import { countAsHelp } from "./modes";
import { type Page, pageOf } from "./pages";
import { positionOf } from "./positions";

/** A slow server that has said nothing this much later may hang, so the device answers meanwhile. */
const PATIENCE_MS = 1800;

export const hintMode: Mode = ({ session, hintPage }, leaving) => {
  const last = clicksOf(session.game.peek()).at(-1);
  const opened = openedOf(session.game.peek());
  const near = last && { x: last.x, y: last.y };
  /** The safe cell that has been chosen. A new flag asks again, but keeps to it. */
  let about: Cell | undefined;
  const position = () => {
    const game = session.game.value;
    // The hint is over once a cell has opened, which this hears of before its screen does.
    const isCurrent = isDealt(game) && !isOver(game) && openedOf(game) === opened;
    return isCurrent ? positionOf(session.shown.value, game.board) : null;
  };
  const whole = (request: AnalysisRequest) => ({ ...request, near, about });
  const asked = asking(position, (request) => fetchAdvice(whole(request)), leaving);

  const pages = signal<Page[]>([pageOf(t(position() ? "thinking" : "first-click-is-safe"))]);
  let advice: Advice | undefined;
  let isCellShown = false;

  function showAdvice(next: Advice): void {
    const index = hintPage.value % pages.value.length;
    // Whoever has already been shown the cell is waiting for its proof, not for a nudge.
    const first = Number(isCellShown && !next.warnings.length);
    hintPage.value = advice ? pageAfter(advice, index, next) : first;
    advice = next;
    about = next.cell;
    pages.value = next.pages;
  }

  function showOffline(): void {
    const request = position();
    // A proof stays true whatever is flagged, but a warning about flags may not.
    if (!request || (advice && !advice.warnings.length)) return;
    advice = undefined;
    isCellShown = true;
    const page = offlinePage({ ...request, near: about ?? near });
    about = page.focus?.[0];
    pages.value = [page];
  }

  function showError({ message }: Error): void {
    pages.value = [pageOf(message)];
  }

  const stop = effect(() => {
    const { answer, error, offline, slow } = asked.value;
    if (answer) return untracked(() => showAdvice(answer));
    if (error) return untracked(() => showError(error));
    if (!offline && !slow) return;
    const timer = setTimeout(showOffline, offline ? 0 : PATIENCE_MS);
    return () => clearTimeout(timer);
  });
  leaving.addEventListener("abort", stop);

  const isHelp = computed(() => pages.value.some((page) => page.marks?.length));
  countAsHelp(session, "hint", () => openedOf(session.game.value) && isHelp.value, leaving);
  return () => explanation(pages.value, hintPage, session.game.value.grid);
};
