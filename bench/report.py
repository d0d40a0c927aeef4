import time
from collections.abc import Callable, Iterable, Sequence
from typing import Any


def percentile(values: Sequence[float], rank: float) -> float:
    return sorted(values)[min(len(values) - 1, int(len(values) * rank / 100))]


def cpu_seconds(work: Callable[..., object], *arguments: Any) -> float:
    began = time.process_time()
    work(*arguments)
    return time.process_time() - began


def table(title: str, head: list[str], rows: Iterable[Sequence[object]]) -> None:
    def line(cells: Sequence[object]) -> None:
        print("|", " | ".join(map(str, cells)), "|", flush=True)

    print(f"\n## {title}\n")
    line(head)
    line(["---"] * len(head))
    for row in rows:
        line(row)
