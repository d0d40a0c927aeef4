"""Par through the API, and reviews with no board id."""

from dataclasses import asdict

import pytest

import fairmines
from fairmines.engine.board import CLASSIC
from fairmines.web.sealing import Sealer
from tests.support import SECRET, board, case_file, cells_of
from tests.web.calls import move, opening, play, problem_of

EXPERT = case_file("par")[0]
ROWS = [".....", ".....", ".....", ".*.*.", "..*.."]
WON = opening(cells_of(ROWS, "."))


def review(http, **body):
    return http.post("/v1/review", json={"layout": ROWS, "moves": WON} | body)


def test_par_wins_through_the_api_and_is_the_librarys(http):
    rows = EXPERT["layout"]
    board_id = Sealer(SECRET).seal(board(*rows, rules=CLASSIC))
    game = fairmines.Game.from_layout(rows)
    game.open(*cells_of(rows, "*")[0])
    body = {"moves": [each._asdict() for each in game.moves], "par": True}
    answer = http.post(f"/v1/boards/{board_id}/review", json=body).json()
    assert answer == asdict(game.review(par=True)) == review(http, layout=rows, **body).json()
    assert str(game.review(par=True)).count(f"par: {EXPERT['deep_chain']} clicks") == 1
    position = play(http, board_id, answer["par"]["moves"])
    assert (position["status"], position["applied"]) == ("won", answer["par"]["clicks"])


def test_par_is_given_only_when_asked_and_only_for_a_finished_game(http):
    assert review(http).json()["par"] is None
    unfinished = {"moves": [move("flag", 0, 0)], "par": True}
    problem_of(http.post("/v1/boards/2026-03-04/review", json=unfinished), 409, "game-not-over")


def test_a_layout_is_reviewed_under_its_own_rules_and_from_its_start(http):
    assert review(http).json()["moves"][0]["verdict"] == "forced-guess"
    assert review(http, start={"x": 0, "y": 0}).json()["moves"][0]["verdict"] == "proven"
    flagged = [move("flag", 4, 0), *WON]
    assert review(http, moves=flagged).json()["waste"]["undone"] == [0]
    problem_of(review(http, moves=flagged, kind="daily"), 409, "game-not-over")
    daily = review(http, kind="daily", par=True).json()
    assert daily["par"]["clicks"] == daily["bbbv"]


@pytest.mark.parametrize(
    ("body", "status", "code"),
    [
        ({"layout": ["..", "*"]}, 422, "bad-grid"),
        ({"layout": [".1", "*."]}, 422, "bad-grid"),
        ({"layout": ["**"]}, 422, "bad-grid"),
        ({"layout": ["." * 51]}, 400, "invalid-request"),
        ({"start": {"x": 1, "y": 3}}, 422, "move-not-allowed"),
        ({"start": {"x": -1, "y": 0}}, 422, "outside-board"),
        ({"moves": [move("chord", 0, 0)], "kind": "daily"}, 422, "move-not-allowed"),
    ],
)
def test_a_bad_layout_or_start_is_refused(http, body, status, code):
    problem_of(review(http, **body), status, code)
