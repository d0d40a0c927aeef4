"""Chooses a guess by the best method that the position and the work allow."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from typing import Literal, TypeAlias

from fairmines.coach.guessing.arrangements import Arrangements
from fairmines.coach.guessing.coin_flips import CoinFlips
from fairmines.coach.guessing.follow_up import FollowUp
from fairmines.coach.guessing.search import Search
from fairmines.coach.knowledge import Knowledge
from fairmines.engine.budget import Budget, OutOfWork
from fairmines.engine.cell import Cell

GuessReason: TypeAlias = Literal["coin-flip", "searched", "follow-up", "least-risky"]

# Nearly three times as many, with more candidates too, win no more games for 40% more CPU.
_SEARCH_STEPS = 250_000
# The search goes two calls deeper for each cell that it opens.
_SEARCH_CELLS = 200
# Scores closer than this may well be in the wrong order.
_CLEARLY_BETTER = 0.02


@dataclass(slots=True)
class BestGuess:
    """`win_chance` is exact, with best play, where the search was complete, and else null.

    `reason` says why this cell. `coin-flip`: if it is a mine, it is one side of a coin flip that no
    number will settle, which is a fifty-fifty only if `risk` is 0.5. `searched`: every way to play
    on was tried. `follow-up`: it is not the least risky, but leaves a better position.
    `least-risky`: no cell is safer.

    If `about` was given, `beats_about` tells whether this guess is clearly better than that cell,
    and `about_win_chance` is that cell's `win_chance`. Each is null where it is not known.
    """

    cell: Cell
    risk: float
    win_chance: float | None
    reason: GuessReason
    beats_about: bool | None = None
    about_win_chance: float | None = None


@contextmanager
def up_to(steps: int, budget: Budget) -> Iterator[Budget]:
    """A limit of the method's own, whose end just ends the block.

    The budget counts as exhausted only if it had less to give, since then more would have helped.
    """
    given = min(steps, budget.steps)
    allowance = Budget(given)
    with suppress(OutOfWork):
        yield allowance
    budget.spend(given - allowance.steps)
    budget.exhausted |= allowance.exhausted and given < steps


class Chooser:
    """`guess` is the best so far, and stays valid whenever the work runs out."""

    def __init__(self, known: Knowledge, risks: dict[int, float]) -> None:
        self._known = known
        self._risks = risks
        flags = known.grid.flags
        # Among equals, a cell that the player has not flagged comes first.
        self._cells = sorted(risks, key=lambda index: (risks[index], flags >> index & 1, index))
        self._search: Search | None = None
        self._follow_up: FollowUp | None = None
        self._take(self._cells[0])

    def _take(self, index: int, reason: GuessReason | None = None) -> None:
        risk = self._risks[index]
        reason = reason or ("follow-up" if risk > self._risks[self._cells[0]] else "least-risky")
        self._index = index
        self.guess = BestGuess(self._known.grid.geometry.cell_at(index), risk, None, reason)

    def choose(self, budget: Budget) -> None:
        self._budget = budget
        self._arrangements = arrangements = Arrangements(self._known, budget)
        self._flips = CoinFlips(arrangements, self._risks, budget)
        flip = next(filter(None, map(self._flips.behind, self._cells)), None)
        cells = self._cells
        if flip:
            sides = [index for index in cells if self._flips.behind(index) is flip]
            self._take(sides[0], "coin-flip")
            # Two cells that hold one mine in every arrangement tell the same, so no move beats
            # opening either. If both may be safe, or the flip is larger, its sides can differ.
            is_even = flip.one.bit_count() == 1 and flip.subset == arrangements.all
            cells = sides[:1] if is_even else list(dict.fromkeys(sides + cells))
        if arrangements.complete and len(self._cells) <= _SEARCH_CELLS:
            # Leaves half, in case the search does not end.
            with budget.share(2) as half, up_to(_SEARCH_STEPS, half) as allowance:
                search = Search(arrangements, allowance)
                index, wins = search.best(cells)
                self._take(index, "coin-flip" if self._flips.behind(index) else "searched")
                self.guess.win_chance = wins / arrangements.total
                self._search = search
        if not flip and not self._search:
            self._follow_up = FollowUp(arrangements, self._flips, self._risks, budget)
            finalists = self._follow_up.finalists()
            self._take(finalists[0])
            if len(finalists) > 1:
                self._take(max(finalists, key=self._follow_up.score))

    def compare(self, index: int) -> None:
        """Call after `choose`."""
        guess, arrangements = self.guess, self._arrangements
        if index not in self._risks:
            # No cell is safe, so this one is a certain mine.
            guess.beats_about, guess.about_win_chance = True, 0.0
        elif index == self._index or (not self._search and self._flips.behind(index)):
            guess.beats_about, guess.about_win_chance = False, guess.win_chance
        elif self._search:
            self._search.budget = self._budget
            guess.about_win_chance = self._search.wins_opening(index) / arrangements.total
            guess.beats_about = guess.about_win_chance != guess.win_chance
        else:
            follow_up = self._follow_up or FollowUp(
                arrangements, self._flips, self._risks, self._budget
            )
            # A coin flip's score does not compare with others', so the next best cell stands in.
            rival = self._index if self._follow_up else follow_up.finalists()[0]
            lead = follow_up.score(rival) - follow_up.score(index)
            guess.beats_about = lead > _CLEARLY_BETTER
