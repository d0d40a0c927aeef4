"""Wins an Expert game by asking which cells are certain, or counts its wins on random boards."""

import argparse
import json
import sys
import time
from typing import Any
from urllib.error import HTTPError
from urllib.request import Request, urlopen

EXPERT = {"width": 30, "height": 16, "mine_count": 99}


def post(server: str, path: str, body: dict[str, Any]) -> Any:
    headers = {"Content-Type": "application/json"}
    request = Request(f"{server}/v1/{path}", json.dumps(body).encode(), headers)
    while True:
        try:
            with urlopen(request) as answer:
                return json.load(answer)
        except HTTPError as error:
            if not (wait := error.headers["Retry-After"]):
                raise
            print(f"Waiting {wait} s. FAIRMINES_RATE_LIMIT=0 lifts the limit.", file=sys.stderr)
            time.sleep(int(wait))


def play(server: str, **options: Any) -> tuple[Any, Any]:
    """Deals a board with these options, and returns it with its last position."""
    deal = post(server, "boards", EXPERT | options)
    board, position = deal["board"], deal["position"]
    while position["status"] == "playing":
        # The server keeps nothing, so each request carries the grid.
        grid = position["grid"]
        question = {"grid": grid, "mine_count": board["mine_count"], "best_guess": True}
        analysis = post(server, "analysis", question)
        # A no-guess board always has a safe cell. On any other, take the one likeliest to win.
        cells = analysis["safe"] or [analysis["best_guess"]["cell"]]
        moves = [{"action": "open", **cell} for cell in cells]
        position = post(server, f"boards/{board['id']}/moves", {"grid": grid, "moves": moves})
    return board, position


def show_a_game(server: str) -> None:
    board, position = play(server, start={"x": 15, "y": 8})
    print(*position["grid"], sep="\n")
    print(f"Play this board yourself: {server}/b/{board['id']}")
    print(position["status"])


def count_wins(server: str, games: int) -> None:
    wins = 0
    for number in range(games):
        seed = f"yardstick-{number}"
        _, position = play(server, start={"x": 3, "y": 3}, no_guess=False, seed=seed)
        wins += position["status"] == "won"
        print(seed, position["status"])
    print(f"{wins} of {games} won")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("server", nargs="?", default="http://127.0.0.1:8000")
    parser.add_argument("--games", type=int, help="play this many seeded random boards")
    arguments = parser.parse_args()
    if arguments.games is None:
        show_a_game(arguments.server)
    else:
        count_wins(arguments.server, arguments.games)
