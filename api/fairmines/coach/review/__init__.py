"""The review of a finished game: what could be known at each move, and where the clicks went."""

from collections.abc import Sequence
from dataclasses import dataclass

from fairmines.coach.par import Par, par_of
from fairmines.coach.review.missed_chords import MissedChord, missed_chords_of
from fairmines.coach.review.turns import turns_of
from fairmines.coach.review.verdicts import (
    JudgedMove,
    TurningPoint,
    judged_moves,
    turning_point_of,
)
from fairmines.coach.review.waste import Waste, waste_of
from fairmines.coach.wording import ENGLISH
from fairmines.engine.board import Board
from fairmines.engine.budget import Budget
from fairmines.engine.rules import MoveLike

_MISSED_CHORDS_LISTED = 3


@dataclass(slots=True)
class Review:
    """`clicks` counts every move, with an effect or not.

    `efficiency` is the 3BV cleared for each click; `bbbv` is the whole board's. `missed_chords`
    has up to three, the largest saving first, and `chords_would_save` is the clicks that all of
    the game's missed chords would have saved. `par` is null unless it was asked for.
    """

    moves: list[JudgedMove]
    turning_point: TurningPoint | None
    bbbv: int
    clicks: int
    efficiency: float
    waste: Waste
    missed_chords: list[MissedChord]
    par: Par | None
    chords_would_save: int


def review(
    board: Board, moves: Sequence[MoveLike], budget: Budget, lang: str = ENGLISH, par: bool = False
) -> Review:
    """`moves` is a whole game from all closed. Those after its end are left out."""
    layout = board.layout
    # Playing a move, listing what it opened, and finding the number that freed it.
    budget.spend(len(moves) * (20 + layout.geometry.span // 50))
    turns = turns_of(board, moves)
    # Par comes first, since the rest can make do with whatever work is left.
    found_par = par_of(board, budget) if par else None
    turning_point = turning_point_of(board, turns, budget, lang)
    judged = judged_moves(board, turns, budget)
    missed = missed_chords_of(board, turns, budget)
    return Review(
        moves=judged,
        turning_point=turning_point,
        bbbv=layout.bbbv,
        clicks=len(turns),
        efficiency=judged[-1].bbbv / len(turns),
        waste=waste_of(layout, turns),
        missed_chords=missed[:_MISSED_CHORDS_LISTED],
        par=found_par,
        chords_would_save=sum(chord.saves for chord in missed),
    )
