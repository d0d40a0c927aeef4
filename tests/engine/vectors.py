"""Writes tests/cases/engine.json, the vectors that the engines of both languages must pass."""

import json
import random

from fairmines.engine.board import CLASSIC, Board
from fairmines.engine.budget import Budget
from fairmines.engine.cell import Cell
from fairmines.engine.geometry import geometry_of
from fairmines.engine.grid import Grid
from fairmines.engine.imported import graded_board, layout_of
from fairmines.engine.layout import Layout
from fairmines.engine.rules import Move, play, status_of
from tests import oracle
from tests.support import cells_of, chord, flag, open_

# It sets off two mines, and its cascade lifts one of the wrong flags.
WRONG_CHORD = [open_(1, 1), flag(0, 1), flag(2, 2), chord(1, 1)]


def random_layout(rng, width, height, count):
    cells = [(x, y) for y in range(height) for x in range(width)]
    return layout_of(geometry_of(width, height), rng.sample(cells, count))


def likely_move(rng, layout, grid):
    """Mostly right, so that games last, with wrong flags, idle moves and a few fatal ones."""
    closed, numbers = cells_of(grid.rows, ".F?"), cells_of(grid.rows, "12345678")
    mines = cells_of(layout.rows, "*")
    anywhere = cells_of(layout.rows, ".*")
    choices = [
        (30, "open", [cell for cell in closed if cell not in mines]),
        (25, "flag", mines),
        (30, "chord", numbers),
        (2, "open", anywhere),
        (3, "chord", anywhere),
        *((6, action, anywhere) for action in ("flag", "question", "clear")),
    ]
    _, action, cells = rng.choices(choices, [weight for weight, _, _ in choices])[0]
    return Move(action, *rng.choice(cells or anywhere))


def game(rng, layout, opening=()):
    """Each turn is a request of a few moves, and its answer. The last comes after the end."""
    board = Board(layout, CLASSIC, None, None)
    grid, turns = Grid(board.layout.geometry), []
    while not turns or turns[-1]["applied"]:
        moves = [likely_move(rng, board.layout, grid) for _ in range(rng.randint(1, 9))]
        moves, opening = [*opening, *moves], ()
        grid, applied = play(board, grid, moves)
        answer = {"grid": grid.rows, "status": status_of(board, grid)}
        turns.append(
            {"moves": moves, **answer, "opened": grid.opened.bit_count(), "applied": applied}
        )
    return {"layout": board.layout.rows, "turns": turns}


def graded(rng, size, grade):
    while True:
        layout = random_layout(rng, *size)
        geometry = layout.geometry
        x, y = rng.choice(geometry.list_cells(layout.zeros or layout.safe))
        if graded_board(layout, Cell(x, y), Budget()).grade == grade:
            start = {"x": x, "y": y}
            return {"layout": layout.rows, "start": start, "grade": grade, "bbbv": layout.bbbv}


def easiest_safe(rows, mine_count):
    """The easiest technique that proves a cell safe, and all that it proves so."""
    technique = oracle.easiest_technique(rows, mine_count)
    allowed = oracle.TECHNIQUES[: oracle.TECHNIQUES.index(technique) + 1] if technique else []
    numbers, known = cells_of(rows, oracle.DIGITS), {}
    while any(found := oracle.deduce(rows, numbers, known, each, mine_count) for each in allowed):
        known |= found
    return technique, sorted(cell for cell, is_mine in known.items() if not is_mine)


def positions(rng, size):
    """A game played by the easiest means, with flags that cannot be trusted."""
    board = Board(random_layout(rng, *size), CLASSIC, None, None)
    grid, everywhere = Grid(board.layout.geometry), cells_of(board.layout.rows, ".*")
    while status_of(board, grid) == "playing":
        technique, safe = easiest_safe(grid.rows, size[2])
        yield {"grid": grid.rows, "mine_count": size[2], "technique": technique, "safe": safe}
        covered = board.layout.geometry.list_cells(board.layout.safe & grid.closed)
        opening = safe or [rng.choice(covered)]
        moves = [Move(action, *cell) for cell in opening for action in ("clear", "open")]
        grid, _ = play(board, grid, [*moves, Move("flag", *rng.choice(everywhere))])


def vectors():
    rng = random.Random(1)
    seen = [each for size in [(7, 6, 9), (8, 9, 16)] * 25 for each in positions(rng, size)]
    by_technique = [
        [each for each in seen if each["technique"] == technique]
        for technique in [*oracle.TECHNIQUES, None]
    ]
    return {
        "games": [
            *(
                game(rng, random_layout(rng, *size))
                for size in [(5, 5, 2), (7, 5, 6), (6, 8, 8)] * 10
            ),
            game(rng, Layout.parse(["*.*..", ".....", "....."]), WRONG_CHORD),
        ],
        "boards": [
            graded(rng, size, grade)
            for size in [(5, 5, 6), (9, 9, 14), (5, 14, 13), (16, 16, 45)] * 5 + [(30, 16, 90)] * 3
            for grade in ["easy", "medium", "hard", None]
        ],
        "positions": [each for alike in by_technique for each in alike[:20]],
    }


def as_text():
    """One case a line, so that a change shows where it is."""
    sections = [
        f'"{name}": [\n' + ",\n".join(json.dumps(case, separators=",:") for case in cases) + "\n]"
        for name, cases in vectors().items()
    ]
    return "{\n" + ",\n".join(sections) + "\n}\n"


if __name__ == "__main__":
    print(as_text(), end="")
