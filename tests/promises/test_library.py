"""The library's page, kept as it was released. Release 1 documented no library."""

import doctest
from dataclasses import asdict
from pathlib import Path

import pytest

import fairmines
from fairmines import Game
from tests.support import ROOT

HERE = Path(__file__).parent


@pytest.mark.parametrize(
    ("folder", "examples"), [("v2", 17), ("v3", 21), ("v4", 30)], ids=["1.1", "1.2", "1.3"]
)
def test_the_library_page_of_each_release_runs_as_it_stood(folder, examples, monkeypatch):
    monkeypatch.chdir(ROOT)
    results = doctest.testfile(str(HERE / folder / "library.md"), False, encoding="utf-8")
    assert (results.failed, results.attempted) == (0, examples)


def test_what_the_page_of_release_1_1_lists_without_an_example_still_works():
    game = Game.deal((9, 9, 10), start=(4, 4), no_guess=True, grade="easy", seed="1")
    facts = game.width, game.height, game.mine_count, game.start, game.grade, game.no_guess
    assert facts == (9, 9, 10, (4, 4), "easy", True)

    game = Game.from_layout(["*...*", ".....", "....."], start=(1, 0))
    asked = {"near": (0, 0), "about": (0, 0), "best_guess": True, "lang": "de"}
    assert game.analyse(**asked) == fairmines.analyse(game.grid, 2, start=(1, 0), **asked)
    assert game.question(0, 0) == game.clear(0, 0) == game.flag(0, 0) == "playing"
    assert (game.mines_left, game.result, game.copy()) == (1, None, game)
    assert game.chord(1, 0) == game.status == "won"
    assert (game.result.mines, game.result.bbbv) == ([(0, 0), (4, 0)], 1)
    assert len(game.review(lang="de").moves) == len(game.moves) == 5


def test_what_the_page_of_release_1_2_adds_without_an_example_still_works():
    game = Game.deal("expert", start=(0, 0), no_guess=False, first_click="safe", seed=1)
    assert (game.status, game.no_guess) == ("playing", False)

    game = Game.from_layout("* . . . *\n. . . . .\n. . . . .", start=(2, 2))
    review = game.review(par=True)
    assert (review.par.clicks, review.missed_chords, review.waste.no_effect) == (1, [], [])
    assert review == game.review(par=True)
    assert asdict(review)["par"]["moves"] == [{"action": "open", "x": 2, "y": 0}]

    [cell] = fairmines.analyse("1H", 1).mines
    assert (tuple(cell), cell[0], cell < (2, 0)) == ((1, 0), 1, True)
    assert asdict(fairmines.analyse("1H", 1))["mines"] == [{"x": 1, "y": 0}]
    assert len(fairmines.puzzles(count=20, seed=1, lang="de")) == 20
