"""`start`, `near` and `about`, flags that cannot be right, and numbers that clash."""

import random
from itertools import product

import pytest

from fairmines.coach.analysis import analyse
from fairmines.engine.budget import Budget
from fairmines.engine.cell import Cell
from fairmines.engine.errors import BadGrid, ImpossiblePosition, OutsideBoard
from fairmines.engine.grid import Grid
from tests import oracle
from tests.coach.checker import check_hint, check_proof
from tests.support import case_file, cases, cells_of

LONG = case_file("long-hint")


def analysed(rows, mine_count, **asked):
    return analyse(Grid.parse(rows), mine_count, Budget(), **asked)


def marked(rows, cells, symbol):
    cells = set(map(tuple, cells))
    return [
        "".join(symbol if (x, y) in cells else old for x, old in enumerate(row))
        for y, row in enumerate(rows)
    ]


def small_positions(count, lies=0.0):
    rng = random.Random(1)
    for _ in range(count):
        rows = ["." * rng.randint(2, 6)] * rng.randint(1, 4)
        cells = cells_of(rows, ".")
        mines = set(rng.sample(cells, rng.randint(1, min(5, len(cells) // 2))))
        for cell in cells:
            if cell not in mines and rng.random() < 0.55:
                number = len(mines.intersection(oracle.neighbours(rows, *cell)))
                rows = marked(rows, [cell], str(number + (rng.random() < lies)))
            elif rng.random() < (0.5 if cell in mines else 0.1):
                rows = marked(rows, [cell], "F")
        yield rows, len(mines)


def check_example(rows, mine_count, about):
    mines = set(map(tuple, about.example))
    assert len(about.example) == len(mines) == mine_count
    assert tuple(about.cell) in mines <= set(cells_of(rows, ".F?"))
    for x, y in cells_of(rows, oracle.DIGITS):
        assert len(mines.intersection(oracle.neighbours(rows, x, y))) == int(rows[y][x])


def test_every_closed_cell_gets_its_proof_or_an_example():
    verdicts = set()
    for rows, mine_count in small_positions(150):
        for cell, risk in oracle.brute_force_odds(rows, mine_count).items():
            about = analysed(rows, mine_count, about=Cell(*cell)).about
            verdicts.add(about.verdict)
            assert (about.cell, about.risk) == (Cell(*cell), pytest.approx(risk))
            assert about.verdict == {0: "safe", 1: "mine"}.get(risk, "uncertain")
            if about.verdict == "uncertain":
                assert about.steps == []
                check_example(rows, mine_count, about)
            else:
                assert about.example is None
                check_proof(rows, mine_count, about.cell, about.steps, risk == 1)
    assert verdicts == {"safe", "mine", "uncertain"}


def test_examples_fit_real_positions():
    checked = 0
    for case in cases("positions"):
        rows, odds = case["grid"], case["odds"]
        for x, y in cells_of(rows, ".")[::25] if odds else []:
            if 0 < odds[y][x] < 1:
                checked += 1
                about = analysed(rows, case["mine_count"], about=Cell(x, y)).about
                check_example(rows, case["mine_count"], about)
    assert checked > 50


def test_an_example_agrees_with_the_flags_where_it_can():
    about = analysed([".1F.1....F."], 3, about=Cell(3, 0)).about
    assert about.example == [Cell(2, 0), Cell(3, 0), Cell(9, 0)]


def test_a_pair_is_not_told_once_one_of_its_numbers_is_complete():
    rows = ["....22.", "......1", ".2.3..2", "......1"]
    about = analysed(rows, 5, about=Cell(0, 0)).about
    check_proof(rows, 5, about.cell, about.steps)


def test_past_the_work_limit_a_cell_is_unknown_and_there_is_no_best_guess():
    case = cases("heavy")[0]
    grid, mine_count = Grid.parse(case["grid"]), case["mine_count"]
    plain = analyse(grid, mine_count, Budget(300_000))
    cell = next(
        c for c in grid.geometry.list_cells(grid.closed) if c not in plain.safe + plain.mines
    )
    asked = analyse(grid, mine_count, Budget(300_000), about=cell, best_guess=True)
    assert (asked.about.verdict, asked.about.risk, asked.about.example) == ("unknown", None, None)
    assert (asked.hint, asked.best_guess) == (plain.hint, None)


def test_the_best_guess_comes_only_when_asked_and_needed_and_never_spoils_the_rest():
    rows = ["2....", ".....", "....."]
    assert analysed(rows, 3).best_guess is None
    assert analysed(rows, 3, best_guess=True, start=Cell(4, 2)).best_guess is None
    found = analysed(rows, 3, best_guess=True)
    assert found.best_guess.risk == found.odds[found.best_guess.cell.y][found.best_guess.cell.x]
    for steps in range(0, 3000, 50):
        plain = analyse(Grid.parse(rows), 3, Budget(steps))
        asked = analyse(Grid.parse(rows), 3, Budget(steps), best_guess=True)
        assert (asked.exact, asked.odds, asked.hint) == (plain.exact, plain.odds, plain.hint)


def test_a_closed_start_is_the_hint_even_under_a_flag():
    found = analysed(["0..F."], 1, start=Cell(3, 0), about=Cell(3, 0))
    assert (found.hint.cell, found.hint.proven, found.hint.steps) == (Cell(3, 0), True, [])
    assert (found.about.verdict, found.about.steps) == ("safe", [])
    assert (found.odds, found.wrong_flags) == ([[None, 0, 0.5, 0, 0.5]], [Cell(3, 0)])


def test_a_proof_may_rest_on_the_start_and_an_open_start_changes_nothing():
    about = analysed([".1.."], 2, start=Cell(0, 0), about=Cell(2, 0)).about
    assert [step.reason.kind for step in about.steps] == ["full-after-safe"]
    assert analysed([".1.."], 1, start=Cell(1, 0)) == analysed([".1.."], 1)


@pytest.mark.parametrize(
    ("rows", "mine_count"),
    [
        ([".0" + "." * 5 + "0."], 1),
        (["11.....11", "........."], 3),
        (["2...2.......2...2", "..2...........2.."], 10),
        ([".....1....."], 1),
        (["...........", ".....5.....", "..........."], 6),
    ],
    ids=["single", "pair", "frontier", "count", "guess"],
)
def test_near_picks_among_equals(rows, mine_count):
    width = len(rows[0])
    left, right = (analysed(rows, mine_count, near=Cell(x, 0)).hint for x in (0, width - 1))
    assert left.cell.x == width - 1 - right.cell.x < width // 2
    check_hint(rows, mine_count, right)


def test_near_looks_past_the_first_candidates_but_never_takes_a_longer_proof():
    assert analysed(["0." * 25, "." * 50, "." * 50, "0." * 25], 0, near=Cell(49, 3)).hint.cell == (
        Cell(49, 3)
    )
    assert analysed(["0.....1.1"], 2, near=Cell(8, 0)).hint.cell == Cell(1, 0)


def test_steps_that_only_confirm_flags_do_not_make_a_proof_longer():
    assert analysed(["1.1......1F1"], 3).hint.cell == Cell(8, 0)


@pytest.mark.parametrize(
    ("rows", "mine_count"),
    [
        (["0F....1.1"], 2),
        (["11F....11", "..F......"], 3),
        (["2.F.2.......2...2", "..2...........2.."], 10),
        (["F.1.F."], 1),
    ],
    ids=["single", "pair", "frontier", "count"],
)
def test_the_hint_prefers_a_cell_with_no_flag(rows, mine_count):
    hint = analysed(rows, mine_count, near=Cell(0, 0)).hint
    assert rows[hint.cell.y][hint.cell.x] == "."
    check_hint(rows, mine_count, hint)


def test_too_many_flags_are_reported_and_not_refused():
    found = analysed(["F1F.", "..F2"], 2)
    assert (found.overflagged, found.extra_flags, found.exact) == ([Cell(1, 0)], 1, True)
    found = analysed(["F1..", "...2"], 2)
    assert (found.overflagged, found.extra_flags) == ([], 0)


@pytest.mark.parametrize(
    ("unflagged", "kinds"),
    [
        (99, ["run"]),
        (40, ["run-of-flags", "run"]),
        (1, ["run-of-flags", "full"]),
        (0, ["run-of-flags"]),
    ],
)
def test_a_count_over_a_whole_board_is_told_in_a_few_steps(unflagged, kinds):
    rows = marked(LONG["grid"], analysed(LONG["grid"], 99).mines[unflagged:], "F")
    hint = analysed(rows, 99).hint
    check_hint(rows, 99, hint)
    assert [step.reason.kind for step in hint.steps] == [*kinds, "count-all-found"]
    assert f"the counter shows {unflagged}" in hint.steps[-1].text


def test_a_count_gives_the_counters_figure_once_the_certain_mines_are_flagged():
    checked = 0
    for rows, mine_count in small_positions(1500):
        rows = marked(rows, cells_of(rows, "F"), ".")
        mines = analysed(rows, mine_count).mines
        hint = analysed(marked(rows, mines, "F"), mine_count).hint
        if mines and hint and hint.steps and hint.steps[-1].technique == "count":
            checked += 1
            assert f"the counter shows {mine_count - len(mines)} left." in hint.steps[-1].text
    assert checked > 20


def test_cells_that_cannot_be_asked_about_are_refused():
    for field in ("start", "near", "about"):
        with pytest.raises(OutsideBoard):
            analysed(["1."], 1, **{field: Cell(-1, 0)})
    with pytest.raises(BadGrid, match=r"\(0, 0\) is open"):
        analysed(["1."], 1, about=Cell(0, 0))


def refusal(rows, mine_count, **asked):
    with pytest.raises(ImpossiblePosition) as raised:
        analysed(rows, mine_count, **asked)
    return raised.value


def can_all_be_met(rows, numbers):
    around = {number: set(oracle.neighbours(rows, *number)) for number in numbers}
    closed = [
        cell for cell in cells_of(rows, ".F") if any(cell in each for each in around.values())
    ]
    return any(
        all(
            sum(mine for cell, mine in zip(closed, mines, strict=True) if cell in cells)
            == int(rows[y][x])
            for (x, y), cells in around.items()
        )
        for mines in product((0, 1), repeat=len(closed))
    )


def test_the_numbers_named_clash_and_none_can_be_left_out():
    sizes = set()
    for rows, mine_count in small_positions(300, lies=0.12):
        if oracle.brute_force_odds(rows, mine_count) is None:
            numbers = set(map(tuple, refusal(rows, mine_count).cells))
            sizes.add(len(numbers))
            assert can_all_be_met(rows, numbers or cells_of(rows, oracle.DIGITS)) == (not numbers)
            assert all(can_all_be_met(rows, numbers - {number}) for number in numbers)
    assert sizes >= {0, 1, 2, 3}


def test_a_clash_is_put_into_words():
    assert str(refusal(["03...", "....."], 4)) == (
        "The numbers contradict each other: no arrangement of mines fits the 0 at (0, 0) and "
        "the 3 at (1, 0) at once."
    )
    assert str(refusal(["1.", "4."], 2)) == (
        "There are too few closed cells around the 4 at (0, 1) for its mines."
    )
    assert str(refusal(["1.."], 1, start=Cell(1, 0))).endswith(", with the start safe.")


def test_a_slip_in_a_large_position_is_found_close_by_within_any_budget():
    rows = marked(LONG["grid"], [(16, 8)], "3")
    numbers = refusal(rows, 99).cells
    assert Cell(16, 8) in numbers
    assert len(numbers) <= 4
    for steps in (10_000, 20_000, 40_000):
        with pytest.raises(ImpossiblePosition) as raised:
            analyse(Grid.parse(rows), 99, Budget(steps))
        assert Cell(16, 8) in raised.value.cells
        assert len(str(raised.value)) < 300
