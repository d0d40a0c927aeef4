"""What makes a long game easy on a phone: few holds, a screen that stays awake, and a pause."""

import json
import re

from playwright.sync_api import expect

from fairmines.engine.board import LEVELS
from tests.browser.hands import Hands
from tests.browser.player import DESKTOP, LETTERS, PHONE, Player
from tests.browser.test_input import deal_wall, moves
from tests.dealers import on_server
from tests.oracle import DIGITS, TECHNIQUES, deduce, neighbours
from tests.servers import wait_until
from tests.support import cells_of, picture

WAKE_LOCKS = """window.locks = 0;
    WakeLock.prototype.request = async () => (++locks, {release: async () => --locks});"""


class FlaggingPlayer:
    """Plans a game as a player who flags: from number to number, and by harder logic when stuck."""

    def __init__(self, layout, start):
        self.layout = layout
        self.rows = [["."] * len(layout[0]) for _ in layout]
        self.gestures = []
        self.log = []
        self.make("tap", start, "open", [start])
        self.reveal(start)
        while any(layout[y][x] == "." for x, y in cells_of(self.rows, ".")):
            if not self.tap_a_number():
                self.think()

    def make(self, gesture, cell, action, cells):
        self.gestures.append((gesture, cell))
        self.log += [f"{LETTERS[action]}{x},{y}" for x, y in cells]
        for x, y in cells if action == "flag" else []:
            self.rows[y][x] = "F"

    def around(self, cell, symbols, rows=None):
        rows = rows or self.rows
        return [(x, y) for x, y in neighbours(rows, *cell) if rows[y][x] in symbols]

    def reveal(self, cell):
        x, y = cell
        self.rows[y][x] = str(len(self.around(cell, "*", self.layout)))
        while self.rows[y][x] == "0" and (closed := self.around(cell, ".")):
            self.reveal(closed[0])

    def tap_a_number(self):
        for x, y in cells_of(self.rows, "12345678"):
            closed = self.around((x, y), ".")
            missing = int(self.rows[y][x]) - len(self.around((x, y), "F"))
            if closed and missing == len(closed):
                self.make("tap", (x, y), "flag", closed)
                return True
            if closed and missing == 0:
                self.make("tap", (x, y), "chord", [(x, y)])
                for cell in closed:
                    self.reveal(cell)
                return True
        return False

    def think(self):
        """Opens a cell that is proven safe. Only when there is none does it hold a mine."""
        known = dict.fromkeys(cells_of(self.rows, "F"), 1)
        numbers, mine_count = cells_of(self.rows, DIGITS), len(cells_of(self.layout, "*"))
        tries = (deduce(self.rows, numbers, known, each, mine_count) for each in TECHNIQUES)
        found = next(filter(None, tries))
        cell = min(found, key=lambda each: (found[each], each))
        if found[cell]:
            self.make("hold", cell, "flag", [cell])
        else:
            self.make("tap", cell, "open", [cell])
            self.reveal(cell)


def test_an_expert_win_on_a_phone_needs_no_pan_and_few_holds(new_player):
    (dealt,) = on_server(LEVELS["expert"], 1, start=(15, 8), grade="hard")
    layout = picture(dealt.layout)
    plan = FlaggingPlayer(layout, dealt.start)
    holds = [cell for gesture, cell in plan.gestures if gesture == "hold"]
    assert len(holds) < 10
    assert len(cells_of(plan.rows, "F")) >= 90

    player = new_player(PHONE | {"viewport": {"width": 390, "height": 844}})
    answer = {"mines": [{"x": x, "y": y} for x, y in cells_of(layout, "*")], "grade": "hard"}
    player.page.add_init_script(
        f"Worker.prototype.postMessage = (_, [port]) => port.postMessage({json.dumps(answer)})"
    )
    player.visit("/classic/expert")
    assert player.cell_size() >= 22
    # Measured once: a board that moved during the game would be tapped in the wrong places.
    first, last = player.centre_of(0, 0), player.centre_of(29, 15)

    def place_of(x, y):
        # An upright phone shows the rows as columns.
        return first[0] + (last[0] - first[0]) * y / 15, first[1] + (last[1] - first[1]) * x / 29

    player.page.touchscreen.tap(*place_of(*dealt.start))
    player.see(*dealt.start, "empty")
    hands = Hands(player)
    for gesture, cell in plan.gestures[1:-1]:
        hands.press(place_of(*cell), ms=450 if gesture == "hold" else 0)
    assert player.log("classic:expert") == plan.log[:-1]
    hands.press(place_of(*plan.gestures[-1][1]))
    expect(player.page.locator(".result")).to_contain_text("You won")


def test_a_fingers_tap_on_a_number_flags_but_not_a_mouses_nor_in_the_daily(player):
    deal_wall(player).tap(0, 0)
    player.see(2, 0, "2")
    player.cell(2, 0).click()
    player.tap(2, 0)
    # Too many closed cells touch this one.
    player.tap(2, 7)
    player.change_settings("Tap a number to flag")
    player.tap(2, 2)
    flags = [("flag", 3, 0), ("flag", 3, 1)]
    assert moves(player)[1:] == [
        ("dead open", 2, 0),
        *flags,
        ("dead open", 2, 7),
        ("dead open", 2, 2),
    ]

    player.change_settings("Tap a number to flag")
    player.visit("/").tap(4, 4)
    player.see(4, 4, "empty")
    for number in cells_of(player.settle(), "123"):
        player.tap(*number)
    assert cells_of(player.settle(), "F") == []


def test_a_pause_lasts_through_a_reload_another_screen_and_another_window(new_player):
    player = new_player(DESKTOP)
    player.page.clock.install()
    deal_wall(player).cell(0, 0).click()
    player.see(2, 0, "2")
    other = Player(player.page.context.new_page()).visit("/classic/beginner")
    player.press("Pause")
    other.read("Paused")
    timer = player.page.get_by_role("timer")
    shown = timer.text_content()

    player.page.reload()
    player.read("Paused")
    player.page.clock.fast_forward(600_000)
    player.press("Statistics")
    player.page.wait_for_selector(".history")
    player.page.go_back()
    player.read("Paused")
    expect(timer).to_have_text(shown)
    for window in (player, other):
        expect(window.page.get_by_role("grid")).to_be_hidden()

    other.page.keyboard.press("p")
    expect(player.page.get_by_role("grid")).to_be_visible()
    player.page.clock.fast_forward(120_000)
    expect(timer).to_have_text(re.compile(r"^[23]:\d\d"))


def test_a_dialog_stops_the_clock_and_the_screen_stays_awake_only_in_play(player):
    def locks_come_to(count):
        wait_until(lambda: player.page.evaluate("locks") == count, seconds=15)

    player.page.add_init_script(WAKE_LOCKS)
    player.page.clock.install()
    deal_wall(player).press("More")
    assert player.page.evaluate("locks") == 0
    player.close_dialog()
    player.tap(0, 0)
    locks_come_to(1)

    player.press("More")
    expect(player.page.locator(".board")).to_have_css("filter", re.compile("blur"))
    player.page.clock.fast_forward(600_000)
    player.close_dialog()
    player.page.clock.fast_forward(120_000)
    expect(player.page.get_by_role("timer")).to_have_text(re.compile(r"^[23]:\d\d"))

    player.tap(4, 1)
    for stop, go_on in [
        (lambda: player.set_hidden(True), lambda: player.set_hidden(False)),
        (lambda: player.press("Pause"), lambda: player.press("Resume")),
        # A phone that is left on the table may sleep.
        (lambda: player.page.clock.fast_forward(600_000), lambda: player.tap(4, 0)),
    ]:
        locks_come_to(1)
        stop()
        locks_come_to(0)
        go_on()
    locks_come_to(1)
    player.tap(3, 0)
    locks_come_to(0)
