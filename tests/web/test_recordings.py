import subprocess
import sys

import httpx
import msgspec
import pytest

from fairmines.recordings import MAX_BYTES
from tests.readers.games import ROWS, WIN
from tests.recordings import PLAYER, evf, evfs, zipped
from tests.servers import proxying
from tests.support import ROOT
from tests.web.calls import BINARY, play, problem_of

WON = evf(ROWS, *WIN, won=True)


def send(http, data, file_format="evf"):
    return http.post(f"/v1/recordings?format={file_format}", content=data, headers=BINARY)


def test_a_recording_is_played_and_reviewed_from_the_players_own_first_cell(http):
    answer = send(http, WON)
    board, moves, status, clicks = answer.json().values()
    assert (answer.status_code, status, board["start"]) == (201, "won", {"x": 1, "y": 1})
    assert [move["ms"] for move in moves] == [0, 200, 300, 900]
    assert [click["ms"] for click in clicks] == [0, 200, 300, 600, 900]
    assert PLAYER.encode() in WON
    assert PLAYER not in answer.text
    assert play(http, board["id"], moves)["status"] == "won"
    review = http.post(f"/v1/boards/{board['id']}/review", json={"moves": clicks}).json()
    assert review["moves"][0]["verdict"] == "proven"
    assert (review["clicks"], review["efficiency"]) == (5, 3 / 5)


def test_the_content_decides_the_format(http):
    unnamed = http.post("/v1/recordings", content=WON, headers=BINARY)
    assert unnamed.json() == send(http, WON, "avf").json() == send(http, WON).json()


def test_a_bad_file_is_told_its_cause(http):
    for data, cause in [(WON[:-20], "cut-short"), (b"RawVF_Version: Rev6", "rawvf")]:
        assert problem_of(send(http, data), 422, "bad-file")["cause"] == cause
    for data, cause in [(WON, "recording"), (zipped(WON), "archive"), (evfs(WON), "several-games")]:
        answer = http.post("/v1/boards/import", content=data, headers=BINARY)
        assert problem_of(answer, 422, "bad-file")["cause"] == cause


def test_the_server_needs_neither_the_tests_oracle_nor_psutil():
    code = "import sys; sys.modules.update(ms_toollib=None, psutil=None); import fairmines.web.app"
    subprocess.run([sys.executable, "-c", code], check=True)


def test_the_limits_on_a_file(server, http, tmp_path):
    problem_of(send(http, WON, "mbf"), 400, "invalid-request")
    longest = WON.ljust(MAX_BYTES, b"\0")
    with (
        proxying([server.url], tmp_path) as proxy,
        httpx.Client(base_url=proxy.url, timeout=30) as proxied,
    ):
        assert send(proxied, longest).json()["status"] == "won"
        for client in (http, proxied):
            problem_of(send(client, longest + b"\0"), 413, "too-large")


def test_recordings_count_as_costly_requests(server, http):
    server.start(rate_limit=5)
    assert [send(http, WON).status_code for _ in range(2)] == [201, 429]


def test_the_contracts_example_is_what_the_reader_answers(http):
    contract = msgspec.yaml.decode((ROOT / "openapi.yaml").read_bytes())
    route = contract["paths"]["/v1/recordings"]["post"]
    file = route["requestBody"]["content"]["application/octet-stream"]["example"]
    example = route["responses"]["201"]["content"]["application/json"]["example"]
    assert send(http, file.encode()).json() == example


@pytest.mark.parametrize(
    ("name", "data"),
    [
        ("EVF", WON),
        ("RMV", b"*rmv\0\1" + bytes(99)),
        ("MVF", b"\x11Minesweeper Clone" + bytes(99)),
        ("AVF", b"4\x01\x05\x10\x17\x03" + bytes(40) + b"[0|1.2.2025.17:30"),
    ],
)
def test_the_import_of_boards_names_a_recording(http, name, data):
    answer = http.post("/v1/boards/import", content=data, headers=BINARY)
    assert f"a recorded game in the {name} format" in problem_of(answer, 422, "bad-file")["detail"]
