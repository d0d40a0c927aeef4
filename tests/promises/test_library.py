"""The library's page, kept as it was released. Release 1 documented no library."""

import doctest
from pathlib import Path

import fairmines
from fairmines import Game

HERE = Path(__file__).parent


def test_the_library_page_of_release_1_1_runs_as_it_stood():
    results = doctest.testfile(str(HERE / "v2/library.md"), False, encoding="utf-8")
    assert (results.failed, results.attempted) == (0, 17)


def test_what_that_page_lists_without_an_example_still_works():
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
