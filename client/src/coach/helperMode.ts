// Why the daily's helpers did what they did.
import { computed, signal } from "@preact/signals";
import type { Reply } from "../game/game";
import type { Mode } from "../game/screen/state";
import { asking } from "../platform/api/asking";
import { fetchAnalysis } from "../platform/api/coach";
import type { Board } from "../platform/api/types";
import { language, t } from "../platform/words/words";
import { explanation } from "./explanation";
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

export const helperMode: Mode = ({ session }, leaving) => {
  const { board } = session.game.peek();
  const unread = () => session.game.value.replies.filter(({ isRead }) => !isRead);
  const asked = asking(
    unread,
    (all) => Promise.all(all.map((it) => translated(it, board))),
    leaving,
  );
  // By their cells, so that a flag or a saved clock does not turn back to the first page.
  const subject = computed(() => JSON.stringify(unread().map(({ proof }) => proof?.cell)));
  const page = computed(() => subject.value && signal(0));
  return () => {
    const pages = (asked.value.answer ?? unread()).flatMap(replyPages);
    return pages.length && page.value
      ? explanation(pages, page.value, session.game.value.grid)
      : {};
  };
};
