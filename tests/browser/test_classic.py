"""Classic, dealt and refereed on the device, and its screen."""

import re
import time

from playwright.sync_api import expect

from tests.browser.player import DESKTOP, GAME_VERSION, LAYOUT, SMALL
from tests.oracle import neighbours
from tests.recordings import evf, left
from tests.servers import wait_until
from tests.support import cells_of

CONTROLLED = """navigator.serviceWorker.controller ||
    new Promise(done => navigator.serviceWorker.oncontrollerchange = () => done())"""
# The real dealer, which hears of a deal only when the test calls `deal()`.
SLOW_DEALER = """const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (...sent) {
        window.deal = () => post.apply(this, sent);
    }"""
# No size always defeats the repairs. This deals as the dealer does when its work runs out.
DEALER_THAT_GIVES_UP = """() => { const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (request, ports) {
        post.call(this, {...request, noGuess: false}, ports);
    }}"""
# Much quicker than a tap for each cell.
OPEN_BY_KEY = """async cells => { for (const [x, y] of cells) {
    const cell = document.querySelector(`[data-x="${x}"][data-y="${y}"]`);
    cell.focus({preventScroll: true});
    cell.dispatchEvent(new KeyboardEvent("keydown", {key: "Enter", bubbles: true}));
    do await new Promise(next => setTimeout(next)); while (cell.matches(".closed"));
}}"""


def outcomes(player, count):
    return [(each["level"], each["status"], each["standing"]) for each in player.history(count)]


def play_again(player, layout, moves):
    """Makes Beginner a new game on this layout, with these moves in the log's notation."""
    game = player.stored("classic:beginner")
    fresh = {"id": str(time.time_ns()), "grid": ["." * 9] * 9, "answered": 0}
    game |= fresh | {"layout": list(layout), "log": " ".join(moves)}
    player.store("classic:beginner", game, GAME_VERSION)
    return player.reload()


def begin(player, level, cell):
    """Deals the board that is showing, and returns its layout."""
    player.cell(*cell).click()
    player.see(*cell, "empty")
    return player.layout(f"classic:{level}")


def start_custom(player, width, height, mines):
    player.choose_level("Custom").choose_custom(width, height, mines)
    player.press("Start")
    expect(player.page.locator(".board .closed")).to_have_count(width * height)


def win(player, layout):
    player.page.evaluate(OPEN_BY_KEY, player.closed_safe_cells(layout))
    player.read("You won")


def test_after_one_visit_to_another_page_classic_needs_no_server(new_player, server):
    player = new_player(service_workers="allow").visit("/")
    player.page.evaluate(CONTROLLED)
    server.stop()

    layout = begin(player.visit("/classic/intermediate"), "intermediate", (8, 8))
    player.press("Hint")
    player.read("network")
    ((x, y),) = player.marked("safe")
    assert layout[y][x] == player.rows()[y][x] == "."
    player.tap(*cells_of(layout, "*")[0])
    player.press("Retry")
    assert player.marked("start") == [(8, 8)]
    player.tap(8, 8)
    win(player, layout)
    player.reload().read("You won!")
    player.read("you had seen this board before")

    player.press("New")
    win(player, begin(player, "intermediate", (0, 0)))
    player.read("Your first best time at this level")
    expect(player.page.locator(".fresh[data-tone=best] .confetti")).to_be_attached()
    assert [rest for _, *rest in outcomes(player, 3)] == [
        ["lost", "help"],
        ["won", "seen"],
        ["won", "counts"],
    ]


def test_the_card_places_a_time_or_says_why_it_does_not_count(player):
    def opening(layout, ms):
        return [f"o{x},{y},{ms}" for x, y in cells_of(layout, ".")]

    begin(player.visit("/classic/beginner"), "beginner", (4, 4))
    card = player.page.locator(".result")
    mirrored, upturned = [row[::-1] for row in LAYOUT], LAYOUT[::-1]
    play_again(player, LAYOUT, opening(LAYOUT, 30_000)).read("Your first best time at this level")
    player.history(1)
    play_again(player, mirrored, opening(mirrored, 20_500)).read("New best time!")
    expect(card).to_contain_text("9.50 s faster")
    player.history(2)
    play_again(player, upturned, opening(upturned, 25_000))
    expect(card).to_contain_text("No. 2 among your best times. Your best is 0:20.5.")
    player.history(3)
    play_again(player, upturned, ["o4,4,0"])
    wait_until(lambda: "seen" in player.log("classic:beginner"))
    player.queue("classic:beginner", [("open", x, y, 1000) for x, y in cells_of(upturned, ".")])
    player.reload()
    expect(card).to_contain_text("you had seen this board before")
    expect(card).to_have_attribute("data-tone", "won")


def test_efficiency_counts_the_clicks_that_did_nothing(player):
    player.open_layout(SMALL).tap(0, 0)
    player.settle()
    for _ in range(3):
        player.tap(2, 2)
    player.clear_board(SMALL)
    # 3BV 8 in 11 clicks.
    player.read("8 3BV")
    player.read("73% Efficiency")


def test_an_early_loss_shows_no_pace_and_reaches_my_mistakes_while_requests_hang(player):
    begin(player.visit("/classic/beginner"), "beginner", (4, 4))
    mirrored = [row[::-1] for row in LAYOUT]
    with player.hanging_network():
        play_again(player, mirrored, ["o4,4,0", "o3,2,5000"]).read("Working out why")
        expect(player.page.locator(".result-context")).to_have_text("3BV 1/18")
        player.press("New")
        begin(player, "beginner", (4, 4))
        play_again(player, LAYOUT, ["o4,4,0"]).see(4, 4, "empty")
        player.tap(5, 2)
        player.press("Go on")
        assert len(wait_until(lambda: player.stored("training:mistakes"))) == 2
    win(player, LAYOUT)
    player.read("you went on after a mine")


def test_a_recorded_win_is_not_the_players(player):
    clicks = [left(*cell) for cell in [(0, 0), *cells_of(SMALL, ".")[15:]]]
    player.open_file(evf(SMALL, *clicks)).press("Close review")
    expect(player.page.locator(".result")).to_contain_text("A recorded win")
    player.read("it is not in your figures")


def test_beginner_is_won_by_keyboard_alone(new_player):
    player = new_player(DESKTOP).visit("/classic")
    keys = player.page.keyboard
    while not player.page.evaluate("document.activeElement.dataset.x"):
        keys.press("Tab")
    keys.press("Enter")
    player.see(4, 4, "empty")
    layout, at = player.layout("classic:beginner"), [4, 4]

    def press_at(cell, key):
        for axis, (back, forth) in enumerate([("Left", "Right"), ("Up", "Down")]):
            for _ in range(abs(cell[axis] - at[axis])):
                keys.press(f"Arrow{forth if cell[axis] > at[axis] else back}")
        at[:] = cell
        keys.press(key)

    for mine in cells_of(layout, "*"):
        press_at(mine, "f")
    while closed := player.closed_safe_cells(layout):
        rows = player.rows()
        numbers = [(x, y) for x, y in neighbours(rows, *closed[0]) if rows[y][x].isdigit()]
        press_at(*((numbers[0], "c") if numbers else (closed[0], "Space")))
    player.read("You won")


def test_a_slow_deal_leaves_the_page_alive_and_takes_no_blind_tap(player):
    player.page.add_init_script(SLOW_DEALER)
    player.visit("/classic/intermediate").tap(8, 8)
    player.read("Dealing")
    player.tap(0, 0)
    player.press("Flag")
    expect(player.button("Flag")).to_have_attribute("aria-pressed", "true")
    wait_until(lambda: player.page.evaluate("'deal' in window"))
    player.page.evaluate("deal()")
    player.see(8, 8, "empty")
    assert player.log("classic:intermediate") == ["o8,8"]


def test_a_deal_that_began_with_the_press_serves_only_that_cell_and_only_once(new_player):
    player = new_player(DESKTOP).visit("/classic/expert")
    mouse, layouts = player.page.mouse, []
    for pressed, released in [((2, 2), (2, 2)), ((2, 2), (20, 10))]:
        mouse.move(*player.centre_of(*pressed))
        mouse.down()
        mouse.move(*player.centre_of(*released))
        mouse.up()
        player.see(*released, "empty")
        layouts.append(player.layout("classic:expert"))
        player.press("New game")
        # A key starts no early deal.
        player.cell(*released).press("Enter")
        player.see(*released, "empty")
        layouts.append(player.layout("classic:expert"))
        player.press("New game")
    assert len(set(map(tuple, layouts))) == 4


def test_each_level_keeps_its_game_and_a_replaced_one_can_come_back(player):
    begin(player.visit("/classic/intermediate"), "intermediate", (8, 8))
    intermediate = player.rows()
    begin(player.choose_level("Expert"), "expert", (15, 8))
    expert = player.rows()
    player.press("New game")
    player.reload().press("Bring it back")
    assert player.rows() == expert
    assert player.history() == []
    assert player.choose_level("Intermediate").rows() == intermediate

    # It is lost only once the next has begun.
    player.press("New game")
    begin(player, "intermediate", (8, 8))
    expect(player.button("Bring it back")).to_have_count(0)
    assert outcomes(player, 1) == [("intermediate", "abandoned", "counts")]

    start_custom(player, 12, 12, 25)
    begin(player, "custom", (0, 0))
    custom = player.rows()
    start_custom(player, 7, 7, 5)
    player.press("Bring it back")
    assert player.rows() == custom
    player.press("Level:", exact=False)
    player.read("12×12, 25 mines")
    player.close_dialog()
    player.press("New game")
    expect(player.page.locator(".board .closed")).to_have_count(144)


def test_the_clock_leaves_out_a_hidden_or_paused_minute_and_survives_a_reload(player):
    player.page.clock.install()
    layout = begin(player.visit("/classic/intermediate"), "intermediate", (8, 8))
    timer = player.page.get_by_role("timer")
    player.page.clock.fast_forward(120_000)
    player.set_hidden(True)
    player.page.clock.fast_forward(600_000)
    player.set_hidden(False)

    rows, mine = player.rows(), player.centre_of(*cells_of(layout, "*")[0])
    player.press("Hint")
    player.press("Pause")
    player.read("Paused")
    heard = player.page.locator("main").aria_snapshot()
    assert not re.search("grid|status:|Hint", heard)
    player.page.touchscreen.tap(*mine)
    player.set_hidden(True)
    player.set_hidden(False)
    player.page.clock.fast_forward(600_000)
    player.press("Resume")
    expect(player.page.get_by_role("grid")).to_be_visible()
    assert player.rows() == rows
    expect(timer).to_have_text(re.compile(r"2:\d\d"))
    win(player.reload(), layout)
    seconds = player.history(1)[0]["ms"] // 1000
    assert 120 <= seconds < 600
    expect(timer).to_have_text(f"{seconds // 60}:{seconds % 60:02}")


def test_levels_and_custom_limits_are_the_servers(player, http):
    levels = http.get("/v1/levels").json()
    limits = levels["custom"]
    player.visit("/classic")
    for level in levels["levels"]:
        player.choose_level(level["name"].title())
        assert player.rows() == ["." * level["width"]] * level["height"]
        expect(player.page.locator(".counter b")).to_have_text(str(level["mine_count"]))
    player.choose_level("Custom")
    for side in ["width", "height"]:
        player.read(f"{side.title()}{limits[f'min_{side}']} to {limits[f'max_{side}']}")
    player.choose_custom(9.5, 9, 10)
    player.read("Width must be a whole number from 5 to 50")
    expect(player.page.get_by_role("dialog")).not_to_contain_text("76.5")
    player.choose_custom(5, 5, 17)
    player.read(f"Mines must be a whole number from 1 to {25 - limits['reserved_cells']}")
    expect(player.button("Start")).to_be_disabled()
    player.choose_custom(5, 5, 16)
    player.press("Start")
    expect(player.page.get_by_role("gridcell")).to_have_count(25)
    player.tap(2, 2)
    player.read("You won")


def test_the_player_chooses_the_grade_and_is_told_what_was_dealt(player):
    def choose_grade(grade):
        player.press("Level:", exact=False)
        player.press(grade)
        player.close_dialog()

    player.visit("/classic/expert")
    choose_grade("Easy")
    begin(player, "expert", (15, 8))
    player.read("No guessing needed · Easy")
    choose_grade("Hard")
    start_custom(player, 30, 20, 130)
    begin(player, "custom", (0, 0))
    player.read("No guessing needed · Hard")
    choose_grade("Any")
    player.page.evaluate(DEALER_THAT_GIVES_UP)
    start_custom(player, 20, 20, 160)
    begin(player, "custom", (0, 0))
    player.read("Too dense for a no-guess board")

    player.reload().press("Level:", exact=False)
    player.page.get_by_label("No guessing").click()
    player.close_dialog()
    begin(player.choose_level("Intermediate"), "intermediate", (8, 8))
    player.read("This board may need a guess.")


def test_a_double_tap_neither_closes_a_new_dialog_nor_plays_through_a_closed_one(player):
    def double_tap(control):
        box = control.bounding_box()
        place = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
        # Stamped alike, so it is a double tap however slow the machine is.
        click = place | {"button": "left", "clickCount": 1, "timestamp": time.time()}
        for kind in ["mousePressed", "mouseReleased"] * 2:
            player.cdp.send("Input.dispatchMouseEvent", click | {"type": kind})

    player.visit("/classic/intermediate")
    double_tap(player.button("Level: Intermediate"))
    choice = player.page.get_by_role("dialog").get_by_role("button", name="Intermediate")
    choice.hover()
    double_tap(choice)
    expect(choice).to_have_count(0)
    assert player.stored("classic:intermediate") is None
