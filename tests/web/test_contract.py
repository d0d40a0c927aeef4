import importlib
import json
import subprocess
import sys

import msgspec
import pytest

from tests.servers import DAY
from tests.support import ROOT
from tests.web.calls import move, play

CONTRACT = ROOT / "openapi.yaml"
RUN_GENERATE = "run scripts/generate"


def operations():
    paths = msgspec.yaml.decode(CONTRACT.read_bytes())["paths"]
    return {
        (method.upper(), path): operation["operationId"]
        for path, methods in paths.items()
        for method, operation in methods.items()
    }


def test_the_committed_contract_is_the_one_served(http):
    assert http.get("/openapi.yaml").text == CONTRACT.read_text(), RUN_GENERATE


def test_the_clients_types_are_made_from_it():
    command = ["npm", "run", "--silent", "types", "--", "--check"]
    assert subprocess.run(command, cwd=ROOT / "client").returncode == 0, RUN_GENERATE


def test_schemathesis_finds_nothing_and_reaches_real_games(server, http, tmp_path):
    # No mine is certain on a closed board, and chance seldom makes a grid that fits.
    contract = msgspec.yaml.decode(CONTRACT.read_bytes())
    body = contract["paths"]["/v1/boards/{id}/helpers/flag-mine"]["post"]["requestBody"]
    grid = play(http, DAY, [move("open", 4, 4)])["grid"]
    body["content"]["application/json"]["example"] = {"grid": grid}
    (tmp_path / "contract.json").write_text(json.dumps(contract))
    command = [
        sys.executable,
        "-m",
        "schemathesis.cli",
        "--config-file",
        ROOT / "tests/web/schemathesis.toml",
    ]
    command += ["run", tmp_path / "contract.json", "--url", server.url, "--checks", "all"]
    command += ["--report", "har", "--report-har-path", tmp_path / "calls.har"]
    run = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert run.returncode == 0, run.stdout + run.stderr
    assert "✅ Stateful" in run.stdout

    calls = json.loads((tmp_path / "calls.har").read_text())["log"]["entries"]
    answered = [call for call in calls if call["response"]["status"] in (200, 201)]
    reached = {call["request"]["url"].partition("?")[0].rpartition("/")[2] for call in answered}
    # Chance makes no picture of a board, so that route can only be seen to refuse.
    assert reached >= {path.rpartition("/")[2] for _, path in operations()} - {"{id}", "pictures"}
    pictures = [call for call in calls if "/v1/pictures" in call["request"]["url"]]
    assert 422 in {call["response"]["status"] for call in pictures}
    on_dealt_boards = [call for call in answered if "/boards/c1" in call["request"]["url"]]
    assert any(call["request"]["url"].endswith("/moves") for call in on_dealt_boards)


@pytest.fixture
def generated(tmp_path, monkeypatch):
    """Imports from a client that openapi-python-client has made."""
    command = [sys.executable, "-m", "openapi_python_client", "generate", "--fail-on-warning"]
    command += ["--path", CONTRACT, "--meta", "none", "--output-path", tmp_path / "mines_client"]
    subprocess.run(command, check=True)
    monkeypatch.syspath_prepend(tmp_path)
    return lambda name="": importlib.import_module(f"mines_client{name}")


def test_a_generated_client_wins_a_game(server, generated):
    client, models = generated().Client(server.url), generated(".models")

    def call(operation, *board_id, body):
        return generated(f".api.default.{operation}").sync(*board_id, client=client, body=body)

    deal = call(
        "deal_board",
        body=models.DealRequest(models.Start(8, 8), width=16, height=16, mine_count=40),
    )
    position, log = deal.position, [models.Move(models.MoveAction.OPEN, 8, 8)]
    while position.status == "playing":
        safe = call("analyse_grid", body=models.AnalysisRequest(position.grid, 40)).safe
        moves = [models.Move(models.MoveAction.OPEN, cell.x, cell.y) for cell in safe]
        position = call("play_moves", deal.board.id, body=models.MovesRequest(moves, position.grid))
        log += moves
    assert (position.status, len(position.result.mines)) == ("won", 40)
    review = call("review_game", deal.board.id, body=models.ReviewRequest(log))
    assert {move.verdict for move in review.moves} <= {"proven", "no-effect"}
    assert call("play_moves", "2099-01-01", body=models.MovesRequest([])).code == "unknown-board"
