import pickle
from dataclasses import FrozenInstanceError, asdict

import pytest

from fairmines.engine.board import CLASSIC, Board
from fairmines.engine.cell import Cell
from fairmines.engine.geometry import geometry_of
from fairmines.engine.grid import Grid
from fairmines.engine.layout import Layout


def values():
    layout = Layout.parse(["..*", "..."])
    return [layout, Grid.parse(["01F", "01?"]), Board(layout, CLASSIC, Cell(0, 1), "hard")]


def test_equal_values_are_equal_even_when_they_share_no_tables():
    earlier = values()
    geometry_of.cache_clear()
    assert earlier == values() == pickle.loads(pickle.dumps(earlier))
    assert len({*earlier, *values()}) == 3


def test_a_cell_is_its_pair():
    assert (3, 4) in [Cell(3, 4)]
    assert (3, 4) in {Cell(3, 4)}
    assert Cell(3, 4) not in [(4, 3), Cell(4, 3), (3, 4, 5), "34"]
    assert (Cell(3, 4)[0], Cell(3, 4)[-1], [*Cell(3, 4)], len(Cell(3, 4))) == (3, 4, [3, 4], 2)
    assert sorted([Cell(2, 0), (1, 5), Cell(1, 7), Cell(1, 0)]) == [(1, 0), (1, 5), (1, 7), (2, 0)]
    assert (1, 1) <= Cell(1, 1) >= Cell(0, 9)


def test_a_cell_cannot_change_and_keeps_its_json():
    cell = Cell(3, 4)
    with pytest.raises(FrozenInstanceError):
        cell.x = 0
    assert asdict(cell) == {"x": 3, "y": 4}


def test_the_size_and_the_mines_tell_layouts_apart():
    rows = [["*..", "..."], ["*.", "..", ".."], [".*.", "..."]]
    assert len(set(map(Layout.parse, rows))) == 3


def test_values_print_as_they_look():
    layout, grid, _ = values()
    assert repr(layout) == "Layout.parse(['..*', '...'])"
    assert repr(grid) == "Grid.parse(['01F', '01?'])"
    assert str(grid) == "01F\n01?"
