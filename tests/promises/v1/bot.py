"""Wins an Expert game by asking which cells are certain: python examples/bot.py [server]"""

import json
import sys
from typing import Any
from urllib.request import Request, urlopen

SERVER = sys.argv[1] if len(sys.argv) > 1 else "http://127.0.0.1:8000"
EXPERT = {"width": 30, "height": 16, "mine_count": 99}


def post(path: str, body: dict[str, Any]) -> Any:
    headers = {"Content-Type": "application/json"}
    with urlopen(Request(f"{SERVER}/v1/{path}", json.dumps(body).encode(), headers)) as answer:
        return json.load(answer)


def play() -> str:
    deal = post("boards", EXPERT | {"start": {"x": 15, "y": 8}})
    board, position = deal["board"], deal["position"]
    while position["status"] == "playing":
        # The server keeps nothing, so each request carries the grid.
        grid = position["grid"]
        analysis = post("analysis", {"grid": grid, "mine_count": board["mine_count"]})
        # A no-guess board always has a safe cell. On any other, take the least risky one.
        cells = analysis["safe"] or [analysis["hint"]["cell"]]
        moves = [{"action": "open", **cell} for cell in cells]
        position = post(f"boards/{board['id']}/moves", {"grid": grid, "moves": moves})
    print(*position["grid"], sep="\n")
    print(f"Play this board yourself: {SERVER}/b/{board['id']}")
    return str(position["status"])


if __name__ == "__main__":
    print(play())
