"""Nothing that a server says gives away a closed cell."""

import random
from dataclasses import replace

from hypothesis import given
from hypothesis import strategies as st

from fairmines.engine.board import CLASSIC, DAILY, Board
from fairmines.engine.cell import Cell
from fairmines.engine.geometry import geometry_of, indices
from fairmines.engine.layout import Layout
from fairmines.web.board_lookup import Boards
from fairmines.web.sealing import Sealer
from tests.support import SECRET, after, open_
from tests.web.calls import move

SEALER = Sealer(SECRET)


def twins(rng):
    """A grid in mid-game, and two different boards that would both show it."""
    geometry = geometry_of(6, 6)
    room = indices(geometry.cells & ~geometry.spread(geometry.bit(0, 0)))
    while True:
        mines = rng.sample(room, 7)
        layout = Layout(geometry, sum(1 << at for at in mines))
        board = Board(layout, rng.choice([DAILY, CLASSIC]), Cell(0, 0), None)
        clicks = rng.sample(geometry.list_cells(layout.safe), rng.randrange(16))
        grid = after(board, open_(0, 0), *(open_(*cell) for cell in clicks))
        others = [
            Layout(geometry, layout.mines ^ 1 << mine ^ 1 << safe)
            for mine in mines
            for safe in indices(layout.safe & grid.closed)
        ]
        if fitting := [each for each in others if each.numbers_on(grid.opened) == grid.numbers]:
            return grid, board, replace(board, layout=rng.choice(fitting))


def test_boards_that_look_alike_get_the_same_answers(http, monkeypatch):
    def answers(board, grid, marks):
        monkeypatch.setattr(Boards, "find", lambda *_: board)
        said = [http.get("/v1/boards/b")]
        said.append(http.post("/v1/boards/b/moves", json={"grid": grid.rows, "moves": marks}))
        marked = {"grid": said[-1].json()["grid"]}
        said.append(http.post("/v1/boards/b/helpers/flag-mine", json=marked))
        said.append(http.post("/v1/boards/b/review", json={"moves": marks}))
        said.append(http.post("/v1/boards/b/moves", json={"moves": [move("open", 6, 0)]}))
        # The cell that it opens shows its own number, so only the choice and the proof must agree.
        revealed = http.post("/v1/boards/b/helpers/reveal-safe", json=marked).json()
        revealed.pop("position", None)
        headers = [{**answer.headers, "date": None} for answer in said]
        return [answer.content for answer in said], headers, revealed

    rng = random.Random(1)
    helped = set()
    for _ in range(120):
        grid, board, twin = twins(rng)
        cells = grid.geometry.list_cells(grid.geometry.cells)
        marks = [move(rng.choice(["flag", "clear"]), *cell) for cell in rng.sample(cells, 6)]
        said = answers(board, grid, marks)
        assert said == answers(twin, grid, marks)
        helped.add("cell" in said[-1])
    assert helped == {True, False}


@st.composite
def boards(draw):
    geometry = geometry_of(draw(st.integers(5, 50)), draw(st.integers(5, 30)))
    layout = Layout(geometry, draw(st.integers(0, geometry.cells)) & geometry.cells)
    start = draw(st.none() | st.builds(Cell, st.integers(0, 4), st.integers(0, 4)))
    return Board(layout, CLASSIC, start, draw(st.sampled_from([None, "easy", "medium", "hard"])))


@given(boards())
def test_an_id_holds_its_board_and_its_length_tells_only_the_size(board):
    board_id = SEALER.seal(board)
    found = SEALER.unseal(board_id)
    assert replace(found, layout=board.layout) == board
    assert found.layout.mines == board.layout.mines
    assert len(board_id) == len(
        SEALER.seal(Board(Layout(board.layout.geometry, 1), CLASSIC, None, None))
    )
    assert Sealer(SECRET + "!").unseal(board_id) is None


@given(boards(), st.integers(0, 300), st.integers(0, 2), st.text(max_size=2))
def test_an_id_changed_in_any_way_is_unknown(board, place, cut, added):
    board_id = SEALER.seal(board)
    place %= len(board_id) + 1
    changed = board_id[:place] + added + board_id[place + cut :]
    assert (SEALER.unseal(changed) is None) == (changed != board_id)
