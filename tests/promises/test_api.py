"""What the releases gave to programs. The files in v1/ and v2/ never change."""

import json
from pathlib import Path

import msgspec
import pytest

from tests.support import ROOT, cells_of
from tests.web.calls import opening, play

V1 = Path(__file__).with_name("v1")
PROSE = {"description", "summary", "title", "example", "info"}


def test_released_board_ids_keep_their_boards(server, http):
    released = json.loads((V1 / "boards.json").read_text())
    server.start(secret=released["secret"])
    assert http.get("/healthz").json()["key_id"] == released["key_id"]
    for case in released["boards"]:
        board = case["board"]
        assert http.get(f"/v1/boards/{board['id']}").json().items() >= board.items()
        assert play(http, board["id"], opening(cells_of(case["layout"], ".")))["status"] == "won"


def changes(old, new, place=""):
    """Where `new` drops or alters something of `old`. Adding is allowed."""
    if isinstance(old, dict) and isinstance(new, dict):
        prose = set() if place.endswith("/properties") else PROSE
        return [
            change
            for key in old.keys() - prose
            for change in changes(old[key], new.get(key), f"{place}/{key}")
        ]
    if isinstance(old, list) and isinstance(new, list):
        kept = all(any(not changes(item, each) for each in new) for item in old)
        return [] if kept else [place]
    may_become_optional = old is True and place.endswith("/required")
    return [] if old == new or may_become_optional else [place]


def contract_in(folder):
    return msgspec.yaml.decode((folder / "openapi.yaml").read_bytes())


def breaks(released, contract):
    """A request may also gain no required field."""
    demands = [
        name
        for name, shape in released["components"]["schemas"].items()
        if shape.get("additionalProperties") is False
        and contract["components"]["schemas"].get(name, {}).get("required") != shape["required"]
    ]
    return changes(released, contract) + demands


@pytest.mark.parametrize("version", ["v1", "v2"])
def test_the_contract_keeps_all_that_was_released(version):
    assert breaks(contract_in(V1.with_name(version)), contract_in(ROOT)) == []


@pytest.mark.parametrize(
    ("edit", "is_break"),
    [
        (lambda shapes: shapes["Position"]["properties"].pop("opened"), True),
        (lambda shapes: shapes["Move"]["properties"]["action"]["enum"].pop(), True),
        (lambda shapes: shapes["MovesRequest"]["required"].append("grid"), True),
        (lambda shapes: shapes["Position"]["properties"].update(new={"type": "string"}), False),
    ],
)
def test_a_break_would_be_noticed(edit, is_break):
    contract = contract_in(V1)
    edit(contract["components"]["schemas"])
    assert bool(breaks(contract_in(V1), contract)) == is_break
