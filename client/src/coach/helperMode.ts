// Why the daily's helpers did what they did.
import { computed, type ReadonlySignal, signal } from "@preact/signals";
import type { Game, Reply } from "../game/game";
import type { View } from "../game/screen/state";
import { type Asked, asking } from "../platform/api/asking";
import { fetchAnalysis } from "../platform/api/coach";
import type { Board } from "../platform/api/types";
import { follow } from "../platform/follow";
import { language, t } from "../platform/words/words";
import { explanation } from "./explanation";
import type { Mode, ModeContext } from "./mode";
import { claimPages, type Page, proofPages } from "./pages";
import { positionOf } from "./positions";

function replyPages({ helper, proof }: Reply): Page[] {
  if (!proof) return [{ text: t(`helper-none-${helper}`) }];
  if (!proof.steps.length) return [{ text: t("helper-start"), marks: [["safe", [proof.cell]]] }];
  const steps = proofPages(proof.cell, proof.steps, proof.before);
  // A longer proof begins at other cells, so a page of its own first says where it leads.
  const found = helper === "reveal-safe" ? "safe" : "mine";
  return steps.length > 1
    ? claimPages(t(`helper-found-${found}`), proof, proof.before, found).pages
    : steps;
}

/** A reason keeps its words until the server has given them in the page's language. */
async function translated(reply: Reply, board: Board): Promise<Reply> {
  const { proof } = reply;
  if (!proof?.steps.length || proof.language === language()) return reply;
  const { about } = await fetchAnalysis({ ...positionOf(proof.before, board), about: proof.cell });
  return about?.steps.length ? { ...reply, proof: { ...proof, steps: about.steps } } : reply;
}

/** The reasons of the helpers that were pressed since the player last opened a cell. */
export class HelperMode implements Mode {
  private readonly game: ReadonlySignal<Game>;
  private readonly translations: ReadonlySignal<Asked<Reply[]>>;
  private readonly page = signal(0);

  constructor({ state, leaving }: ModeContext) {
    this.game = state.session.game;
    const { board } = this.game.peek();
    this.translations = asking(
      () => this.unread(),
      (replies) => Promise.all(replies.map((reply) => translated(reply, board))),
      leaving,
    );
    // Only a new reason turns back to the first page: a flag or a saved clock does not.
    const cells = computed(() => JSON.stringify(this.unread().map(({ proof }) => proof?.cell)));
    follow(cells, () => this.turnToFirstPage(), leaving);
  }

  view(): View {
    const pages = (this.translations.value.answer ?? this.unread()).flatMap(replyPages);
    return pages.length ? explanation(pages, this.page, this.game.value.grid) : {};
  }

  private unread(): Reply[] {
    return this.game.value.replies.filter(({ isRead }) => !isRead);
  }

  private turnToFirstPage(): void {
    this.page.value = 0;
  }
}
