"""What a grid tells, for any game."""

from collections.abc import Iterable
from dataclasses import fields

from fairmines.coach import analysis as coach
from fairmines.coach.cuts import Side
from fairmines.coach.wording import ENGLISH
from fairmines.engine.budget import Budget
from fairmines.engine.cell import Cell
from fairmines.engine.errors import InvalidRequest
from fairmines.library.arguments import CellLike, cell_of, language_of, sides_of, whole_number
from fairmines.library.text import RowsLike, read_position


class Analysis(coach.Analysis):
    """The answer of `POST /v1/analysis`, field for field."""

    __slots__ = ()

    def __str__(self) -> str:
        lines = [f"safe: {_listed(self.safe)}", f"mines: {_listed(self.mines)}"]
        if not self.hint:
            lines.append(self.conclusion.text)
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
    mine_count: int | None = None,
    *,
    cut: Iterable[Side] = (),
    start: CellLike | None = None,
    near: CellLike | None = None,
    about: CellLike | None = None,
    best_guess: bool = False,
    lang: str = ENGLISH,
) -> Analysis:
    """Exact odds, every certain cell and a hint. `mine_count` includes flagged mines.

    A first line such as `9x9x10`, as Copy as text writes it, also gives the total. With no total,
    only the numbers prove a cell, and there are no odds. `cut` names the sides where the board may
    go on: "left", "top", "right" or "bottom". It cannot be given together with a total.

    `start` is safe by rule, and `near` picks among equally simple hints. `about` asks for the
    proof of one closed cell, or an example in which it is a mine. `best_guess` asks for the cell
    most likely to win, when none is safe. `lang` is the language of the proofs.
    """
    position, stated = read_position(grid)
    found = coach.analyse(
        position,
        _mine_count(mine_count, stated),
        Budget(),
        cut=sides_of(cut),
        start=cell_of("start", start),
        near=cell_of("near", near),
        about=cell_of("about", about),
        best_guess=best_guess,
        lang=language_of(lang),
    )
    return Analysis(**{field.name: getattr(found, field.name) for field in fields(found)})


def _mine_count(given: int | None, stated: int | None) -> int | None:
    if given is None:
        return stated
    given = whole_number("mine_count", given)
    if given < 0:
        raise InvalidRequest(f"`mine_count` must be 0 or more, not {given}.")
    if stated not in (None, given):
        raise InvalidRequest(f"`mine_count` is {given}, but the text says {stated}.")
    return given
