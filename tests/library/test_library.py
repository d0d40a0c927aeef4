import copy
import doctest
import json
import pickle
import subprocess
import sys
from dataclasses import asdict

import pytest

import fairmines
from fairmines import Cell, Game, Move, Refusal
from fairmines.coach.wording import languages
from tests.support import ROOT

LAYOUT = ["*...*", ".....", "....."]


def test_the_guide_runs_as_it_stands(monkeypatch):
    monkeypatch.chdir(ROOT)
    results = doctest.testfile(str(ROOT / "docs/library.md"), False, encoding="utf-8")
    assert results.failed == 0
    assert results.attempted > 10


def test_importing_it_loads_no_server_and_no_other_package():
    script = "import sys, fairmines; print(*sys.modules)"
    # -S hides every installed package.
    loaded = subprocess.check_output([sys.executable, "-S", "-c", script], cwd=ROOT / "api").split()
    parts = {name.split(b".")[1] for name in loaded if name.startswith(b"fairmines.")}
    assert parts == {b"engine", b"coach", b"library", b"pictures"}


def test_moves_change_the_grid_and_end_with_the_game():
    game = Game.from_layout(LAYOUT)
    assert (game.grid, game.start, game.no_guess) == (["....."] * 3, None, False)
    assert game.open(1, 0) == game.flag(0, 0) == game.question(4, 0) == "playing"
    assert (str(game), game.mines_left, game.result) == ("F1..?\n.....\n.....", 1, None)
    game.clear(4, 0)
    assert game.chord(1, 0) == "won"
    assert game.grid == ["F101.", "11011", "00000"]
    assert game.result == fairmines.Result([Cell(0, 0), Cell(4, 0)], bbbv=1)
    assert game.open(4, 0) == "won"
    assert game.moves[-1] == Move("chord", 1, 0)


def test_a_loss_is_reviewed():
    game = Game.from_layout(LAYOUT)
    game.open(1, 0)
    assert game.open(0, 0) == "lost"
    assert game.review().turning_point.grid == [".1...", ".....", "....."]
    assert str(game.review()).splitlines()[-1] == "lost at moves[1]: forced-guess"


def test_open_safe_stops_where_the_analysis_has_no_safe_cell_and_ignores_wrong_flags():
    stuck = 0
    for seed in range(12):
        game = Game.deal("intermediate", no_guess=False, seed=seed)
        slow = game.copy()
        game.flag(*game.analyse().hint.cell)
        while slow.status == "playing" and (safe := slow.analyse().safe):
            for cell in safe:
                slow.open(*cell)
        stuck += game.open_safe() == "playing"
        assert [row.replace("F", ".") for row in game.grid] == slow.grid
    assert 0 < stuck < 12


def test_no_result_lets_its_holder_change_a_game():
    game = Game.deal("beginner", seed=1)
    game.open_safe()
    twin = pickle.loads(pickle.dumps(game))
    for cell in game.start, game.result.mines[0]:
        with pytest.raises(AttributeError):
            cell.x = 0
    for held in game.grid, game.moves, game.result.mines, game.review().moves[0].opened:
        held.clear()
    assert (game, game.grid, game.result) == (twin, twin.grid, twin.result)
    assert game.review() == twin.review()


def test_a_seed_may_be_any_whole_number():
    class NumpyInteger:
        def __index__(self):
            return 3

    assert Game.deal("beginner", seed=NumpyInteger()) == Game.deal("beginner", seed=3)
    assert fairmines.puzzles(seed=NumpyInteger(), count=1) == fairmines.puzzles(seed="3", count=1)


def test_a_safe_first_click_may_show_a_number():
    games = [
        Game.deal(start=(0, 0), no_guess=False, first_click="safe", seed=seed) for seed in range(20)
    ]
    assert {game.status for game in games} == {"playing"}
    assert {game.grid[0][0] for game in games} >= {"0", "1"}


def test_a_game_too_long_to_review_is_refused():
    game = Game.deal((50, 30, 300), no_guess=False, seed=1)
    mine = game.analyse().mines[0]
    # As if played, which would take seconds.
    game._moves += [Move("clear", *mine)] * 150_000
    game.open(*mine)
    with pytest.raises(Refusal, match="150,002 moves is too long"):
        game.review()


def test_a_start_is_safe_by_rule():
    found = fairmines.analyse([".1.."], 2, start=(0, 0))
    assert (found.hint.cell, found.hint.steps, sorted(found.mines)) == (
        (0, 0),
        [],
        [(2, 0), (3, 0)],
    )
    assert fairmines.analyse([".1.."], 2).safe == []


@pytest.mark.parametrize(
    ("text", "mine_count"),
    [
        ("5x3x4\n11211\nHFHHH\nHHHHH\n", None),
        ("\ufeff5x3x4\r\n11211\r\nHFHHH\r\nHHHHH\r\n\r\n", 4),
        (["5x3x4\n", "11211\n", "HFHHH\n", "HHHHH\n"], None),
        ("\n    11211\n    .F...\n    .....\n", 4),
        ("1 1 2 1 1\n. F . . .\n. . . . .", 4),
        (["1\t1\t2\t1\t1", ".  F  .  .  .", "....."], 4),
    ],
)
def test_a_position_is_read_as_people_write_it(text, mine_count):
    assert fairmines.analyse(text, mine_count) == fairmines.analyse(["11211", ".F...", "....."], 4)


def test_a_layout_may_have_spaces_between_its_cells():
    assert Game.from_layout("* . . . *\n. . . . .\n. . . . .") == Game.from_layout(LAYOUT)


def test_puzzles_are_the_apis(http):
    asked = {"theme": "1-2", "seed": "é", "count": 2, "lang": "de"}
    served = http.get("/v1/puzzles", params=asked).json()["puzzles"]
    assert served == [asdict(puzzle) for puzzle in fairmines.puzzles(**asked)]


def test_games_and_results_compare_by_value():
    game = Game.deal("beginner", seed="7")
    assert game == Game.deal((9, 9, 10), start=Cell(4, 4), seed=7)
    assert game != Game.deal("beginner", seed="8")
    assert Game.deal() != Game.deal()
    for twin in (game.copy(), copy.copy(game), pickle.loads(pickle.dumps(game))):
        assert twin == game
        assert twin.analyse() == game.analyse() == fairmines.analyse(str(game), 10)
        twin.open_safe()
        assert (twin.status, game.status) == ("won", "playing")
        assert twin != game


@pytest.mark.parametrize("lang", languages().values())
def test_a_deal_an_analysis_and_a_review_are_the_apis(http, lang):
    def post(path, body):
        return http.post(f"/v1/{path}?lang={lang}", json=body).json()

    def as_json(result):
        return json.loads(json.dumps(asdict(result)))

    game = Game.deal("beginner", start=(1, 2), grade="medium", seed="é")
    size = {"width": 9, "height": 9, "mine_count": 10}
    asked = size | {"start": {"x": 1, "y": 2}, "grade": "medium", "seed": "é"}
    dealt = http.post("/v1/boards", json=asked).json()
    assert (dealt["position"]["grid"], game.grade) == (game.grid, "medium")

    mine = game.analyse().mines[0]
    asked = {"grid": game.grid, "mine_count": 10, "about": asdict(mine), "near": {"x": 8, "y": 8}}
    assert post("analysis", asked) == as_json(game.analyse(about=mine, near=(8, 8), lang=lang))

    game.open(*mine)
    moves = {"moves": [move._asdict() for move in game.moves]}
    assert post(f"boards/{dealt['board']['id']}/review", moves) == as_json(game.review(lang=lang))


@pytest.mark.parametrize(
    ("call", "code", "words"),
    [
        (lambda: Game.deal("Expert"), "invalid-request", "beginner, intermediate, expert"),
        (lambda: Game.deal((9, 9)), "invalid-request", "(width, height, mine_count)"),
        (lambda: Game.deal((10**6, 9, 10)), "invalid-request", "5 to 50 wide"),
        (lambda: Game.deal((9, 9, -1)), "invalid-request", "at least one mine"),
        (lambda: Game.deal((9, 9, 80)), "too-many-mines", "at most 72"),
        (lambda: Game.deal(start=(30, 0)), "outside-board", "(30, 0)"),
        (lambda: Game.deal(start="33"), "invalid-request", "`start`"),
        (lambda: Game.deal(grade="evil"), "bad-grade", "easy, medium or hard"),
        (lambda: Game.deal(grade=["hard"]), "invalid-request", "`grade`"),
        (lambda: Game("expert"), "invalid-request", "`Game.deal`"),
        (lambda: Game.deal().analyse(lang=None), "invalid-request", "`lang`"),
        (lambda: Game.deal(seed=object()), "invalid-request", "`seed`"),
        (lambda: Game.from_layout(["*1"]), "bad-grid", "`*` for each mine"),
        (lambda: Game.from_layout(LAYOUT, start=(0, 0)), "move-not-allowed", "is a mine"),
        (lambda: Game.from_layout(LAYOUT).open(1.5, 0), "invalid-request", "`x`"),
        (lambda: Game.from_layout(LAYOUT).flag(-1, 0), "outside-board", "(-1, 0)"),
        (lambda: Game.from_layout(LAYOUT).review(), "game-not-over", "still being played"),
        (lambda: Game.from_layout(LAYOUT, start=(2, 2)).analyse(), "game-over", "is won"),
        (lambda: Game.deal(first_click="safe"), "invalid-request", "`no_guess` false"),
        (lambda: Game.deal(first_click=["safe"]), "invalid-request", "opening or safe"),
        (lambda: fairmines.puzzles("2-2"), "invalid-request", "single, 1-1"),
        (lambda: fairmines.puzzles(count=21), "invalid-request", "1 to 20"),
        (lambda: fairmines.analyse("1.", 1, cut=["top"]), "invalid-request", "not both"),
        (lambda: fairmines.analyse("1.", cut="top"), "invalid-request", "list of sides"),
        (lambda: fairmines.analyse("1.", cut=["up"]), "invalid-request", "list of sides"),
        (lambda: fairmines.analyse("2x1x1\n1H", 2), "invalid-request", "the text says 1"),
        (lambda: fairmines.analyse("2x2x1\n1H"), "bad-grid", "says 2×2"),
        (lambda: fairmines.analyse("3x1x1\n.1H"), "bad-grid", "Both `H` and `.`"),
        (lambda: fairmines.analyse("1.. ...", 1), "bad-grid", "spaced unevenly"),
        (lambda: fairmines.analyse("1\t\t.\t.", 1), "bad-grid", "spaced unevenly"),
        (lambda: fairmines.analyse([], 1), "bad-grid", "one or more rows"),
        (lambda: fairmines.analyse([["1", "."]], 1), "bad-grid", "list of strings"),
        (lambda: fairmines.analyse(["1#"], 1), "bad-grid", "only the characters"),
        (lambda: fairmines.analyse(["." * 51], 1), "bad-grid", "50×30"),
        (lambda: fairmines.analyse(["1."], -1), "invalid-request", "`mine_count`"),
        (lambda: fairmines.analyse(["1."], 2), "impossible-position", "mine_count"),
        (lambda: fairmines.analyse(["1."], 1, about=(0, 0)), "bad-grid", "closed cell"),
    ],
)
def test_bad_input_is_refused_with_its_cause(call, code, words):
    with pytest.raises(Refusal) as refused:
        call()
    assert refused.value.code == code
    assert words in str(refused.value)
