"""What a worker process imports. It stays clear of the web framework, so that it starts quickly."""

import multiprocessing
import os
import threading
from collections.abc import Callable

from fairmines.engine.board import Board, Grade, Size
from fairmines.engine.budget import Budget
from fairmines.engine.cell import Cell
from fairmines.engine.dealer import FirstClick, deal, rng_for


def prepare_worker() -> None:
    if hasattr(os, "nice"):
        # Moves come first when the cores are all in use.
        os.nice(10)
    # NumPy would otherwise start a thread for each core, and one picture could take them all.
    os.environ["OPENBLAS_NUM_THREADS"] = "1"
    when_orphaned(lambda: os._exit(0))


def when_orphaned(end: Callable[[], object]) -> None:
    """Calls `end` once the process that spawned this one is gone, however it died."""
    if parent := multiprocessing.parent_process():

        def watch() -> None:
            parent.join()
            end()

        threading.Thread(target=watch, daemon=True).start()


def deal_at_random(
    size: Size,
    start: Cell,
    seed: str | None,
    budget: Budget,
    *,
    no_guess: bool,
    grade: Grade | None,
    first_click: FirstClick,
) -> Board:
    # Seeded here, so that a job that starts again with more budget makes the same draws.
    return deal(size, start, rng_for(seed), budget, no_guess, grade, first_click)
