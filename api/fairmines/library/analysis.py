"""What a grid tells, for any game."""

from dataclasses import fields

from fairmines.coach import analysis as coach
from fairmines.coach.wording import ENGLISH
from fairmines.engine.budget import Budget
from fairmines.engine.cell import Cell
from fairmines.engine.errors import InvalidRequest
from fairmines.engine.grid import Grid
from fairmines.library.arguments import (
    CellLike,
    RowsLike,
    cell_of,
    language_of,
    rows_of,
    whole_number,
)


class Analysis(coach.Analysis):
    """The answer of `POST /v1/analysis`, field for field."""

    __slots__ = ()

    def __str__(self) -> str:
        lines = [f"safe: {_listed(self.safe)}", f"mines: {_listed(self.mines)}"]
        if hint := self.hint:
            lines.append(f"hint: {tuple(hint.cell)}, risk {hint.risk:.1%}")
            lines += [f"  {step.text}" for step in hint.steps]
        if about := self.about:
            lines.append(f"about: {tuple(about.cell)}, {about.verdict}")
            lines += [f"  {step.text}" for step in about.steps]
        if guess := self.best_guess:
            wins = "" if guess.win_chance is None else f", wins {guess.win_chance:.1%}"
            lines.append(
                f"best guess: {tuple(guess.cell)}, risk {guess.risk:.1%}{wins} ({guess.reason})"
            )
        if not self.exact:
            lines.append("not exact: the work limit was reached")
        return "\n".join(lines)


def _listed(cells: list[Cell]) -> str:
    return " ".join(str(tuple(cell)) for cell in cells) or "none"


def analyse(
    grid: RowsLike,
    mine_count: int,
    *,
    start: CellLike | None = None,
    near: CellLike | None = None,
    about: CellLike | None = None,
    best_guess: bool = False,
    lang: str = ENGLISH,
) -> Analysis:
    """Exact odds, every certain cell and a hint. `mine_count` includes flagged mines.

    `start` is safe by rule, and `near` picks among equally simple hints. `about` asks for the
    proof of one closed cell, or an example in which it is a mine. `best_guess` asks for the cell
    most likely to win, when none is safe. `lang` is the language of the proofs.
    """
    mine_count = whole_number("mine_count", mine_count)
    if mine_count < 0:
        raise InvalidRequest(f"`mine_count` must be 0 or more, not {mine_count}.")
    found = coach.analyse(
        Grid.parse(rows_of(grid)),
        mine_count,
        Budget(),
        start=cell_of("start", start),
        near=cell_of("near", near),
        about=cell_of("about", about),
        best_guess=best_guess,
        lang=language_of(lang),
    )
    return Analysis(**{field.name: getattr(found, field.name) for field in fields(found)})
