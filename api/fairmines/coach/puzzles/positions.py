"""Plays small boards, and stops wherever a theme may be the easiest way forward."""

from collections.abc import Iterator
from functools import cache
from itertools import product
from random import Random
from typing import NamedTuple

from fairmines.coach.knowledge import Knowledge
from fairmines.coach.proofs.patterns import PATTERNS
from fairmines.coach.puzzles.themes import Theme, pair_themes
from fairmines.engine.budget import Budget
from fairmines.engine.geometry import CellMask, first, geometry_of, indices
from fairmines.engine.grid import Grid
from fairmines.engine.layout import Layout
from fairmines.engine.local_deductions import adjacent_pairs, distant_pairs
from fairmines.engine.solver import Solver

# Seven cells of 44 px fit the narrowest phone.
_SIDE = 7
_GEOMETRY = geometry_of(_SIDE, _SIDE)
_spread = _GEOMETRY.spread
_MINE_COUNTS = range(9, 13)

# Chance alone seldom leaves a long pattern in plain sight, so a board for one is dealt around it.
# `S` is the start, `o` is kept clear, and the pattern's numbers fall on the middle row.
_PLANTED: dict[Theme, tuple[str, str, str]] = {
    "1-2-1": ("ooSoo", "ooooo", "o*o*o"),
    "1-2-2-1": ("ooSooo", "oooooo", "oo**oo"),
}
# With fewer mines, the opening takes the same few shapes again and again.
_PLANTED_MINE_COUNTS = range(11, 15)


class _Game:
    """A player who flags only the obvious mines: those of a number with no other closed cells."""

    def __init__(self, layout: Layout, start: CellMask) -> None:
        self.layout = layout
        self.opened = start
        self.unopened, self.unflagged = layout.safe ^ start, layout.mines

    def play_singles(self) -> bool:
        """Opens and flags all that single numbers decide. Tells whether the game goes on."""
        solver = Solver(_GEOMETRY, self.layout.mines, self.opened, Budget())
        solver.run_singles()
        self.opened, self.unopened, self.unflagged = solver.opened, solver.safe, solver.mines
        return bool(self.unopened)

    def decided_by_pair(self) -> CellMask:
        numbers = self.opened & _spread(self.unopened)
        return adjacent_pairs(
            _GEOMETRY.stride, numbers, self.unopened, self.unflagged
        ) or distant_pairs(_GEOMETRY, numbers, self.unopened, self.unflagged)

    def known(self) -> Knowledge:
        return _position(self.layout, self.opened, self.layout.mines ^ self.unflagged)


def _position(layout: Layout, opened: CellMask, flags: CellMask) -> Knowledge:
    grid = Grid(_GEOMETRY, opened, layout.numbers_on(opened), flags)
    return Knowledge(grid, layout.mine_count, mines=flags)


def candidates(theme: Theme, rng: Random) -> Iterator[Knowledge]:
    """Endless positions where nothing easier is seen to work, with their flags as known mines."""
    stops = {"single": _at_singles, "frontier": _past_pairs, "count": _past_pairs}
    while True:
        yield from stops.get(theme, _at_pairs)(_deal(theme, rng), theme)


class _Setup(NamedTuple):
    start: CellMask
    mines: CellMask
    room: list[CellMask]


def _deal(theme: Theme, rng: Random) -> _Game:
    start, mines, room = rng.choice(_setups(theme))
    counts = _PLANTED_MINE_COUNTS if mines else _MINE_COUNTS
    mines += sum(rng.sample(room, rng.choice(counts) - mines.bit_count()))
    return _Game(Layout(_GEOMETRY, mines), start)


@cache
def _setups(theme: Theme) -> list[_Setup]:
    """The theme's patch at every place, and facing every way."""
    patch = _PLANTED.get(theme, ("S",))
    setups = []
    lefts, tops = range(_SIDE + 1 - len(patch[0])), range(_SIDE + 1 - len(patch))
    for rows, turned, left, top in product((patch, patch[::-1]), (False, True), lefts, tops):
        cells = dict.fromkeys("So*", 0)
        for y, row in enumerate(rows, top):
            for x, symbol in enumerate(row, left):
                cells[symbol] |= _GEOMETRY.bit(y, x) if turned else _GEOMETRY.bit(x, y)
        room = _GEOMETRY.cells & ~(_spread(cells["S"]) | cells["o"] | cells["*"])
        setups.append(_Setup(cells["S"], cells["*"], [1 << index for index in indices(room)]))
    return setups


def _at_singles(game: _Game, _: Theme) -> Iterator[Knowledge]:
    """Only the end of a run of singles, where few are left to stumble on."""
    layout, opened, freed = game.layout, 0, game.opened
    last = None
    while freed:
        opened |= _GEOMETRY.flood(freed, layout.zeros, layout.safe)
        known = _position(layout, opened, 0)
        if freed := _spread(known.round_of_singles()) & known.undecided:
            last = opened, known.mines
    if last:
        yield _position(layout, *last)


def _at_pairs(game: _Game, theme: Theme) -> Iterator[Knowledge]:
    """The player overlooks the theme until it is the only pattern left."""
    while game.play_singles() and game.decided_by_pair() & game.unopened:
        known = game.known()
        found = pair_themes(known, Budget())
        wanted = found.pop(theme, 0)
        if theme in PATTERNS:
            # A mine and then a single number is harder than a pattern, but easier than a disguise.
            found = {name: cells for name, cells in found.items() if cells and name != "disguised"}
        if wanted and not found:
            yield known
            return
        others = 0
        for cells in found.values():
            others |= cells & ~wanted
        if not others:
            return
        game.opened |= others


def _past_pairs(game: _Game, _: Theme) -> Iterator[Knowledge]:
    while game.play_singles():
        if not (decided := game.decided_by_pair()):
            yield game.known()
        # Where nothing easy is left the player goes on by deeper thought, or by a lucky guess.
        beside = game.unopened & _spread(game.opened) or game.unopened
        game.opened |= decided & game.unopened or first(beside)
