"""Dealing, odds, reviews and the win rate, beside release 1.1 from this clone's history.

`python -m bench.release --games 5000` compares the win rates on more layouts.
"""

import argparse
import json
import os
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import mean, median, stdev
from tempfile import TemporaryDirectory
from typing import Any

from bench.report import table
from tests.servers import serving

RELEASE = "0494f1b"
ROOT = Path(__file__).parent.parent
ROUNDS = 9
GAMES = 500


def _measure(tree: Path, *arguments: str) -> Any:
    command = [sys.executable, str(ROOT / "bench/workloads.py"), *arguments]
    environment = os.environ | {"PYTHONPATH": str(tree / "api")}
    return json.loads(subprocess.check_output(command, env=environment))


def _compare_times(peer: Path) -> None:
    """The two take turns, so that a noisy moment does not fall on one alone."""
    rounds = [(_measure(ROOT), _measure(peer)) for _ in range(ROUNDS)]
    table(
        f"Beside release 1.1: mean CPU ms, in the median of {ROUNDS} rounds",
        ["Work", "Now", "Release 1.1", "Ratio"],
        (
            [
                name,
                f"{1000 * median(now[name] for now, _ in rounds):.3g}",
                f"{1000 * median(then[name] for _, then in rounds):.3g}",
                f"{median(now[name] / then[name] for now, then in rounds):.2f}",
            ]
            for name in rounds[0][0]
        ),
    )


def _compare_wins(peer: Path, games: int) -> None:
    now, then = (_measure(tree, str(games)) for tree in (ROOT, peer))
    leads = [ours - theirs for ours, theirs in zip(now, then, strict=True)]
    print(
        f"\nOf {games:,} random Expert games the best guess wins {sum(now):,}, and release 1.1's "
        f"{sum(then):,}. Game by game it leads by {100 * mean(leads):.2f} "
        f"± {100 * stdev(leads) / games**0.5:.2f} points."
    )


@contextmanager
def serving_release() -> Iterator[Any]:
    """Release 1.1 as a host runs it, with its own client."""
    archive = subprocess.check_output(["git", "archive", RELEASE], cwd=ROOT)
    with TemporaryDirectory() as folder:
        subprocess.run(["tar", "-x", "-C", folder], input=archive, check=True)
        locked = ["-c", "constraints.txt", "-b", "constraints.txt"]
        for command in ["venv"], ["pip", "install", "--python", ".venv", *locked, "."]:
            subprocess.run(["uv", "--quiet", *command], cwd=folder, check=True, capture_output=True)
        with serving(program=Path(folder, ".venv/bin/fairmines")) as server:
            yield server


def run(games: int = GAMES) -> None:
    archive = subprocess.check_output(["git", "archive", RELEASE, "api"], cwd=ROOT)
    with TemporaryDirectory() as folder:
        subprocess.run(["tar", "-x", "-C", folder], input=archive, check=True)
        _compare_times(Path(folder))
        _compare_wins(Path(folder), games)


if __name__ == "__main__":
    parser = argparse.ArgumentParser("python -m bench.release", description=__doc__)
    parser.add_argument("--games", type=int, default=GAMES)
    run(parser.parse_args().games)
