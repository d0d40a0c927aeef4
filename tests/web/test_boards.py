"""Choosing a deal's level, first click, grade and seed, and an import's start."""

import pytest

from fairmines.engine.board import Size
from fairmines.engine.budget import Budget
from fairmines.engine.cell import Cell
from fairmines.engine.dealer import deal, rng_for
from fairmines.web.jobs.queue import QUICK_STEPS
from tests import oracle
from tests.servers import layout_of
from tests.support import mbf
from tests.web.calls import BINARY, EXPERT, opening, play, problem_of


def dealt(http, **request):
    return http.post("/v1/boards", json=EXPERT | request).raise_for_status().json()["board"]


def import_with(http, start):
    file = mbf(5, 5, [(0, 0)])
    return http.post("/v1/boards/import", params={"start": start}, content=file, headers=BINARY)


@pytest.mark.parametrize("grade", ["easy", "medium", "hard"])
def test_a_deal_has_the_chosen_grade(http, grade):
    board = dealt(http, height=20, mine_count=130, grade=grade)
    assert board["grade"] == oracle.grade(layout_of(board["id"]), (15, 8)) == grade


def test_a_deal_says_when_it_has_another_grade(http):
    board = dealt(http, width=5, height=5, mine_count=1, start={"x": 0, "y": 0}, grade="hard")
    assert (board["no_guess"], board["grade"]) == (True, "easy")


def test_a_seed_gives_the_same_layout_under_any_secret(server, http):
    def reveal(**request):
        board = dealt(http, **request)
        everything = [(x, y) for y in range(16) for x in range(30)]
        return board["id"], play(http, board["id"], opening(everything))["result"]["mines"]

    first_id, first = reveal(seed="")
    assert reveal(seed="2")[1] != first != reveal()[1]
    server.start(secret="another secret, of 32 characters or more")
    second_id, second = reveal(seed="")
    assert second == first
    assert second_id != first_id


def test_a_seeded_deal_is_the_same_when_it_starts_again_in_a_worker(http):
    budget = Budget()
    expected = deal(Size(30, 16, 99), Cell(15, 8), rng_for("slow"), budget, grade="easy")
    assert Budget().steps - budget.steps > QUICK_STEPS
    assert layout_of(dealt(http, seed="slow", grade="easy")["id"]) == expected.layout.rows


@pytest.mark.parametrize(
    ("fields", "status", "code", "cause"),
    [
        ({"grade": "hard", "no_guess": False}, 422, "bad-grade", "no_guess"),
        ({"grade": "fiendish"}, 400, "invalid-request", "grade"),
        ({"seed": "é" * 101}, 400, "invalid-request", "100"),
        ({"first_click": "safe"}, 400, "invalid-request", "no_guess"),
        ({"seed": 7}, 400, "invalid-request", "seed"),
    ],
)
def test_a_bad_option_is_refused(http, fields, status, code, cause):
    answer = http.post("/v1/boards", json=EXPERT | fields)
    assert cause in problem_of(answer, status, code)["detail"]


@pytest.mark.parametrize(("x", "y", "grade"), [(4, 3, "easy"), (1, 1, "hard")])
def test_an_import_keeps_its_start_and_is_graded_from_there(http, x, y, grade):
    board = import_with(http, f"{x},{y}").json()
    assert (board["start"], board["grade"]) == ({"x": x, "y": y}, grade)
    assert http.get(f"/v1/boards/{board['id']}").json() == board


@pytest.mark.parametrize(
    ("start", "status", "code"),
    [
        ("0,0", 422, "move-not-allowed"),
        ("5,0", 422, "outside-board"),
        ("0,-1", 422, "outside-board"),
        *((text, 400, "invalid-request") for text in ["", "3", "3,4,5", "a,b", "1," + "9" * 5000]),
    ],
    ids=lambda value: str(value)[:16],
)
def test_a_bad_start_is_refused(http, start, status, code):
    problem_of(import_with(http, start), status, code)


def test_a_level_stands_for_its_three_sizes(http):
    start = {"start": {"x": 4, "y": 4}, "seed": "same"}
    for level in http.get("/v1/levels").json()["levels"]:
        by_name = http.post("/v1/boards", json=start | {"level": level.pop("name")})
        assert (
            by_name.raise_for_status().json() == http.post("/v1/boards", json=start | level).json()
        )


@pytest.mark.parametrize(
    "size",
    [{}, {"width": 9, "height": 9}, {"level": "expert", "mine_count": 50}, {"level": "nightmare"}],
)
def test_a_deal_needs_a_level_or_a_whole_size_but_not_both(http, size):
    answer = http.post("/v1/boards", json=size | {"start": {"x": 0, "y": 0}})
    assert "level" in problem_of(answer, 400, "invalid-request")["detail"]


def test_a_safe_first_click_keeps_only_its_own_cell_clear(http):
    def first_number(first_click, seed):
        request = {"no_guess": False, "first_click": first_click, "seed": str(seed)}
        return http.post("/v1/boards", json=EXPERT | request).json()["position"]["grid"][8][15]

    assert {first_number("opening", seed) for seed in range(10)} == {"0"}
    assert {"1", "2"} <= {first_number("safe", seed) for seed in range(10)} <= set("012345678")
