"""What the client tells simulated players, after the real review of each of their games.

`python -m tests.advice.careers expert` prints the rates in docs/advice.md.
"""

import json
import random
import subprocess
import sys
from collections import Counter
from dataclasses import asdict, replace
from functools import cache
from statistics import mean

from tests.advice.players import Player, Style, game_of, times_of
from tests.client_tools import tool_command

GAMES_A_SITTING = 5
SOUND = Player()
# Nearly half of all Intermediate boards need no thought beyond one number.
ON_MEDIUM, ON_HARD = Player(grade="medium"), Player(grade="hard")


def slow_at(technique, clicks_worth, player=ON_MEDIUM):
    return replace(player, thinking=player.thinking | {technique: clicks_worth})


# Each player, and the cause that they should be told of.
PLANTED = {
    "slow at pairs": (slow_at("pair", 5), "pairs"),
    "slow at counting": (slow_at("count", 15, ON_HARD), "count"),
    "searches for easy moves": (Player(searches=0.04), "searching"),
    "clicks twice": (Player(Style(repeats=0.2)), "waste"),
    "flags every mine": (Player(Style(flags_every_mine=True)), "waste"),
    "never chords": (Player(Style(chords=False)), "chords"),
    "guesses": (Player(Style(guesses=0.9), grade="medium"), "losing"),
    "slips": (Player(Style(slips=0.6)), "losing"),
}


@cache
def reviewed_game(*name):
    game, _ = game_of(*name)
    review = asdict(game.review())
    # The cells that each move opened are most of a review, and the advice does not read them.
    for move in review["moves"]:
        del move["opened"]
    return {"board": {"rules": {"chording": True}}, "review": review}


class Careers:
    """Dealing and reviewing are slow, so careers draw their games from a pool, with new times."""

    def __init__(self, level="intermediate", pool=60, runs=100):
        self.level, self.pool, self.runs = level, pool, runs

    def told(self, *stages):
        """For each run, what a player is told after these stages: (player, games, speed)."""
        names = {}
        careers = [list(self.career(stages, random.Random(run), names)) for run in range(self.runs)]
        given = {"reviewed": [reviewed_game(*name) for name in names], "careers": careers}
        printed = subprocess.check_output(
            tool_command("advise"), input=json.dumps(given), text=True
        )
        return [json.loads(line) for line in printed.splitlines()]

    def career(self, stages, chance, names):
        pace_ms = chance.uniform(250, 900)
        boards = chance.sample(range(self.pool), sum(games for _, games, _ in stages))
        for player, games, speed in stages:
            for played in range(games):
                if played % GAMES_A_SITTING == 0:
                    form = chance.lognormvariate(0, 0.05)
                name = (self.level, player.grade, player.style, boards.pop())
                game, clicks = game_of(*name)
                times = times_of(clicks, player, pace_ms * form / speed, chance)
                yield {
                    "game": names.setdefault(name, len(names)),
                    "times": times,
                    "id": str(name[-1]),
                    "level": self.level,
                    "grade": game.grade,
                    "status": game.status,
                    "standing": "counts",
                    "ms": times[-1],
                    "bbbv": game.result.bbbv,
                    "clicks": len(clicks),
                    "hasMoves": True,
                }

    def causes_told(self, player):
        """After 20 games. None stands for no advice."""
        return Counter(told["advice"].get("cause") for told in self.told((player, 20, 1)))

    def trends_told(self, before, now):
        trends = [told["advice"].get("before") for told in self.told((before, 20, 1), (now, 20, 1))]
        return sum(trend["isRealChange"] for trend in trends if trend)

    def improvements_told(self, before, now, speed):
        careers = self.told((before, 30, 1), (now, 30, speed))
        return sum(told["improvement"] is not None for told in careers)


def report(careers):
    print(f"Of {careers.runs} runs at {careers.level}:")
    for player in SOUND, ON_HARD:
        print(f"no weakness, grade {player.grade}:", dict(careers.causes_told(player)))
    for name, (player, cause) in PLANTED.items():
        advices = [told["advice"] for told in careers.told((player, 20, 1))]
        shares = [each["share"]["value"] for each in advices if each.get("cause") == cause]
        print(f"{name}: named {len(shares)} times, at a share of {mean(shares):.0%}")
    slow, slower = slow_at("pair", 5), slow_at("pair", 15)
    print("a trend, with no change:", careers.trends_told(slow, slow))
    print("a trend, with a third of the cost:", careers.trends_told(slower, slow))
    print("faster, with no change:", careers.improvements_told(SOUND, SOUND, 1))
    print("faster, on easier boards:", careers.improvements_told(ON_HARD, ON_MEDIUM, 1))
    print("faster, by a third:", careers.improvements_told(ON_MEDIUM, ON_MEDIUM, 4 / 3))


if __name__ == "__main__":
    report(Careers(sys.argv[1], pool=100, runs=100))
