"""What the releases gave to programs. The files that these tests read never change."""

import json
import subprocess
import sys
from pathlib import Path

import msgspec
import pytest

from tests.recordings import evf, left
from tests.support import ROOT, cells_of, mbf
from tests.web.calls import BINARY, opening, play, run_guide

V1 = Path(__file__).with_name("v1")
V2 = V1.with_name("v2")
V3 = V1.with_name("v3")
V4 = V1.with_name("v4")
# The commands in each release's docs/api.md, and the program that it points to.
EXAMPLES = V1.with_name("api-examples")
RELEASES = ["1.0", "1.1", "1.2", "1.3"]
PROSE = {"description", "summary", "title", "example", "info"}


def test_released_board_ids_keep_their_boards(server, http):
    released = json.loads((V1 / "boards.json").read_text())
    server.start(secret=released["secret"])
    assert http.get("/healthz").json()["key_id"] == released["key_id"]
    for case in released["boards"]:
        board = case["board"]
        assert http.get(f"/v1/boards/{board['id']}").json().items() >= board.items()
        assert play(http, board["id"], opening(cells_of(case["layout"], ".")))["status"] == "won"


@pytest.mark.parametrize("release", RELEASES)
def test_the_curl_guide_of_each_release_wins_a_round(server, release):
    said = run_guide((EXAMPLES / release / "round.sh").read_text(), server.url)
    assert "won, with 10 mines shown" in said
    assert '"proven"]\n' in said


@pytest.mark.parametrize("release", RELEASES)
def test_the_example_bot_of_each_release_wins_on_expert(server, release):
    command = [sys.executable, EXAMPLES / release / "bot.py", server.url]
    assert subprocess.check_output(command, text=True).splitlines()[-1] == "won"


def test_what_the_api_page_of_release_1_2_lists_without_an_example_still_works(http):
    deal = {"level": "expert", "start": {"x": 0, "y": 0}, "no_guess": False, "seed": "1"}
    first, again = (http.post("/v1/boards", json=deal | {"first_click": "safe"}) for _ in range(2))
    assert (first.status_code, first.json()) == (201, again.json())

    game = {"layout": ["...*", "...."], "kind": "classic", "start": {"x": 0, "y": 0}, "par": True}
    review = http.post("/v1/review", json=game | {"moves": opening([(0, 0), (3, 1)])}).json()
    assert (review["par"]["clicks"], review["missed_chords"]) == (2, [])
    assert set(review["waste"]) == {"no_effect", "unused_flags", "undone", "needless"}

    board = http.post("/v1/boards/import?start=3,3", content=mbf(5, 5, [(4, 4)]), headers=BINARY)
    assert board.json()["start"] == {"x": 3, "y": 3}

    lost_at_once = evf(["*...."] + ["....."] * 4, left(0, 0))
    recording = http.post("/v1/recordings", content=lost_at_once, headers=BINARY).json()
    assert (recording["board"]["start"], recording["status"]) == (None, "lost")
    assert recording["clicks"] == [{"action": "open", "x": 0, "y": 0, "ms": 0}]

    answer = http.get("/v1/puzzles?theme=1-1&seed=1&count=2&lang=de-AT")
    assert (len(answer.json()["puzzles"]), answer.headers["Content-Language"]) == (2, "de")


def promised(name, old, new):
    """An answer's field that is now always sent needs no default, and may stop being null."""
    field = old["properties"][name]
    if name in new.get("required", []):
        field = {key: value for key, value in field.items() if key != "default"}
        shapes = field.get("anyOf", [])
        if shapes == [new["properties"].get(name), {"type": "null"}]:
            return new["properties"][name]
    return field


def without_null(field):
    shapes = field.get("anyOf", [])
    return shapes[0] if shapes[1:] == [{"type": "null"}] else field


def changes(old, new, place=""):
    """Where `new` drops or alters something of `old`. Adding is allowed."""
    if isinstance(old, dict) and isinstance(new, dict):
        free = set() if place.endswith("/properties") else PROSE
        if old.get("additionalProperties") is False:
            # A request may demand fewer fields, but no more.
            if not set(new.get("required", [])) <= set(old.get("required", [])):
                return [f"{place}/required"]
            free = free | {"required"}
            # A field that it no longer demands may also be null.
            optional = set(old.get("required", [])) - set(new.get("required", []))
            fields = new["properties"].items()
            new = new | {
                "properties": {
                    name: without_null(field) if name in optional else field
                    for name, field in fields
                }
            }
        elif "properties" in old:
            old = old | {
                "properties": {name: promised(name, old, new) for name in old["properties"]}
            }
        return [
            change
            for key in old.keys() - free
            for change in changes(old[key], new.get(key), f"{place}/{key}")
        ]
    if isinstance(old, list) and isinstance(new, list):
        kept = all(any(not changes(item, each) for each in new) for item in old)
        return [] if kept else [place]
    may_become_optional = old is True and place.endswith("/required")
    return [] if old == new or may_become_optional else [place]


def contract_in(folder):
    return msgspec.yaml.decode((folder / "openapi.yaml").read_bytes())


@pytest.mark.parametrize("released", [V2, V3, V4], ids=["1.1", "1.2", "1.3"])
def test_the_contract_keeps_all_that_was_released(released):
    assert changes(contract_in(released), contract_in(ROOT)) == []


@pytest.mark.parametrize(
    ("edit", "is_break"),
    [
        (lambda shapes: shapes["Position"]["properties"].pop("opened"), True),
        (lambda shapes: shapes["Position"]["required"].pop(), True),
        (lambda shapes: shapes["Position"]["properties"].update(result={"type": "string"}), True),
        (lambda shapes: shapes["Move"]["properties"]["action"]["enum"].pop(), True),
        (lambda shapes: shapes["MovesRequest"]["required"].append("grid"), True),
        (lambda shapes: shapes["MovesRequest"]["required"].pop(), False),
        (lambda shapes: shapes["Position"]["properties"].update(new={"type": "string"}), False),
    ],
)
def test_a_break_would_be_noticed(edit, is_break):
    contract = contract_in(V2)
    edit(contract["components"]["schemas"])
    assert bool(changes(contract_in(V2), contract)) == is_break
