"""Simulated players. They reason with the oracle, and so share nothing with the review."""

import random
from dataclasses import dataclass, field
from functools import cache
from math import dist, inf
from typing import NamedTuple

import fairmines
from tests import oracle
from tests.support import cells_of


class Style(NamedTuple):
    """Which clicks a player makes."""

    chords: bool = True
    flags_every_mine: bool = False
    # The chance that a click is followed by the same again, which does nothing.
    repeats: float = 0.02
    # The chance of a guess in place of a thought.
    guesses: float = 0.02
    # The share of games in which the player opens a known mine by mistake.
    slips: float = 0.05


@dataclass(frozen=True)
class Player:
    style: Style = field(default_factory=Style)
    grade: str | None = None
    # What a thought takes, as so many ordinary clicks.
    thinking: dict = field(default_factory=lambda: {"pair": 0.5, "frontier": 1, "count": 1})
    # The chance of a long search before an easy move.
    searches: float = 0.002


class Click(NamedTuple):
    action: str
    cell: tuple[int, int]
    # The techniques beyond a single number that the player used just before it.
    thoughts: list[str]


class Playing:
    """One game, played outwards from the last click with the easiest technique that works."""

    def __init__(self, game, style, chance):
        self.game, self.style, self.chance = game, style, chance
        self.clicks = [Click("open", tuple(game.start), [])]
        self.known, self.thoughts = {}, []
        # How many mines the player has found by then.
        self.slips_at = chance.randrange(game.mine_count) if chance.random() < style.slips else inf
        while game.status == "playing":
            self.rows = game.grid
            self.numbers = [cell for cell in cells_of(self.rows, "12345678") if self.closed(cell)]
            self.take_turn()

    def closed(self, cell):
        return [(x, y) for x, y in oracle.neighbours(self.rows, *cell) if self.rows[y][x] == "."]

    def nearest(self, cells):
        return min(cells, key=lambda cell: (dist(cell, self.clicks[-1].cell), cell))

    def unopened(self, value):
        return [
            (x, y) for (x, y), it in self.known.items() if (it, self.rows[y][x]) == (value, ".")
        ]

    def click(self, action, cell):
        getattr(self.game, action)(*cell)
        self.clicks.append(Click(action, cell, self.thoughts))
        self.thoughts = []
        if self.game.status == "playing" and self.chance.random() < self.style.repeats:
            getattr(self.game, action)(*cell)
            self.clicks.append(Click(action, cell, []))

    def deduce(self, technique):
        return oracle.deduce(self.rows, self.numbers, self.known, technique, self.game.mine_count)

    def take_turn(self):
        while found := self.deduce("single"):
            self.known |= found
        if self.unopened(1) and sum(self.known.values()) > self.slips_at:
            self.click("open", self.nearest(self.unopened(1)))
        elif self.unopened(0):
            self.open(self.nearest(self.unopened(0)))
        elif self.chance.random() < self.style.guesses:
            edge = {cell for number in self.numbers for cell in self.closed(number)}
            self.click("open", self.nearest(edge - set(self.known) or cells_of(self.rows, ".")))
        else:
            self.think()

    def think(self):
        """Takes in only what lies around one spot, as a person does."""
        technique, found = next(
            (each, found) for each in oracle.TECHNIQUES[1:] if (found := self.deduce(each))
        )
        spot = self.nearest([cell for cell in found if not found[cell]] or found)
        self.known |= {cell: value for cell, value in found.items() if dist(cell, spot) <= 3}
        self.thoughts.append(technique)

    def saving_of(self, number):
        """The clicks that a chord on this number saves, or -1 if it is not known to be safe."""
        values = [self.known.get(cell) for cell in self.closed(number)]
        return -1 if None in values else values.count(0) - values.count(1) - 1

    def open(self, cell):
        beside = [each for each in oracle.neighbours(self.rows, *cell) if each in self.numbers]
        number = max(beside, key=self.saving_of, default=None)
        is_chord = self.style.chords and number and self.saving_of(number) >= 0
        wanted = self.closed(number) if is_chord else []
        for mine in self.unopened(1):
            if self.style.flags_every_mine or mine in wanted:
                self.click("flag", mine)
        self.click(*(("chord", number) if is_chord else ("open", cell)))


@cache
def game_of(level, grade, style, number):
    """A finished game and its clicks."""
    game = fairmines.Game.deal(level, grade=grade, seed=f"advice-{number}")
    return game, Playing(game, style, random.Random(number)).clicks


def times_of(clicks, player, pace_ms, chance):
    """The clock at each click. Waits are skewed, and now and then the player looks away."""
    times = [0]
    for click in clicks[1:]:
        clicks_worth = chance.lognormvariate(0, 0.45)
        for thought in click.thoughts:
            clicks_worth += player.thinking[thought] * chance.lognormvariate(0, 0.7)
        if not click.thoughts and chance.random() < player.searches:
            clicks_worth += 5 * chance.lognormvariate(0, 0.5)
        looking_away_ms = chance.uniform(3000, 40_000) if chance.random() < 0.0003 else 0
        times.append(times[-1] + round(pace_ms * clicks_worth + looking_away_ms))
    return times
