import gzip
import json

import pytest

from fairmines.web.routes import moves
from tests.servers import DAY
from tests.support import mbf
from tests.web.calls import BINARY, EXPERT, MOVES, move, play, problem_of

CLOSED = ["." * 9] * 9
HELPER = f"/v1/boards/{DAY}/helpers/flag-mine"
REVIEW = f"/v1/boards/{DAY}/review"
JSON = {"Content-Type": "application/json"}


def first_row(row):
    return {"grid": [row, *CLOSED[1:]], "moves": []}


@pytest.mark.parametrize(
    ("path", "body", "status", "code", "cause"),
    [
        (MOVES, {}, 400, "invalid-request", "moves"),
        (MOVES, {"moves": [], "cheat": 1}, 400, "invalid-request", "cheat"),
        (MOVES, {"moves": [move("open", "3", 0)]}, 400, "invalid-request", "moves[0].x"),
        (MOVES, {"moves": [move("open", 3.5, 0)]}, 400, "invalid-request", "moves[0].x"),
        (MOVES, {"moves": [move("dig", 3, 0)]}, 400, "invalid-request", "dig"),
        (MOVES, {"moves": [move("flag", 0, 0)] * 5001}, 400, "invalid-request", "5000"),
        (MOVES, first_row("....*...."), 400, "invalid-request", "grid[0]"),
        (MOVES, first_row("........\n"), 422, "bad-grid", "characters"),
        (MOVES, first_row("." * 51), 400, "invalid-request", "50"),
        ("/v1/boards", EXPERT | {"width": 51}, 400, "invalid-request", "width"),
        ("/v1/boards/2026-03-06/moves", {"moves": []}, 404, "unknown-board", "2026-03-05"),
        ("/v1/boards/2026-02-30/moves", {"moves": []}, 404, "unknown-board", "2026-02-30"),
        ("/v1/boards/c1AAAA/moves", {"moves": []}, 404, "unknown-board", "damaged"),
        ("/v1/nothing", {}, 404, "not-found", "/docs"),
        ("/v1/daily", {}, 405, "method-not-allowed", "Allow"),
        (MOVES, first_row("8........"), 409, "grid-mismatch", "disagrees"),
        (MOVES, first_row("X........"), 409, "grid-mismatch", "disagrees"),
        (HELPER, {}, 409, "no-certain-cell", "mine"),
        (REVIEW, {"moves": [move("open", 4, 4)]}, 409, "game-not-over", "finished"),
        (MOVES, {"grid": CLOSED[1:], "moves": []}, 422, "bad-grid", "9 rows of 9"),
        (MOVES, first_row("..."), 422, "bad-grid", "same length"),
        (MOVES, first_row("?........"), 422, "bad-grid", "question"),
        ("/v1/analysis", {"grid": ["X."], "mine_count": 1}, 422, "bad-grid", "X"),
        (MOVES, {"moves": [move("open", -1, 0)]}, 422, "outside-board", "0 to 8"),
        ("/v1/boards", EXPERT | {"start": {"x": 0, "y": 16}}, 422, "outside-board", "0 to 15"),
        (MOVES, {"moves": [move("chord", 0, 0)]}, 422, "move-not-allowed", "chord"),
        ("/v1/boards", EXPERT | {"mine_count": 472}, 422, "too-many-mines", "471"),
        ("/v1/analysis", {"grid": ["3."], "mine_count": 1}, 422, "impossible-position", "3 at"),
        ("/v1/analysis", {"grid": ["1."], "mine_count": 2}, 422, "impossible-position", "count"),
    ],
)
def test_a_refusal_names_its_cause(http, path, body, status, code, cause):
    assert cause in problem_of(http.post(path, json=body), status, code)["detail"]


def test_a_refused_move_has_its_index(http):
    answer = http.post(MOVES, json={"moves": [move("open", 4, 4), move("question", 0, 0)]})
    assert problem_of(answer, 422, "move-not-allowed")["index"] == 1


def test_an_impossible_position_has_the_cells_that_clash(http):
    for grid, cells in [(["3."], [{"x": 0, "y": 0}]), (["1."], [])]:
        answer = http.post("/v1/analysis", json={"grid": grid, "mine_count": 2})
        assert problem_of(answer, 422, "impossible-position")["cells"] == cells
    assert "cells" not in http.post(MOVES, json={}).json()


def test_a_finished_game_gets_no_help(http):
    grid = play(http, DAY, [move("open", 5, 1)])["grid"]
    problem_of(http.post(HELPER, json={"grid": grid}), 409, "game-over")


def test_bodies_that_are_not_json(http):
    for body in [b"{", b"\xff\xfe{}", b'{"moves": ["\xff"]}', b"[" * 100_000, b'{"moves": 1e999}']:
        problem_of(http.post(MOVES, content=body, headers=JSON), 400, "invalid-request")
    plain = {"Content-Type": "text/plain"}
    problem_of(http.post(MOVES, content=b"{}", headers=plain), 415, "unsupported-media-type")
    problem_of(http.post("/v1/boards/import", json={}), 415, "unsupported-media-type")


def test_no_body_will_do_only_where_no_field_is_required(http):
    assert "empty" in problem_of(http.post(MOVES), 400, "invalid-request")["detail"]
    assert http.post(f"/v1/boards/{DAY}/helpers/reveal-safe").json()["cell"] == {"x": 4, "y": 4}
    problem_of(http.post(HELPER, content=b"null", headers=JSON), 400, "invalid-request")


def test_json_as_other_clients_write_it(http):
    body = json.dumps({"moves": [move("open", 4.0, 4)]}, indent=2)
    headers = {"Content-Type": "Application/JSON; charset=utf-8"}
    assert http.post(MOVES, content=body, headers=headers).json()["applied"] == 1


def test_a_bom_is_skipped_and_other_encodings_are_named(http):
    text = json.dumps({"moves": [move("open", 4, 4)]})
    assert http.post(MOVES, content=text.encode("utf-8-sig"), headers=JSON).json()["applied"] == 1
    packed = gzip.compress(text.encode())
    bodies = {name: text.encode(name) for name in ["UTF-16", "UTF-16-LE", "UTF-16-BE", "UTF-32"]}
    for cause, body in (bodies | {"gzipped": packed}).items():
        answer = http.post(MOVES, content=body, headers=JSON)
        assert cause in problem_of(answer, 400, "invalid-request")["detail"]
    for path, headers in [(MOVES, JSON), ("/v1/boards/import", BINARY)]:
        answer = http.post(path, content=packed, headers=headers | {"Content-Encoding": "gzip"})
        assert "gzip" in problem_of(answer, 415, "unsupported-media-type")["detail"]


def test_the_body_limit_is_exact_with_or_without_a_length(http):
    body = json.dumps({"moves": [move("flag", 0, 0)] * 5000}).encode().ljust(256 * 1024)
    assert http.post(MOVES, content=body, headers=JSON).json()["applied"] == 5000
    problem_of(http.post(MOVES, content=body + b" ", headers=JSON), 413, "too-large")
    problem_of(http.post(MOVES, content=iter([body, b" "]), headers=JSON), 413, "too-large")


def test_a_bad_board_file(http):
    answer = http.post("/v1/boards/import", content=mbf(60, 36, [(0, 0)]), headers=BINARY)
    assert "60×36" in problem_of(answer, 422, "bad-file")["detail"]


def test_a_crash_goes_to_the_log_without_the_players_data(http, monkeypatch, caplog):
    def crash(*_):
        raise KeyError(DAY)

    monkeypatch.setattr(moves, "play", crash)
    answer = http.post(MOVES, json={"moves": []})
    problem_of(answer, 500, "internal-error")
    assert "KeyError" not in answer.text
    assert "KeyError" in caplog.text
    assert DAY not in caplog.text
