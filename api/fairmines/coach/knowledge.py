"""The closed cells that a grid proves. Flags are never believed."""

from collections.abc import Iterator

from fairmines.engine.budget import Budget
from fairmines.engine.certainty import by_count, by_frontier
from fairmines.engine.errors import Contradiction
from fairmines.engine.frontier_sweep import Clue, Decided, Region, split
from fairmines.engine.geometry import EVERYWHERE, CellMask, indices
from fairmines.engine.grid import Grid

# A number is tried against the twelve after it that can share a cell with it.
PAIRING_STEPS = 15


def single(clue: Clue) -> Decided | None:
    """What one number decides: it has all its mines, or it needs all its cells."""
    cells, missing = clue
    if not cells:
        return None
    has_all_its_mines = missing == 0
    if has_all_its_mines:
        return Decided(safe=cells, mines=0)
    needs_all_its_cells = missing == cells.bit_count()
    if needs_all_its_cells:
        return Decided(safe=0, mines=cells)
    return None


def deciding_pairs(clues: dict[int, Clue], stride: int) -> Iterator[tuple[int, int, Decided]]:
    """Each use of `pair`: the number that misses more mines, the other, and what they decide."""
    distances = [1, 2, *range(stride - 2, stride + 3), *range(2 * stride - 2, 2 * stride + 3)]
    for index, (cells, missing) in clues.items():
        for distance in distances:
            if index + distance not in clues:
                continue
            other_cells, other_missing = clues[index + distance]
            shared = cells & other_cells
            if not shared or cells == other_cells:
                continue
            only, other_only = cells ^ shared, other_cells ^ shared
            if missing - other_missing == only.bit_count():
                yield index, index + distance, Decided(other_only, only)
            elif other_missing - missing == other_only.bit_count():
                yield index + distance, index, Decided(only, other_only)


class Knowledge:
    """`safe` and `mines` only ever grow, and hold true even if a method runs out of work.

    `mine_count` is None if the total is not known.
    """

    __slots__ = ("grid", "mine_count", "mines", "safe", "undecided")

    def __init__(
        self, grid: Grid, mine_count: int | None, safe: CellMask = 0, mines: CellMask = 0
    ) -> None:
        self.grid = grid
        self.mine_count = mine_count
        self.safe = safe & grid.closed
        self.mines = mines
        self.undecided: CellMask = grid.closed ^ self.safe ^ mines

    @property
    def total(self) -> int:
        """`mine_count`, for the techniques that cannot do without it."""
        assert self.mine_count is not None
        return self.mine_count

    @property
    def mines_left(self) -> int:
        return self.total - self.mines.bit_count()

    def given(self, safe: CellMask = 0, mines: CellMask = 0) -> "Knowledge":
        """A copy that also takes these cells as decided."""
        return Knowledge(self.grid, self.mine_count, self.safe | safe, self.mines | mines)

    def learn(self, decided: Decided) -> None:
        self.safe |= decided.safe
        self.mines |= decided.mines
        self.undecided = self.grid.closed ^ self.safe ^ self.mines
        if self.safe & self.mines:
            raise Contradiction

    def clue_at(self, index: int) -> Clue:
        block = self.grid.geometry.blocks[index]
        return block & self.undecided, self.grid.number_at(index) - (block & self.mines).bit_count()

    def clues(self, budget: Budget, among: CellMask = EVERYWHERE) -> dict[int, Clue]:
        """The numbers that see undecided cells, by bit number."""
        grid = self.grid
        numbers = among & grid.opened & grid.geometry.spread(self.undecided)
        # A clue is a dozen operations on sets, and those slow down as the board grows.
        budget.spend(10 + numbers.bit_count() * (12 + grid.geometry.span // 200))
        return {index: self.clue_at(index) for index in indices(numbers)}

    def regions(self, budget: Budget, among: CellMask = EVERYWHERE) -> list[Region]:
        """The linked sets of clues, smallest first."""
        chains = split(self.clues(budget, among).values(), budget)
        return [Region(chain) for chain in sorted(chains, key=len)]

    def round_of_singles(self, among: CellMask = EVERYWHERE) -> CellMask:
        """Learns the mines that `single` shows, and returns the numbers that then have all theirs.

        It is `single` for the whole grid at once. bench/coach.py shows how much quicker that is.
        """
        grid = self.grid
        full = grid.counting(grid.closed ^ self.safe) & among
        self.learn(Decided(0, grid.geometry.spread(full) & self.undecided))
        return grid.counting(self.mines) & among

    def use_singles(self, budget: Budget, among: CellMask = EVERYWHERE) -> None:
        """Applies `single` to these numbers until it stalls."""
        grid = self.grid
        spread = grid.geometry.spread
        while True:
            # Counting goes through text, a character for each cell.
            budget.spend(20 + grid.geometry.span // 6)
            satisfied = self.round_of_singles(among)
            if not (freed := spread(satisfied) & self.undecided):
                break
            self.learn(Decided(freed, 0))
        with_no_cell_left = among & grid.opened & ~spread(self.undecided)
        if with_no_cell_left & ~satisfied:
            raise Contradiction

    def use_pairs(self, budget: Budget, among: CellMask = EVERYWHERE) -> None:
        """Applies `single` and `pair` until both stall."""
        while True:
            self.use_singles(budget, among)
            clues = self.clues(budget, among)
            if not all(0 < missing < cells.bit_count() for cells, missing in clues.values()):
                raise Contradiction
            budget.spend(PAIRING_STEPS * len(clues))
            pairs = list(deciding_pairs(clues, self.grid.geometry.stride))
            if not pairs:
                return
            for _, _, decided in pairs:
                self.learn(decided)

    def use_frontier(self, budget: Budget) -> None:
        """Call after `use_pairs`, which checks the numbers and shrinks the regions."""
        for region in self.regions(budget):
            self.learn(by_frontier(region, budget))

    def use_count(self, budget: Budget) -> None:
        """Call after `use_pairs`. Finds all that is certain."""
        self.learn(by_count(self.regions(budget), self.undecided, self.mines_left, budget))

    def find_all(self, budget: Budget) -> None:
        """Learns every cell that the numbers prove, and the total too if it is known."""
        self.use_pairs(budget)
        if self.mine_count is None:
            self.use_frontier(budget)
        else:
            self.use_count(budget)

    def search(self, wanted: Decided, budget: Budget) -> Decided:
        """Which wanted cells are safe, or mines, by the easiest technique that proves any."""
        for technique in (self.use_singles, self.use_pairs, self.use_frontier, self.use_count):
            technique(budget)
            found = Decided(self.safe & wanted.safe, self.mines & wanted.mines)
            if found.cells:
                break
        return found
