"""A simulated player's games, as a backup that the game can restore."""

import json
import random

from tests.advice.players import game_of, times_of
from tests.browser.player import LETTERS
from tests.support import cells_of

HOUR_MS = 3_600_000
FIRST_GAME_AT = 1_770_000_000_000
RULES = {"chording": True, "question_marks": True, "flags_stop_cascade": False}
# Release 1.2 kept no costs with a review's findings.
OLD_STUDY = {"reveals": 40, "avoidable": 0, "thinking": {"single": [30, 15_000]}}


def backup_of_games(player, numbers, pace_ms=500):
    """Intermediate games, in the format of release 1.2. Each number is another board."""
    summaries, history = [], {}
    for number in numbers:
        game, clicks = game_of("intermediate", player.grade, player.style, number)
        times = times_of(clicks, player, pace_ms, random.Random(number))
        size = {"width": game.width, "height": game.height, "mine_count": game.mine_count}
        mines = {tuple(mine) for mine in game.result.mines}
        cells = iter("*" if cell in mines else "." for cell in cells_of(game.grid, "012345678.FX"))
        log = [
            f"{LETTERS[click.action]}{click.cell[0]},{click.cell[1]},{ms}"
            for click, ms in zip(clicks, times, strict=True)
        ]
        board = size | {"id": "", "kind": "classic", "rules": RULES, "no_guess": True}
        record = {
            "id": f"game-{number}",
            "board": board | {"grade": game.grade, "start": {"x": game.start.x, "y": game.start.y}},
            "origin": {"kind": "classic", "level": "intermediate"},
            "layout": ["".join(next(cells) for _ in row) for row in game.grid],
            "log": " ".join(log),
            "replies": [],
            "grid": game.grid,
            "answered": len(log),
            "savedAt": FIRST_GAME_AT + HOUR_MS * number,
        }
        history[f"record:{record['id']}"] = {"version": 3, "data": record}
        summaries.append(
            size
            | {"id": record["id"], "at": record["savedAt"], "level": "intermediate", "date": None}
            | {"noGuess": True, "grade": game.grade, "status": game.status, "standing": "counts"}
            | {"ms": times[-1], "bbbv": game.result.bbbv, "clicks": len(log), "hasAllClicks": True}
            | {"usedFlags": True, "boardKeys": [], "isInOldTotals": False, "hasMoves": True}
            | {"study": OLD_STUDY}
        )
    history["results:0"] = {"version": 2, "data": summaries}
    backup = {"format": "fairmines-backup", "version": 3, "records": {}, "history": history}
    return json.dumps(backup).encode()
