"""Par beside ms_toollib's ZiNi, and against the clicks that DeepChain found."""

from random import Random
from statistics import mean

import ms_toollib

from bench.report import cpu_seconds, table
from fairmines.coach.par import par_of
from fairmines.engine.budget import Budget
from tests.support import board, case_file, random_rows


def _ours(rows: list[str]) -> int:
    return par_of(board(*rows), Budget()).clicks


def _row(name: str, layouts: list[list[str]], deep_chain: list[int] | None = None) -> list[object]:
    ours: list[int] = []
    theirs: list[int] = []
    our_times, their_times = [], []
    for rows in layouts:
        numbers = ms_toollib.cal_board_numbers([[-(s == "*") for s in row] for row in rows])
        our_times.append(cpu_seconds(lambda rows: ours.append(_ours(rows)), rows))
        their_times.append(
            cpu_seconds(lambda each: theirs.append(ms_toollib.cal_rzini(each, 100)), numbers)
        )
    against = "–"
    if deep_chain:
        over = sum(a > b for a, b in zip(ours, deep_chain, strict=True))
        against = f"{mean(deep_chain):.2f} ({over})"
    return [
        name,
        f"{mean(ours):.2f}",
        against,
        f"{mean(theirs):.2f}",
        f"{1000 * mean(our_times):.0f} / {1000 * max(our_times):.0f}",
        f"{1000 * mean(their_times):.1f}",
        f"{mean(our_times) / mean(their_times):.1f}×",
    ]


def run() -> None:
    cases, rng = case_file("par"), Random(1)
    expert = [case["layout"] for case in cases]
    rows = [_row("30×16/99", expert, [case["deep_chain"] for case in cases])]
    for size in (9, 9, 10), (16, 16, 40), (50, 30, 309), (50, 30, 450):
        rows.append(_row("{}×{}/{}".format(*size), [random_rows(*size, rng) for _ in cases]))
    clicks = ["Par", "DeepChain (boards where par is over it)", "Best of 100 ZiNi"]
    times = ["Par CPU ms, mean / most", "ZiNi CPU ms", "Ratio"]
    table(f"Par: {len(cases)} random boards of each size", ["Board", *clicks, *times], rows)
