"""Damaged files either open as a sound game, or are refused. FUZZ_ROUNDS makes the run longer."""

import os
from collections import Counter
from random import Random

import pytest

from fairmines.engine.errors import BadFile
from fairmines.engine.rules import status_of
from tests.readers.games import ROWS, WIN, read
from tests.recordings import WRITERS, right
from tests.support import after

ROUNDS = int(os.environ.get("FUZZ_ROUNDS", 400))


def damaged(data, rng):
    data = bytearray(data)
    for _ in range(rng.choice([1, 1, 2, 8])):
        at, count = rng.randrange(len(data) + 1), rng.randrange(1, 20)
        edge = bytes([rng.choice([0, 1, 127, 128, 255])])
        replaced, new = rng.choice(
            [
                (1, rng.randbytes(1)),
                (1, edge),
                (count, edge * count),
                (count, b""),
                (0, rng.randbytes(count)),
                (len(data), b""),
            ]
        )
        data[at : at + replaced] = new
    return bytes(data)


@pytest.mark.parametrize("name", WRITERS)
def test_a_damaged_file_opens_as_a_sound_game_or_is_a_bad_file(name):
    rng, outcomes = Random(name), Counter()
    whole = WRITERS[name](ROWS, WIN[0], right(3, 3), *WIN[1:], right(3, 3))
    for _ in range(ROUNDS):
        try:
            board, moves, status, clicks = read(damaged(whole, rng), rng.choice([None, name[:3]]))
        except BadFile:
            outcomes["refused"] += 1
            continue
        outcomes["opened"] += 1
        assert after(board, *clicks) == after(board, *moves)
        assert status_of(board, after(board, *moves)) == status
        assert [click.ms for click in clicks] == sorted(max(0, click.ms) for click in clicks)
    assert len(outcomes) == 2
