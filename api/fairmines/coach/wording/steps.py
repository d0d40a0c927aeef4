"""The steps of a proof, as a player reads them."""

from dataclasses import dataclass
from functools import lru_cache

from fairmines.coach.proofs import BeyondCut, Proof, Reason, Technique
from fairmines.coach.wording.catalogues import ENGLISH, catalogue, find_language
from fairmines.engine.cell import Cell


@dataclass(slots=True)
class Step:
    """Follows from its `clues` and the steps before it. `count` may also use the mine total.

    `text` puts `reason` into words. `pattern` is 1-1, 1-2, 1-2-1 or 1-2-2-1, if the step is one.
    `safe` and `mines` leave out any cells beyond a cut, so both may be empty.
    """

    technique: Technique
    clues: list[Cell]
    safe: list[Cell]
    mines: list[Cell]
    text: str
    pattern: str | None
    reason: Reason


def proof_to_steps(proof: Proof, lang: str) -> list[Step]:
    geometry = proof.geometry
    return [
        Step(
            deduction.technique,
            [geometry.cell_at(index) for index in deduction.clues],
            geometry.list_shown_cells(deduction.safe),
            geometry.list_shown_cells(deduction.mines),
            say(reason, lang),
            reason.pattern,
            reason,
        )
        for deduction, reason in proof.steps
    ]


def say(reason: Reason, lang: str = ENGLISH) -> str:
    """`lang` is any language tag. An unknown one gives English."""
    counts = tuple(reason.counts.items())
    return _say(lang, reason.kind, counts, reason.pattern, reason.disguised, reason.beyond_cut)


def say_conclusion(kind: str, lang: str) -> str:
    return _say(lang, f"conclusion-{kind}")


# Fluent takes longer over a sentence than the coach over its proof, and most sentences recur.
@lru_cache(maxsize=4096)
def _say(
    lang: str,
    kind: str,
    counts: tuple[tuple[str, object], ...] = (),
    pattern: str | None = None,
    disguised: bool = False,
    beyond_cut: BeyondCut | None = None,
) -> str:
    message = catalogue(find_language(lang)).format_value
    text = message(kind, dict(counts))
    if beyond_cut:
        decided = beyond_cut.safe + beyond_cut.mines
        text = message("beyond-cut", {"sentences": text, "cells": decided})
    if pattern:
        heading = "pattern-in-disguise" if disguised else "pattern"
        return message(heading, {"pattern": pattern, "sentences": text})
    return text
