"""The steps of a proof, as a player reads them."""

from dataclasses import dataclass
from functools import lru_cache

from fairmines.coach.proofs import Proof, Reason, Technique
from fairmines.coach.wording.catalogues import ENGLISH, catalogue, find_language
from fairmines.engine.cell import Cell


@dataclass(slots=True)
class Step:
    """Follows from its `clues` and the steps before it. `count` may also use the mine total.

    `text` puts `reason` into words. `pattern` is 1-1, 1-2, 1-2-1 or 1-2-2-1, if the step is one.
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
            geometry.list_cells(deduction.safe),
            geometry.list_cells(deduction.mines),
            say(reason, lang),
            reason.pattern,
            reason,
        )
        for deduction, reason in proof.steps
    ]


def say(reason: Reason, lang: str = ENGLISH) -> str:
    """`lang` is any language tag. An unknown one gives English."""
    counts = tuple(reason.counts.items())
    return _say(lang, reason.kind, counts, reason.pattern, reason.disguised)


# Fluent takes longer over a sentence than the coach over its proof, and most sentences recur.
@lru_cache(maxsize=4096)
def _say(
    lang: str,
    kind: str,
    counts: tuple[tuple[str, object], ...],
    pattern: str | None,
    disguised: bool,
) -> str:
    message = catalogue(find_language(lang)).format_value
    text = message(kind, dict(counts))
    if pattern:
        heading = "pattern-in-disguise" if disguised else "pattern"
        return message(heading, {"pattern": pattern, "sentences": text})
    return text
