"""What a review says about speed: the 3BV by move, wasted clicks, and missed chords."""

import json
from dataclasses import astuple
from itertools import chain
from random import Random

import pytest

from fairmines import Game
from fairmines.coach.analysis import analyse
from fairmines.coach.review import review
from fairmines.coach.review.missed_chords import MissedChord, missed_chords_of
from fairmines.coach.review.turns import turns_of
from fairmines.coach.review.waste import Waste
from fairmines.engine.board import CLASSIC, DAILY
from fairmines.engine.budget import Budget
from fairmines.engine.grid import Grid
from fairmines.engine.rules import Move, apply_move, status_of
from tests.support import (
    ROOT,
    after,
    board,
    cells_of,
    chord,
    clear,
    flag,
    open_,
    question,
    random_rows,
)

WALL = board(
    ".....",
    ".....",
    ".*.*.",
    ".....",
    "*.*.*",
    start=(2, 0),
)  # fmt: skip
REST = [open_(x, y) for x, y in cells_of(WALL.layout.rows, ".") if y >= 2]


def waste(*moves):
    return review(WALL, [*moves, *REST], Budget()).waste


def test_every_kind_of_dead_click_is_counted_and_listed():
    dead = [open_(0, 0), open_(1, 2), chord(4, 1), chord(0, 0), chord(2, 4), flag(0, 0), flag(1, 2)]
    found = review(WALL, [open_(2, 0), flag(1, 2), *dead, *REST], Budget())
    assert found.waste == Waste([2, 3, 4, 5, 6, 7, 8], [1], [], [])
    assert (found.clicks, found.efficiency) == (19, 11 / 19)


def test_a_flag_is_unused_unless_a_chord_counts_it():
    assert waste(open_(2, 0), flag(1, 2), flag(3, 2), chord(0, 1)).unused_flags == [2]


def test_a_changed_mark_is_undone_and_so_is_the_click_that_takes_it_off():
    marks = [flag(1, 2), question(1, 2), clear(1, 2), flag(1, 2), chord(0, 1), clear(1, 2)]
    assert waste(open_(2, 0), *marks).undone == [1, 2, 3, 6]
    assert waste(flag(0, 0), open_(2, 0)).undone == [0]


def test_a_click_beside_an_opening_is_needless_unless_a_chord_was_made_there():
    assert waste(open_(0, 1), open_(4, 1), open_(2, 0)).needless == [0, 1]
    assert waste(open_(0, 1), flag(1, 2), chord(0, 1)).needless == []
    assert review(WALL, [open_(0, 1), open_(1, 2)], Budget()).waste.needless == []


def test_a_chord_is_missed_only_where_its_mines_were_certain():
    game = board(
        "......",
        "......",
        ".*..*.",
        "......",
        "*.*..*",
    )  # fmt: skip
    around = [open_(2, 2), open_(3, 2), open_(1, 3), open_(2, 3), open_(3, 3)]
    knowing = review(game, [open_(0, 0), *around, open_(0, 4)], Budget())
    assert knowing.missed_chords == [MissedChord(2, (2, 2), 2, [(1, 2)], [2, 3, 4, 5])]
    guessing = review(game, [*around, open_(0, 4)], Budget())
    assert guessing.missed_chords == []


def sloppy_game(rng, rules):
    """Mostly right moves beside what is open, with some of every mistake."""
    game = board(*random_rows(7, 6, rng.randint(4, 10), rng), rules=rules)
    layout, geometry = game.layout, game.layout.geometry
    grid, moves = Grid(geometry), []
    while status_of(game, grid) == "playing":
        edge = geometry.spread(grid.opened) & grid.closed
        choices = [
            ("open", edge & layout.safe or layout.safe, 30),
            ("flag", edge & layout.mines, 10),
            ("clear", grid.flags, 4),
            ("flag", geometry.cells, 2),
            ("open", geometry.cells, 1),
            ("chord", geometry.spread(grid.flags) & grid.opened, 10 * rules.chording),
            ("question", grid.closed, rules.question_marks),
        ]
        ((action, cells, _),) = rng.choices(choices, [each[2] * bool(each[1]) for each in choices])
        moves.append(Move(action, *rng.choice(geometry.list_cells(cells))))
        grid = apply_move(game, grid, moves[-1])
    return game, moves


def without(moves, dropped):
    return [move for index, move in enumerate(moves) if index not in dropped]


@pytest.mark.parametrize("rules", [CLASSIC, DAILY])
def test_the_3bv_of_each_move_is_true_and_a_game_still_wins_without_its_waste(rules):
    rng, kinds = Random(1), set()
    for _ in range(150):
        game, moves = sloppy_game(rng, rules)
        found, grid = review(game, moves, Budget()), Grid(game.layout.geometry)
        for move, judged in zip(moves, found.moves, strict=True):
            grid = apply_move(game, grid, move)
            assert judged.bbbv == game.layout.bbbv_cleared(grid.opened)
        wasted = list(chain(*astuple(found.waste)))
        assert len(wasted) == len(set(wasted))
        if not grid.exploded:
            assert status_of(game, after(game, *without(moves, wasted))) == "won"
            kinds |= {kind for kind, listed in enumerate(astuple(found.waste)) if listed}
        assert rules.chording or not found.missed_chords
    assert len(kinds) == 4


def with_chords(moves, chords):
    """The game as docs/speed.md says to play it."""
    instead = {index: [] for each in chords for index in each.replaces}
    for each in chords:
        instead[each.index] = [*(flag(*cell) for cell in each.flags), chord(*each.cell)]
    return [new for index, move in enumerate(moves) for new in instead.get(index, [move])]


def check_missed_chords(game, moves):
    """Returns how many there are in all."""
    found = review(game, moves, Budget())
    missed = missed_chords_of(game, turns_of(game, moves), Budget())
    saves = [each.saves for each in missed]
    assert saves == sorted(saves, reverse=True)
    assert (found.missed_chords, found.chords_would_save) == (missed[:3], sum(saves))
    mines = cells_of(game.layout.rows, "*")
    for each in found.missed_chords:
        x, y = each.cell
        certain = analyse(after(game, *moves[: each.index]), len(mines), Budget()).mines
        assert {(a, b) for a, b in mines if abs(a - x) < 2 and abs(b - y) < 2} <= set(certain)
    # A lost game is followed up to its fatal move.
    played = moves[:-1] if found.turning_point else moves
    opened = after(game, *played).opened
    for chords in [*([each] for each in missed), missed]:
        shorter = with_chords(played, chords)
        assert len(played) - len(shorter) == sum(each.saves for each in chords)
        reached = after(game, *shorter)
        assert not reached.exploded
        assert not opened & ~reached.opened
    return len(missed)


def test_missed_chords_could_be_known_and_give_a_game_that_much_shorter():
    rng = Random(2)
    counts = [check_missed_chords(*sloppy_game(rng, CLASSIC)) for _ in range(200)]
    assert sum(counts) > 100


def with_dead_clicks(rng, game, moves):
    """Adds chords and clears that do nothing where they stand."""
    grid, noisy = Grid(game.layout.geometry), []
    for move in moves:
        for _ in range(6):
            extra = Move(
                rng.choice(["chord", "chord", "clear"]), rng.randrange(7), rng.randrange(6)
            )
            if apply_move(game, grid, extra) == grid:
                noisy.append(extra)
        noisy.append(move)
        grid = apply_move(game, grid, move)
    return noisy


def test_a_click_that_had_no_effect_does_not_spoil_the_shorter_game():
    rng, count = Random(3), 0
    for _ in range(200):
        game, moves = sloppy_game(rng, CLASSIC)
        count += check_missed_chords(game, with_dead_clicks(rng, game, moves))
    assert count > 100


@pytest.mark.parametrize("case", json.loads((ROOT / "tests/cases/dead-clicks.json").read_text()))
def test_a_dead_chord_that_a_missed_chords_flags_would_wake_changes_no_ending(case):
    check_missed_chords(board(*case["layout"]), [Move(*move) for move in case["moves"]])


def test_chords_would_save_counts_the_whole_game():
    game = Game.deal("intermediate", seed=1)
    game.open_safe()
    found = game.review()
    assert found.chords_would_save > sum(each.saves for each in found.missed_chords) > 0
