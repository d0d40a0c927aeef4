"""One classic game, played move by move."""

from collections import Counter
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, fields

from fairmines.coach import review as coach
from fairmines.coach.knowledge import Knowledge
from fairmines.coach.wording import ENGLISH
from fairmines.engine.board import Board, Grade
from fairmines.engine.budget import Budget, OutOfWork
from fairmines.engine.cell import Cell
from fairmines.engine.dealer import FirstClick, deal, rng_for
from fairmines.engine.errors import GameNotOver, GameOver, InvalidRequest
from fairmines.engine.frontier_sweep import Decided
from fairmines.engine.grid import Grid
from fairmines.engine.imported import checked_layout, graded_board
from fairmines.engine.rules import Action, Move, Status, play, status_of
from fairmines.library.analysis import Analysis, analyse
from fairmines.library.arguments import (
    CellLike,
    cell_of,
    language_of,
    seed_of,
    size_of,
    whole_number,
)
from fairmines.library.text import RowsLike, read_rows


@dataclass(slots=True)
class Result:
    """What a finished game gives away."""

    mines: list[Cell]
    bbbv: int


class Review(coach.Review):
    """The answer of `POST /v1/boards/{id}/review`, field for field."""

    __slots__ = ()

    def __str__(self) -> str:
        verdicts = Counter(move.verdict for move in self.moves).most_common()
        lines = [
            f"clicks: {self.clicks}, 3BV {self.bbbv}, efficiency {self.efficiency:.0%}",
            "moves: " + ", ".join(f"{count} {verdict}" for verdict, count in verdicts),
        ]
        if self.par:
            lines.append(f"par: {self.par.clicks} clicks")
        if self.turning_point:
            index = self.turning_point.index
            lines.append(f"lost at moves[{index}]: {self.moves[index].verdict}")
        return "\n".join(lines)


class Game:
    """Get one from `deal` or `from_layout`. Two are equal if they have the same board and moves.

    As in the API, a move that does not fit its cell has no effect, and moves after the end are
    ignored. Each move returns the status.
    """

    __slots__ = ("_board", "_grid", "_moves")

    def __init__(self, board: Board) -> None:
        """A game on one of the engine's boards, with its start opened."""
        if not isinstance(board, Board):
            raise InvalidRequest(f"{board!r} is no board: use `Game.deal` or `Game.from_layout`.")
        self._board = board
        self._grid = Grid(board.layout.geometry)
        self._moves: list[Move] = []
        if board.start:
            self.open(*board.start)

    @classmethod
    def deal(
        cls,
        level: str | Iterable[int] = "expert",
        *,
        start: CellLike | None = None,
        no_guess: bool = True,
        grade: Grade | None = None,
        seed: str | int | None = None,
        first_click: FirstClick = "opening",
    ) -> "Game":
        """`level` is a name or (width, height, mine_count). `start` is the centre by default.

        A `first_click` of "safe" keeps only the start clear, and needs `no_guess=False`. A `seed`
        gives the layout that the API gives for it. If the work runs out, the board has another
        grade than the one asked for, or none: see `grade` and `no_guess`.
        """
        size = size_of(level)
        cell = cell_of("start", start) or Cell(size.width // 2, size.height // 2)
        if not isinstance(grade, str | None):
            raise InvalidRequest(f"`grade` must be text, such as 'hard', not {grade!r}.")
        rng = rng_for(seed_of(seed))
        return cls(deal(size, cell, rng, Budget(), no_guess, grade, first_click))

    @classmethod
    def from_layout(cls, layout: RowsLike, *, start: CellLike | None = None) -> "Game":
        """From rows with `*` for a mine and `.` for a safe cell. With no `start`, all is closed."""
        checked = checked_layout(read_rows(layout))
        return cls(graded_board(checked, cell_of("start", start), Budget()))

    @property
    def width(self) -> int:
        return self._grid.geometry.width

    @property
    def height(self) -> int:
        return self._grid.geometry.height

    @property
    def mine_count(self) -> int:
        return self._board.layout.mine_count

    @property
    def start(self) -> Cell | None:
        return self._board.start

    @property
    def grade(self) -> Grade | None:
        return self._board.grade

    @property
    def no_guess(self) -> bool:
        """Whether logic alone is known to clear the board from its start."""
        return self.grade is not None

    @property
    def status(self) -> Status:
        return status_of(self._board, self._grid)

    @property
    def grid(self) -> list[str]:
        """What the player sees, so that `grid[y][x]` is one cell."""
        return self._grid.rows

    @property
    def moves(self) -> list[Move]:
        """Every move so far, the opening of the start included."""
        return self._moves.copy()

    @property
    def mines_left(self) -> int:
        """The mine count less the flags."""
        return self.mine_count - self._grid.flags.bit_count()

    @property
    def result(self) -> Result | None:
        """None until the game is over."""
        if self.status == "playing":
            return None
        layout = self._board.layout
        return Result(layout.geometry.list_cells(layout.mines), layout.bbbv)

    def open(self, x: int, y: int) -> Status:
        """Opens a closed cell that has no flag."""
        return self._play("open", x, y)

    def chord(self, x: int, y: int) -> Status:
        """Opens the cells around a number that has as many flags as it shows."""
        return self._play("chord", x, y)

    def flag(self, x: int, y: int) -> Status:
        """Sets a flag, and never takes one off: `clear` does."""
        return self._play("flag", x, y)

    def question(self, x: int, y: int) -> Status:
        return self._play("question", x, y)

    def clear(self, x: int, y: int) -> Status:
        """Takes a flag or a question mark off."""
        return self._play("clear", x, y)

    def open_safe(self) -> Status:
        """Opens certainly safe cells, flagged or not, until the game is won or needs a guess.

        Far quicker than analyses, since it works out no odds and no proofs.
        """
        known = Knowledge(self._grid, self.mine_count)
        geometry = self._grid.geometry
        while self.status == "playing":
            known = Knowledge(self._grid, self.mine_count, mines=known.mines)
            with suppress(OutOfWork):
                known.search(Decided(self._grid.closed, 0), Budget())
            if not known.safe:
                break
            for cell in geometry.list_cells(known.safe & self._grid.flags):
                self.clear(*cell)
            # One at a time, since a cascade may open the rest.
            while safe := known.safe & self._grid.closed:
                self.open(*geometry.first_cell(safe))
        return self.status

    def _play(self, action: Action, x: int, y: int) -> Status:
        move = Move(action, whole_number("x", x), whole_number("y", y))
        self._grid, applied = play(self._board, self._grid, [move])
        if applied:
            self._moves.append(move)
        return self.status

    def analyse(
        self,
        *,
        near: CellLike | None = None,
        about: CellLike | None = None,
        best_guess: bool = False,
        lang: str = ENGLISH,
    ) -> Analysis:
        """`fairmines.analyse` of this game's grid. It never sees the mines."""
        if self.status != "playing":
            raise GameOver(f"This game is {self.status}, so there is no move to find: review it.")
        return analyse(
            self.grid, self.mine_count, near=near, about=about, best_guess=best_guess, lang=lang
        )

    def review(self, *, lang: str = ENGLISH, par: bool = False) -> Review:
        """A verdict on each of `moves`, once the game is over. `par` adds the board's par."""
        if self.status == "playing":
            raise GameNotOver("This game is still being played. Win or lose it, then review it.")
        try:
            found = coach.review(self._board, self._moves, Budget(), language_of(lang), par)
        except OutOfWork:
            raise InvalidRequest(
                f"A game of {len(self._moves):,} moves is too long to review within the work limit."
            ) from None
        return Review(**{field.name: getattr(found, field.name) for field in fields(found)})

    def copy(self) -> "Game":
        """The same game, to play on by itself."""
        twin = type(self)(self._board)
        twin._grid, twin._moves = self._grid, self.moves
        return twin

    __copy__ = copy

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Game):
            return NotImplemented
        return (self._board, self._moves) == (other._board, other._moves)

    def __repr__(self) -> str:
        size = f"{self.width}×{self.height}/{self.mine_count}"
        return f"<Game {size}, {self.status}, {self._grid.opened.bit_count()} open>"

    def __str__(self) -> str:
        return str(self._grid)
