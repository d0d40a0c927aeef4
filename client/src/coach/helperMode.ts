import { computed, signal } from "@preact/signals";
import type { Mode } from "../game/screen/state";
import type { Step } from "../platform/api/types";
import type { Game } from "../platform/storage/schemas";
import { t } from "../platform/words/words";
import { explanation } from "./explanation";
import { type Page, proofPages } from "./pages";

function replyPages({ helper, proof, before }: NonNullable<Game["reply"]>): Page[] {
  if (!proof) return [{ text: t(`helper-none-${helper}`) }];
  if (proof.steps.length) return proofPages(proof.cell, proof.steps as Step[], before);
  return [{ text: t("helper-start"), marks: [["safe", [proof.cell]]] }];
}

/** Why a daily helper did what it did. */
export const reason: Mode = ({ session }) => {
  // As text, so that a flag or a saved clock does not turn the reason back to its first page.
  const reply = computed(() => JSON.stringify(session.game.value.reply));
  const told = computed(() => {
    const parsed = JSON.parse(reply.value);
    return parsed && { pages: replyPages(parsed), page: signal(0) };
  });
  return () => {
    const { pages, page } = told.value ?? {};
    return pages ? explanation(pages, page, session.game.value.grid) : {};
  };
};
