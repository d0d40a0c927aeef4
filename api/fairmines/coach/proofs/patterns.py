"""The names that players give to numbers in a row."""

from typing import Literal, NamedTuple, TypeAlias, get_args

from fairmines.coach.knowledge import Knowledge
from fairmines.coach.proofs.chains import Chain, retell

# Longest first, since a 1-2-1 begins with a 1-2.
PatternName: TypeAlias = Literal["1-2-2-1", "1-2-1", "1-2", "1-1"]
PATTERNS: tuple[PatternName, ...] = get_args(PatternName)


class Pattern(NamedTuple):
    """It is `disguised` if any of its numbers shows more than it still misses."""

    name: PatternName
    disguised: bool


def pattern_of(pair: tuple[int, ...], known: Knowledge) -> Pattern | None:
    """The pattern that a deciding pair begins, reading each number as the mines that it misses."""
    more, fewer = pair
    grid, step = known.grid, more - fewer
    if abs(step) not in (1, grid.geometry.stride):
        return None
    missing = shown = ""
    for index in range(fewer, fewer + 4 * step, step):
        if index < 0 or not grid.opened >> index & 1:
            break
        missing += f"{known.clue_at(index)[1]}-"
        shown += f"{grid.number_at(index)}-"
    for name in PATTERNS:
        if missing.startswith(name):
            return Pattern(name, disguised=not shown.startswith(name))
    return None


def longest_pattern(chain: Chain, known: Knowledge) -> PatternName | None:
    """Among a chain's pairs. `known` is what was known before the chain."""
    names = [
        pattern.name
        for deduction, before in retell(known, chain)
        if deduction.technique == "pair" and (pattern := pattern_of(deduction.clues, before))
    ]
    return max(names, key=len, default=None)
