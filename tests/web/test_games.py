import pytest

from tests import oracle
from tests.servers import DAY, layout_of
from tests.support import cases, cells_of
from tests.web.calls import EXPERT, import_layout, move, play, winning_moves


def test_the_daily_board_comes_with_its_allowance(server, http):
    server.start(reveal_safe=3, flag_mine=0)
    daily = http.get("/v1/daily").json()
    assert daily.pop("now").startswith("2026-03-04T12:00")
    assert daily == {
        "date": DAY,
        "next_at": "2026-03-05T00:00:00Z",
        "helpers": {"reveal_safe": 3, "flag_mine": 0},
        "board": {
            "id": DAY,
            "kind": "daily",
            "width": 9,
            "height": 9,
            "mine_count": 10,
            "start": {"x": 4, "y": 4},
            "no_guess": True,
            "grade": "medium",
            "rules": {"chording": False, "question_marks": False, "flags_stop_cascade": True},
        },
    }
    assert http.get(f"/v1/boards/{DAY}").json() == daily["board"]


def test_the_mines_are_shown_when_a_round_ends_and_not_before(http):
    (case,) = [case for case in cases("daily") if case["date"] == DAY]
    mines = [{"x": x, "y": y} for x, y in cells_of(case["layout"], "*")]
    begun = play(http, DAY, [move("open", 4, 4), move("flag", 5, 1)])
    assert begun | {"grid": None, "opened": None} == {
        "status": "playing",
        "grid": None,
        "opened": None,
        "safe_count": 71,
        "mines_left": 9,
        "applied": 2,
        "result": None,
    }
    won = play(http, DAY, winning_moves(DAY), begun["grid"])
    assert (won["status"], won["opened"]) == ("won", 71)
    assert won["result"] == {"mines": mines, "bbbv": case["bbbv"]}
    lost = play(http, DAY, [move("open", 6, 1), move("open", 0, 0)], begun["grid"])
    assert (lost["status"], lost["applied"], lost["result"]) == ("lost", 1, won["result"])
    assert play(http, DAY, [move("open", 0, 0)], lost["grid"]) == lost | {"applied": 0}


def test_mines_left_goes_below_zero(http):
    flags = [move("flag", x, y) for x in range(6) for y in range(2)]
    assert play(http, DAY, flags)["mines_left"] == -2


def test_the_helpers_alone_finish_a_round(http):
    given = http.post(f"/v1/boards/{DAY}/helpers/reveal-safe").json()
    assert (given["cell"], given["steps"]) == ({"x": 4, "y": 4}, [])
    body = {"grid": given["position"]["grid"]}
    flagged = http.post(f"/v1/boards/{DAY}/helpers/flag-mine", json=body).json()
    assert layout_of(DAY)[flagged["cell"]["y"]][flagged["cell"]["x"]] == "*"
    assert flagged["position"]["mines_left"] == 9
    while given["position"]["status"] == "playing":
        body = {"grid": given["position"]["grid"]}
        given = http.post(f"/v1/boards/{DAY}/helpers/reveal-safe", json=body).json()
        assert given["cell"] in given["steps"][-1]["safe"]
    assert given["position"]["status"] == "won"


def test_every_level_is_dealt_with_its_start_open(http):
    levels = http.get("/v1/levels").json()["levels"]
    assert [level.pop("name") for level in levels] == ["beginner", "intermediate", "expert"]
    for level in levels:
        answer = http.post("/v1/boards", json=level | {"start": {"x": 0, "y": 8}})
        assert answer.status_code == 201
        board, position = answer.json()["board"], answer.json()["position"]
        assert board.items() >= (level | {"kind": "classic", "no_guess": True}).items()
        assert position["grid"][8][0] == "0"
        assert http.get(f"/v1/boards/{board['id']}").json() == board
        assert play(http, board["id"], winning_moves(board["id"]))["status"] == "won"


@pytest.mark.usefixtures("dealing_runs_out")
@pytest.mark.parametrize("change", [{"no_guess": False}, {"mine_count": 200}])
def test_a_random_board_says_so(http, change):
    board = http.post("/v1/boards", json=EXPERT | change).json()["board"]
    assert (board["no_guess"], board["grade"]) == (False, None)


@pytest.mark.parametrize(("width", "height", "mines"), [(5, 5, 16), (50, 30, 1400)])
def test_the_densest_boards_are_dealt_and_true_to_their_word(http, width, height, mines):
    size = {"width": width, "height": height, "mine_count": mines}
    board = http.post("/v1/boards", json=size | {"start": {"x": 2, "y": 2}}).json()["board"]
    assert board["no_guess"]
    assert oracle.grade(layout_of(board["id"]), (2, 2)) == board["grade"]


def test_an_imported_board_is_analysed_lost_and_reviewed(http):
    board = import_layout(http, ".....", ".....", ".....", ".*.*.", "..*..")
    assert (board["start"], board["kind"]) == ({"x": 0, "y": 0}, "classic")
    moves = [move("open", 0, 0), move("open", 1, 3)]
    grid = play(http, board["id"], moves[:1])["grid"]
    analysis = http.post("/v1/analysis", json={"grid": grid, "mine_count": 3}).json()
    assert analysis["odds"][2:] == [[None] * 5, [0, 1, 0, 1, 0], [0.2] * 5]
    assert "1-2-1" in analysis["hint"]["steps"][0]["text"]
    review = http.post(f"/v1/boards/{board['id']}/review", json={"moves": moves}).json()
    assert [each["verdict"] for each in review["moves"]] == ["proven", "avoidable-guess"]
    assert review["turning_point"] == {"index": 1, "grid": grid, "hint": analysis["hint"]}
