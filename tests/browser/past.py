"""A long history, made from one game that was really played."""

import json
import random

from tests.support import cells_of

GAMES_WITH_MOVES = 5000
HOUR_MS = 3_600_000


def win(player, level):
    """Wins a classic game as one queue, which is quicker than tapping. Returns its layout."""
    layout = player.start(level, (4, 4))
    cells = [("flag", *cell) for cell in cells_of(layout, "*")]
    cells += [("open", *cell) for cell in player.closed_safe_cells(layout)]
    moves = [(*cell, 300 * at) for at, cell in enumerate(cells, 1)]
    player.queue(f"classic:{level.lower()}", moves)
    player.reload().read("You won")
    return layout


def backup_of_one_win(player, level):
    win(player, level)
    player.history(1)
    player.visit("/history").press("Settings")
    return json.loads(player.download("Back up").read_text())


def with_games(backup, changes, name="game"):
    """The backup's first game once for each change, an hour apart, and no other record."""
    model = backup["history"][0]

    def entry(at, change):
        own = {
            "id": f"{name}-{at}",
            "at": model["summary"]["at"] - HOUR_MS * (len(changes) - at),
            "boardKeys": [at],
        }
        summary = model["summary"] | own | change
        if not summary.pop("hasMoves", True):
            return {"summary": summary}
        return {"summary": summary, "record": model["record"] | {"id": summary["id"]}}

    history = [entry(at, change) for at, change in enumerate(changes)]
    return json.dumps(backup | {"records": {}, "history": history}).encode()


def career(count):
    """Changes for a player who gets quicker, wins two games in three and reviews one in four."""
    chance = random.Random(count)
    thinking = {"single": [120, 61_000], "1-1": [14, 19_000], "1-2-1": [3, 7_400]}
    study = {"reveals": 140, "avoidable": 1, "thinking": thinking}
    return [
        {
            "status": chance.choice(["won", "won", "lost"]),
            "grade": chance.choice(["easy", "medium", "hard"]),
            "ms": int((200_000 - 90_000 * at / count) * chance.uniform(0.8, 1.4)),
            "study": None if at % 4 else study,
            "hasMoves": count - at <= GAMES_WITH_MOVES,
        }
        for at in range(count)
    ]


def restore(player, backup, replace=False):
    player.press("Settings")
    player.choose_file("Restore", backup)
    if replace:
        player.press("Replace everything instead")
    player.press("Replace my data" if replace else "Merge")
    player.page.get_by_text("Your backup is restored.").wait_for()
