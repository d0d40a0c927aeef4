"""A finger, a mouse, the keys and a screen reader, each on a board that the test lays out."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.player import DESKTOP, LAYOUT, LETTERS
from tests.support import cells_of

# A wall of mines with one gap. A click on its left opens the three columns there.
WALL = ["...*....*", *["...*....."] * 6, ".........", "...*....*"]


def deal_wall(player):
    """Every classic deal gives WALL."""
    dealt = {"mines": [{"x": x, "y": y} for x, y in cells_of(WALL, "*")], "grade": "easy"}
    player.page.add_init_script(
        f"Worker.prototype.postMessage = (_, [port]) => port.postMessage({json.dumps(dealt)})"
    )
    return player.visit("/classic/beginner")


def moves(player):
    """The clicks in the log. One that did nothing is "dead", such as "dead flag"."""
    actions = {letter: action for action, letter in LETTERS.items()}
    actions |= {letter.upper(): f"dead {action}" for letter, action in actions.items()}
    clicks = [entry for entry in player.log("classic:beginner") if "," in entry]
    return [(actions[click[0]], *map(int, click[1:].split(","))) for click in clicks]


def stop_time(player):
    """From here the page's time passes only by `run_for`."""
    player.page.clock.install(time=0)
    player.page.clock.pause_at(3600)
    return player.page.clock


def trace(player, steps):
    """Plays "4,2.5" as a move to that column and row, and "left+" or "left-" as a button."""
    board, mouse = player.box_of(".board"), player.page.mouse
    for step in steps.split():
        if "," in step:
            x, y = ((float(place) + 0.5) * board["width"] / 9 for place in step.split(","))
            mouse.move(board["x"] + x, board["y"] + y)
        else:
            (mouse.down if step.endswith("+") else mouse.up)(button=step[:-1])


def sunk(player):
    script = "cells => cells.map(cell => [+cell.dataset.x, +cell.dataset.y])"
    return sorted(map(tuple, player.page.locator(".closed[data-sunk]").evaluate_all(script)))


@pytest.fixture
def at_desk(new_player):
    """WALL on a desktop, with its left side open."""
    player = deal_wall(new_player(DESKTOP))
    player.cell(0, 0).hover()
    expect(player.cell(0, 0)).to_have_css("background-color", "rgb(79, 154, 162)")
    player.cell(0, 0).click()
    player.see(2, 0, "2")
    return player


def test_a_quick_players_mouse_wins_a_game(at_desk):
    for steps, expected in [
        # A click that moves within its cell, and one that ends on another.
        ("3.7,0 left+ 4,0 4.3,0.3 left-", [("open", 4, 0)]),
        ("3,1 left+ 3.6,1 4,1 left-", [("open", 4, 1)]),
        # Leaving the board cancels, unless the pointer comes back.
        ("3,2 left+ 10,2 left-", []),
        ("3,2 left+ 10,2 4,2 left-", [("open", 4, 2)]),
        ("10,2 left+ 3,2 left-", []),
        # A flag goes where the button went down, and protects its cell.
        ("3,0 right+ 3,1", [("flag", 3, 0)]),
        ("right- 3,0 left+ left-", [("dead open", 3, 0)]),
        # Flag, slide onto the number and chord, with the right button down throughout.
        ("3,1 right+ 4,0 left+ left- right-", [("flag", 3, 1), ("chord", 4, 0)]),
        # Both buttons on a closed cell are one click, to which the last to come up adds nothing.
        ("3,3 left+ right+ right- left-", [("dead chord", 3, 3)]),
        # On a number the right button may begin a chord. Alone, it counts as it comes up.
        ("2,3 right+ left+ left- right-", [("dead open", 2, 3)]),
        ("2,3 right+", []),
        ("3,3 right-", [("dead flag", 2, 3)]),
        ("3,8 right+ right- 3,6 right+ right-", [("flag", 3, 8), ("flag", 3, 6)]),
        ("2,7 right+ right-", [("dead flag", 2, 7)]),
        ("middle+ middle-", [("chord", 2, 7)]),
    ]:
        before = len(moves(at_desk))
        trace(at_desk, steps)
        assert moves(at_desk)[before:] == expected, steps
    at_desk.read("You won")


def test_a_held_button_sinks_cells_and_is_still_a_click(at_desk):
    clock = stop_time(at_desk)
    for press, release in [("left+", "left-"), ("middle+", "middle-")]:
        trace(at_desk, f"2,3 {press}")
        assert sunk(at_desk) == [(3, 2), (3, 3), (3, 4)]
        trace(at_desk, release)
        assert sunk(at_desk) == []
    trace(at_desk, "4,4 left+")
    assert sunk(at_desk) == [(4, 4)]
    trace(at_desk, "4,3")
    assert sunk(at_desk) == [(4, 3)]
    clock.run_for(2000)
    trace(at_desk, "left-")
    assert moves(at_desk)[1:] == [("dead open", 2, 3)] * 2 + [("open", 4, 3)]


def test_keys_work_on_any_layout_and_follow_the_mouse(at_desk):
    def strike(key, code):
        for kind in ["keyDown", "keyUp"]:
            at_desk.cdp.send("Input.dispatchKeyEvent", {"type": kind, "key": key, "code": code})

    # The focus that a click leaves on a button does not keep the keys.
    at_desk.press("Open")
    trace(at_desk, "3,0")
    strike("\N{CYRILLIC SMALL LETTER A}", "KeyF")
    trace(at_desk, "3,1")
    # Dvorak has its F where QWERTY has Y, and a U where QWERTY has F.
    strike("f", "KeyY")
    strike("u", "KeyF")
    at_desk.page.keyboard.press("Control+f")
    trace(at_desk, "4,0")
    at_desk.page.keyboard.press("Space")
    strike("\N{CYRILLIC SMALL LETTER ES}", "KeyC")
    assert moves(at_desk)[1:] == [("flag", 3, 0), ("flag", 3, 1), ("open", 4, 0), ("chord", 4, 0)]

    begun = at_desk.rows()
    for key in ["F2", "n"]:
        at_desk.page.keyboard.press(key)
        at_desk.see(0, 0, "closed")
        at_desk.press("Bring it back")
        assert at_desk.rows() == begun
    at_desk.press("More")
    expect(at_desk.page.get_by_role("dialog")).to_be_visible()
    at_desk.page.keyboard.press("n")
    assert at_desk.rows() == begun


def test_the_board_is_one_tab_stop(new_player):
    player = new_player(DESKTOP).visit("/")
    player.page.locator(".bar button").last.focus()
    for key, cell in [("Tab", (4, 4)), ("End", (8, 4)), ("ArrowRight", (8, 4)), ("PageUp", (8, 0))]:
        player.page.keyboard.press(key)
        expect(player.cell(*cell)).to_be_focused()
    expect(player.page.locator("[role=grid] [tabindex='0']")).to_have_count(1)
    # The focused cell has the keys, wherever the mouse is.
    player.cell(0, 8).hover()
    player.page.keyboard.press("f")
    player.see(8, 0, "flag")


def test_an_arrow_brings_the_focus_to_the_board_and_goes_on_from_a_click(new_player):
    player = deal_wall(new_player(DESKTOP))
    for click, cells in [(None, [(4, 4), (5, 4)]), ((1, 2), [(1, 2), (2, 2)])]:
        if click:
            player.cell(*click).click()
        for cell in cells:
            player.page.keyboard.press("ArrowRight")
            expect(player.cell(*cell)).to_be_focused()


def test_a_hold_takes_its_set_time_and_is_one_flag_whatever_android_sends(player):
    player.page.add_init_script("window.buzzes = 0; navigator.vibrate = () => ++buzzes")
    deal_wall(player).press("Settings")
    player.page.get_by_role("slider").fill("700")
    player.close_dialog()
    clock = stop_time(player)
    player.touch("Start", player.centre_of(4, 4))
    clock.run_for(400)
    player.cell(4, 4).dispatch_event("contextmenu")
    clock.run_for(290)
    assert moves(player) == []
    clock.run_for(20)
    assert moves(player) == [("flag", 4, 4)]
    player.cell(4, 4).dispatch_event("contextmenu")
    player.touch("End")
    player.cell(4, 4).dispatch_event("click")
    assert moves(player) == [("flag", 4, 4)]
    assert player.page.evaluate("buzzes") == 1

    # A slide to another cell, a pinch and a cancel each end the press.
    x, y = player.centre_of(6, 6)
    player.touch("Start", (x, y))
    player.touch("Move", (x + 30, y))
    player.touch("End")
    player.touch("Start", (x, y))
    player.touch("Start", (x, y), (x + 60, y))
    player.touch("Move", (x, y), (x + 40, y))
    player.touch("End")
    player.touch("Start", (x, y))
    player.touch("Cancel")
    clock.run_for(1000)
    assert moves(player) == [("flag", 4, 4)]


def test_sound_is_off_until_chosen_and_then_tells_moves_apart(player):
    player.page.add_init_script(
        """window.notes = [];
        const {start} = OscillatorNode.prototype;
        OscillatorNode.prototype.start = function (at) {
            notes.push(Math.round(this.frequency.value));
            start.call(this, at);
        }"""
    )

    def heard(gesture, *cell):
        gesture(*cell)
        return player.page.wait_for_function("() => notes.length && notes.splice(0)").json_value()

    deal_wall(player).tap(0, 0)
    player.see(0, 0, "empty")
    player.change_settings("Sound")
    assert player.page.evaluate("notes") == []
    assert heard(player.tap, 4, 0) == [523]
    assert heard(player.hold, 3, 0) == [784, 1047]
    assert heard(player.tap, 3, 1) == [196, 131]


def test_voiceovers_click_acts_on_the_focused_cell(player):
    """WebKit bugs 222627 and 223202: a pointer of no size goes to the wrong cell first."""
    deal_wall(player)
    for x, (kind, size) in enumerate([("touch", 0), ("touch", 1 / 3), ("mouse", 0)]):
        pointer = {"pointerType": kind, "width": size, "height": size, "isPrimary": True}
        player.cell(3, 3).dispatch_event("pointerover", pointer)
        player.cell(3, 3).dispatch_event("pointerdown", pointer | {"buttons": 1})
        player.cell(3, 3).dispatch_event("pointerup", pointer)
        player.cell(4, x).dispatch_event("click")
        player.see(4, x, "3" if x else "2")
    assert moves(player) == [("open", 4, 0), ("open", 4, 1), ("open", 4, 2)]


def test_swapping_tap_and_hold_is_for_fingers_and_spares_the_start(player):
    player.visit("/").change_settings("Swap tap and hold")
    player.tap(4, 4)
    player.see(4, 4, "empty")
    closed = player.closed_safe_cells(LAYOUT)[0]
    player.tap(*closed)
    player.see(*closed, "flag")

    deal_wall(player).tap(0, 0)
    player.see(0, 0, "empty")
    player.tap(3, 0)
    player.touch("Start", player.centre_of(4, 0))
    player.see(4, 0, "2")
    player.touch("End")
    player.cell(4, 1).hover()
    expect(player.button("Open")).to_have_attribute("aria-pressed", "true")
    player.cell(4, 1).click()
    assert moves(player)[1:] == [("flag", 3, 0), ("open", 4, 0), ("open", 4, 1)]

    # A retry has a marked start, as a link has.
    player.cell(3, 1).click()
    player.press("Retry")
    player.tap(0, 0)
    player.see(0, 0, "empty")


def test_a_double_tap_on_retry_is_one_retry(player):
    deal_wall(player).tap(0, 0)
    player.see(0, 0, "empty")
    player.tap(3, 0)
    player.button("Retry").click(trial=True)
    box = player.button("Retry").bounding_box()
    for _ in range(2):
        for kind in ["mousePressed", "mouseReleased"]:
            # At one instant, however busy the machine.
            click = {"type": kind, "button": "left", "clickCount": 1, "timestamp": 1}
            player.cdp.send(
                "Input.dispatchMouseEvent", click | {"x": box["x"] + 20, "y": box["y"] + 20}
            )
    assert player.marked("start") == [(0, 0)]
    expect(player.button("Open")).to_have_attribute("aria-pressed", "true")
    player.read("Start at the marked cell")


def test_a_chord_needs_its_flags_and_trusts_them_and_question_marks_protect_nothing(player):
    deal_wall(player).change_settings("Question marks")
    player.tap(0, 0)
    player.see(0, 0, "empty")
    player.press("Flag")
    for cell in [(3, 8), (2, 7), (3, 6), (3, 6), (3, 7), (2, 7)]:
        player.tap(*cell)
    assert [action for action, _, _ in moves(player)[1:]] == [
        *["flag", "dead open", "flag", "question", "flag", "chord"]
    ]
    assert [row[3] for row in player.rows()[6:]] == ["X", "W", "F"]
