"""Every press lands, and no doubtful one opens a cell: two thumbs, a resting one, and a pen."""

import os
import random

import pytest
from playwright.sync_api import expect

from tests.browser.hands import Hands
from tests.browser.player import LAYOUT, LETTERS
from tests.browser.test_input import deal_wall, moves
from tests.oracle import neighbours
from tests.servers import DAY, wait_until
from tests.support import cells_of

LEFT, RIGHT, RESTING = 0, 1, 2
# Beside the board, where a hand holds the phone.
EDGE = (2, 20)
SEEDS = range(int(os.environ.get("THUMB_GAMES", "1")))


class Thumbs:
    """Plays moves in pairs, as unsteadily as a quick player does, and notes what was meant."""

    def __init__(self, player, seed):
        self.player = player
        self.hands = Hands(player)
        self.rng = random.Random(seed)
        self.meant = []
        # Some phones report every touch with no size.
        self.radius = 12
        # Measured once, since the board must not move during a game.
        self.corner = player.centre_of(0, 0)
        self.pitch = player.centre_of(1, 0)[0] - self.corner[0]

    def land(self, thumb, cell):
        place = [
            start + self.pitch * (index + self.rng.uniform(-0.3, 0.3))
            for start, index in zip(self.corner, cell, strict=True)
        ]
        self.hands.land(thumb, place, self.radius)

    def wobble(self, thumb):
        self.hands.slide(thumb, self.rng.uniform(-4, 4), self.rng.uniform(-4, 4))

    def mean(self, action, cell):
        self.meant.append(f"{LETTERS[action]}{cell[0]},{cell[1]}")

    def alone(self, action, cell):
        self.land(RIGHT, cell)
        self.wobble(RIGHT)
        self.hands.wait(450 if action == "flag" else self.rng.randint(30, 150))
        self.hands.lift(RIGHT)
        self.mean(action, cell)

    def overlapping(self, first, action, second):
        """The left thumb opens `first`. The right one lands before it has lifted."""
        self.land(LEFT, first)
        self.hands.wait(self.rng.randint(0, 60))
        self.land(RIGHT, second)
        self.wobble(LEFT)
        self.wobble(RIGHT)
        self.hands.wait(self.rng.randint(5, 80))
        order = [(LEFT, "open", first), (RIGHT, action, second)]
        if action == "open":
            self.rng.shuffle(order)
        for thumb, its_action, cell in order:
            self.hands.wait(450 if its_action == "flag" else 10)
            self.hands.lift(thumb)
            self.mean(its_action, cell)

    def rest_or_let_go(self):
        if RESTING in self.hands.down:
            self.hands.lift(RESTING)
        else:
            self.hands.land(RESTING, EDGE, self.radius)
            self.hands.slide(RESTING, 0, 25)

    def play(self, key, layout):
        """Clears the board, and flags some of its mines on the way."""
        while True:
            wait_until(lambda: len(self.player.log(key)) >= len(self.meant), seconds=15)
            rows = self.player.settle()
            assert self.player.log(key) == self.meant
            safe = [(x, y) for x, y in cells_of(rows, ".") if layout[y][x] == "."]
            if not safe:
                return
            mines = [(x, y) for x, y in cells_of(rows, ".") if layout[y][x] == "*"]
            self.rng.shuffle(safe)
            # A cell with no mine beside it could open the one that the other thumb is on.
            numbers = [cell for cell in safe if mines_around(layout, *cell)]
            if not self.hands.down:
                self.radius = self.rng.choice([0, 12])
            if self.rng.random() < 0.25:
                self.rest_or_let_go()
            luck = self.rng.random()
            if luck < 0.5 and len(numbers) > 1:
                self.overlapping(numbers[0], "open", numbers[1])
            elif luck < 0.65 and mines and len(numbers) > 1:
                self.overlapping(numbers[0], "flag", self.rng.choice(mines))
            elif luck < 0.75 and mines:
                self.alone("flag", self.rng.choice(mines))
            else:
                self.alone("open", (numbers or safe)[0])


def mines_around(layout, x, y):
    return sum(layout[near_y][near_x] == "*" for near_x, near_y in neighbours(layout, x, y))


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("game", ["daily", "classic"])
def test_two_unsteady_thumbs_log_exactly_the_moves_that_were_meant(player, game, seed):
    if game == "daily":
        key, start = f"round:{DAY}", (4, 4)
        player.visit("/")
    else:
        key, start = "classic:beginner", (0, 0)
        deal_wall(player)
    thumbs = Thumbs(player, f"{game}{seed}")
    thumbs.alone("open", start)
    player.see(*start, "empty")
    thumbs.play(key, LAYOUT if game == "daily" else player.layout(key))
    assert len(thumbs.meant) > 20
    expect(player.page.locator(".result")).not_to_have_attribute("data-tone", "lost")


@pytest.fixture
def hands(player):
    """At the wall, with its left side open."""
    deal_wall(player).tap(0, 0)
    player.see(2, 0, "2")
    return Hands(player)


def test_a_slip_within_a_cell_and_a_pens_side_button_land(player, hands):
    x, y = player.centre_of(4, 0)
    hands.land(LEFT, (x - 9, y))
    hands.slide(LEFT, 18, 0)
    hands.lift(LEFT)
    x, y = player.centre_of(4, 1)
    hands.pen("Pressed", (x - 6, y))
    hands.pen("Moved", (x + 7, y))
    hands.pen("Released", (x + 7, y))
    hands.wait(300)
    hands.pen("Pressed", player.centre_of(3, 0), "right")
    hands.pen("Released", player.centre_of(3, 0), "right")
    hands.press(player.centre_of(3, 1), ms=450, radius=0)
    assert moves(player)[1:] == [("open", 4, 0), ("open", 4, 1), ("flag", 3, 0), ("flag", 3, 1)]


def test_a_hold_whose_timer_is_late_is_no_tap(player, hands):
    hands.land(LEFT, player.centre_of(3, 0))
    player.page.evaluate(
        """() => addEventListener("pointerup", (up) => {
            Object.defineProperty(up, "timeStamp", {value: performance.now() + 450});
        }, true)"""
    )
    hands.lift(LEFT)
    assert moves(player)[1:] == [("flag", 3, 0)]


def test_doubtful_gestures_do_nothing(player, hands):
    def two_stay(second_after_ms):
        hands.land(LEFT, player.centre_of(3, 2))
        hands.wait(second_after_ms)
        hands.land(RIGHT, player.centre_of(3, 5))
        hands.wait(600)
        hands.lift(LEFT)
        hands.lift(RIGHT)

    two_stay(second_after_ms=30)
    # A pinch in which one finger keeps still, on a mine.
    hands.land(LEFT, player.centre_of(3, 2))
    hands.land(RIGHT, player.centre_of(7, 2))
    hands.slide(RIGHT, -25, 0)
    hands.lift(LEFT)
    hands.lift(RIGHT)
    # The switch takes a tap though a thumb rests on the page. A hold now opens.
    hands.land(RESTING, EDGE)
    hands.wait(1000)
    flag = player.button("Flag").bounding_box()
    hands.press((flag["x"] + 20, flag["y"] + 20))
    hands.lift(RESTING)
    expect(player.button("Flag")).to_have_attribute("aria-pressed", "true")
    two_stay(second_after_ms=250)
    assert moves(player)[1:] == []

    player.press("Open")
    two_stay(second_after_ms=250)
    assert moves(player)[1:] == [("flag", 3, 2), ("flag", 3, 5)]


def test_a_press_is_dropped_if_the_other_thumb_opens_its_cell_first(player, hands):
    hands.land(LEFT, player.centre_of(6, 4))
    hands.land(RIGHT, player.centre_of(4, 1))
    hands.lift(LEFT)
    player.see(4, 1, "3")
    hands.lift(RIGHT)
    assert moves(player)[1:] == [("open", 6, 4)]


def test_a_new_result_card_ignores_the_presses_that_were_on_their_way(player, hands):
    hands.press(player.centre_of(3, 0))
    box = player.button("Retry").bounding_box()
    retry = (box["x"] + 20, box["y"] + 20)
    hands.wait(150)
    hands.press(retry)
    hands.wait(250)
    # This one lands within the half second, and lifts after it.
    hands.press(retry, ms=100)
    player.see(3, 0, "exploded mine")
    hands.press(retry)
    player.see(3, 0, "closed")
    assert moves(player) == []


def test_on_a_board_that_pans_thumbs_and_a_pen_land_and_a_drag_opens_nothing(player):
    deal_wall(player).tap(0, 0)
    player.see(2, 0, "2")
    player.pinch(60, 200)
    size, board, hands = player.cell_size(), player.box_of(".board"), Hands(player)
    assert board["width"] > player.box_of(".viewport")["width"]

    hands.land(LEFT, player.centre_of(4, 3))
    hands.land(RIGHT, player.centre_of(4, 5))
    hands.slide(RIGHT, 4, 4)
    hands.lift(LEFT)
    hands.lift(RIGHT)
    x, y = player.centre_of(4, 4)
    hands.pen("Pressed", (x - 6, y))
    hands.pen("Moved", (x + 7, y))
    hands.pen("Released", (x + 7, y))
    assert player.box_of(".board") == board

    # One finger pans, and does not pinch with a thumb that rests beside the board.
    hands.land(RESTING, EDGE)
    hands.land(LEFT, player.centre_of(5, 4))
    for _ in range(6):
        hands.slide(LEFT, -20, 0)
    wait_until(lambda: player.box_of(".board")["x"] < board["x"], seconds=15)
    hands.lift(LEFT)
    assert moves(player)[1:] == [("open", 4, 3), ("open", 4, 5), ("open", 4, 4)]
    assert player.box_of("[role=gridcell]")["width"] == pytest.approx(size, abs=0.1)
