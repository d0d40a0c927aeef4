"""Seeded work through the public library alone, so that any release can run it.

It prints JSON: the mean CPU seconds of each kind of work or, given a count, which games were won.
"""

import json
import sys
import time
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from fairmines import Game

DEALS: dict[str, tuple[Any, int]] = {
    "Deal Beginner": ("beginner", 1000),
    "Deal Expert": ("expert", 150),
    "Deal 30×16/170": ((30, 16, 170), 40),
}


def _mean_seconds(jobs: Sequence[Callable[[], object]]) -> float:
    # Once beforehand, to load what is loaded on first use.
    jobs[0]()
    began = time.process_time()
    for job in jobs:
        job()
    return (time.process_time() - began) / len(jobs)


def _random_game(number: int) -> Game:
    return Game.deal("expert", start=(3, 3), no_guess=False, seed=f"yardstick-{number}")


def _times() -> dict[str, float]:
    work: dict[str, Sequence[Callable[[], object]]] = {
        name: [partial(Game.deal, level, seed=seed) for seed in range(count)]
        for name, (level, count) in DEALS.items()
    }
    games = [_random_game(number) for number in range(120)]
    work["A hint on Expert"] = [game.copy().analyse for game in games]
    work["Odds on Expert"] = [game.analyse for game in games if game.open_safe() == "playing"]
    games = [Game.deal("expert", seed=seed) for seed in range(30)]
    work["Review a won Expert game"] = [game.review for game in games if game.open_safe() == "won"]
    return {name: _mean_seconds(jobs) for name, jobs in work.items()}


def _wins(game: Game) -> bool:
    while game.open_safe() == "playing":
        guess = game.analyse(best_guess=True).best_guess
        assert guess
        game.open(*guess.cell)
    return game.status == "won"


if __name__ == "__main__":
    if len(sys.argv) > 1:
        print(json.dumps([_wins(_random_game(number)) for number in range(int(sys.argv[1]))]))
    else:
        print(json.dumps(_times()))
