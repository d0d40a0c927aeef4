"""Win rates on random Expert boards, and whole games through the library.

`python -m bench.guessing --games 50000` plays more of the same seeded layouts.
"""

import argparse
import sys
import time
from collections.abc import Callable
from statistics import mean, stdev
from typing import NamedTuple

from bench.report import percentile, table
from fairmines import Game
from fairmines.coach.analysis import analyse
from fairmines.coach.guessing import best_guess
from fairmines.engine.board import LEVELS, Board
from fairmines.engine.budget import Budget
from fairmines.engine.cell import Cell
from fairmines.engine.dealer import FirstClick, deal, rng_for
from fairmines.engine.grid import Grid
from fairmines.engine.solver import Solver

EXPERT = LEVELS["expert"]
# The two usual yardsticks: a 0 at (3, 3), and a corner that is only sure to be safe.
STARTS: dict[FirstClick, Cell] = {"opening": Cell(3, 3), "safe": Cell(0, 0)}
# Game n has the seed "yardstick-n". Tune on any other prefix, so that these stay unseen.
SEEDS = "yardstick"
GAMES = 1000
LIBRARY_GAMES = 100
PROGRESS_EVERY = 2500

# A player sees the grid alone.
Player = Callable[[Grid], Cell]


class Played(NamedTuple):
    won: bool
    guess_seconds: list[float]


def _least_risky(grid: Grid) -> Cell:
    hint = analyse(grid, EXPERT.mine_count, Budget()).hint
    assert hint and not hint.proven
    return hint.cell


def _best_guess(grid: Grid) -> Cell:
    guess = best_guess(grid, EXPERT.mine_count, Budget())
    assert guess
    return guess.cell


def play(board: Board, player: Player) -> Played:
    """The dealer's solver opens what is certain, many times faster than an analysis would."""
    layout = board.layout
    geometry, opened = layout.geometry, board.start_bit
    seconds: list[float] = []
    while not (solver := Solver(geometry, layout.mines, opened, Budget())).run():
        began = time.process_time()
        cell = player(Grid(geometry, solver.opened, layout.numbers_on(solver.opened)))
        seconds.append(time.process_time() - began)
        if geometry.bit(*cell) & layout.mines:
            return Played(False, seconds)
        opened = solver.opened | geometry.bit(*cell)
    return Played(True, seconds)


def play_in_library(seed: str, quick: bool) -> bool:
    game = Game.deal("expert", start=STARTS["opening"], no_guess=False, seed=seed)
    while (game.open_safe() if quick else game.status) == "playing":
        found = game.analyse(best_guess=True)
        for cell in [found.best_guess.cell] if found.best_guess else found.safe:
            game.open(*cell)
    return game.status == "won"


def _percent(values: list[float]) -> str:
    return f"{100 * mean(values):.2f} ± {100 * stdev(values) / len(values) ** 0.5:.2f}"


def _row(name: str, games: list[Played]) -> list[str]:
    seconds = [each for game in games for each in game.guess_seconds]
    return [
        name,
        _percent([game.won for game in games]),
        f"{len(seconds) / len(games):.2f}",
        f"{1000 * sum(seconds) / len(games):.1f}",
        f"{1000 * percentile(seconds or [0], 99):.1f}",
    ]


def _compare_players(first_click: FirstClick, games: int, seeds: str) -> list[Played]:
    """Prints both players' results, and returns the best guess's."""
    start = STARTS[first_click]
    best, plain = [], []
    for number in range(games):
        rng = rng_for(f"{seeds}-{number}")
        board = deal(EXPERT, start, rng, Budget(), no_guess=False, first_click=first_click)
        best.append(play(board, _best_guess))
        plain.append(play(board, _least_risky))
        if len(best) % PROGRESS_EVERY == 0:
            so_far = *_row("best", best), *_row("least risky", plain)
            print(f"After {len(best):,} games:", *so_far, sep="  ", file=sys.stderr)
    table(
        f"Guessing: {games:,} random Expert games, first click {first_click} at {tuple(start)}",
        ["Player", "Wins % ± standard error", "Guesses a game", "CPU ms a game", "p99 ms a guess"],
        [_row("The best guess", best), _row("The least risky cell", plain)],
    )
    lead = _percent([ours.won - other.won for ours, other in zip(best, plain, strict=True)])
    print(f"\nOn the same layouts, the best guess leads by {lead} points.")
    return best


def _time_library(expected: list[bool], seeds: str) -> None:
    rows = []
    for name, quick in (("An analysis for each round of moves", False), ("`open_safe`", True)):
        began = time.process_time()
        wins = [play_in_library(f"{seeds}-{number}", quick) for number in range(len(expected))]
        rows.append([name, f"{1000 * (time.process_time() - began) / len(wins):.0f}"])
        assert wins == expected
    table(
        f"The first {len(expected):,} through the library, where each ends the same way",
        ["Safe cells from", "CPU seconds for 1,000 games"],
        rows,
    )


def run(
    games: int = GAMES,
    library_games: int = LIBRARY_GAMES,
    seeds: str = SEEDS,
    first_click: FirstClick | None = None,
) -> None:
    for each in [first_click] if first_click else STARTS:
        best = _compare_players(each, games, seeds)
        if each == "opening":
            _time_library([game.won for game in best[:library_games]], seeds)


def _count(text: str) -> int:
    if int(text) < 2:
        raise argparse.ArgumentTypeError("a standard error needs 2 games or more")
    return int(text)


if __name__ == "__main__":
    parser = argparse.ArgumentParser("python -m bench.guessing", description=__doc__)
    parser.add_argument("--games", type=_count, default=GAMES)
    parser.add_argument("--library-games", type=_count, default=LIBRARY_GAMES)
    parser.add_argument("--seeds", default=SEEDS, help="game n has the seed SEEDS-n")
    parser.add_argument("--first-click", choices=STARTS, help="both by default")
    run(**vars(parser.parse_args()))
