import re
from datetime import timedelta

from playwright.sync_api import expect

from tests.browser.player import DESKTOP, LAYOUT, MINES, PLAIN_HOST
from tests.oracle import neighbours
from tests.servers import DAY, WEDNESDAY, layout_of, wait_until
from tests.support import cells_of

# Events are stamped when they are made, so this is a double tap however slow the machine is.
DOUBLE_TAP = """async button => {
    const [first, second] = [1, 2].map(detail => new MouseEvent("click", {detail, bubbles: true}));
    button.dispatchEvent(first);
    while (!button.textContent.includes("1 left")) await new Promise(requestAnimationFrame);
    button.dispatchEvent(second);
}"""
NO_ROOM = """() => { Storage.prototype.setItem = () => {
    throw new DOMException("", "QuotaExceededError");
}}"""


def test_a_win_is_shared_and_stays_won(new_player, server):
    player = new_player(permissions=["clipboard-read", "clipboard-write"])
    player.page.add_init_script("navigator.share = async ({text}) => { window.shared = text }")
    player.visit("/")
    assert player.marked("start") == [(4, 4)]
    player.tap(4, 4)
    opened = len(cells_of(player.settle(), "012345678"))
    expect(player.page.locator("#announcer")).to_have_text(f"Opened {opened} cells")
    player.clear_board(LAYOUT)
    player.read("You won!")
    expect(player.page.locator(".result.fresh")).to_contain_text("no help")
    player.read("4 Mar · 1-day streak")
    expect(player.page.get_by_role("img", name="Wednesday, won")).to_be_visible()
    expect(player.page.get_by_role("img", name="not played")).to_have_count(6)
    expect(player.page.get_by_role("timer")).to_contain_text("11:5")
    player.press("Share")
    text = f"Fair Mines {DAY}\nWon: 71/71 cells\n{'🟩' * 10}\n{server.url}"
    assert player.page.evaluate("shared") == text
    player.page.evaluate("() => { navigator.share = () => Promise.reject(new TypeError()) }")
    player.press("Share")
    player.read("Result copied")
    assert player.page.evaluate("navigator.clipboard.readText()") == text

    final = player.rows()
    player.reload().read("You won!")
    expect(player.page.locator(".confetti")).to_have_count(0)
    player.tap(*MINES[0])
    assert player.settle() == final
    assert player.daily_statistics() == [1, 1, 1, 1]


def test_a_first_click_in_a_corner_can_lose_even_with_no_vibration(player, server):
    day, corner = next(
        (day, (x, y))
        for day in (WEDNESDAY + timedelta(days=count) for count in range(30))
        for x, y in cells_of(layout_of(str(day.date())), "*")
        if {x, y} <= {0, 8}
    )
    server.set_time(day)
    player.page.add_init_script("delete Navigator.prototype.vibrate")
    player.visit("/").tap(*corner)
    player.see(*corner, "exploded mine")
    player.read("0/71 cells")
    player.read("14%")
    assert len(cells_of(player.rows(), "*")) == 9
    assert player.daily_statistics() == [1, 0, 0, 0]


def test_a_wrong_flag_blocks_the_cascade_and_the_win(player):
    player.visit("/").hold(3, 3)
    player.tap(4, 4)
    player.clear_board(LAYOUT, leave=[(3, 3)])
    player.press("Flag")
    for mine in MINES:
        player.tap(*mine)
    player.read("Flags don’t win the round")
    expect(player.page.locator(".counter b")).to_have_text("-1")
    player.tap(3, 3)
    player.hold(3, 3)
    player.read("You won!")


def test_the_last_safe_cell_tapped_just_after_a_mine_is_still_a_loss(player):
    player.visit("/").tap(4, 4)
    last = (6, 2)
    player.clear_board(LAYOUT, leave=[last])
    with player.holding_requests():
        player.tap(*MINES[0])
        player.tap(*last)
    player.read("You lost")
    player.read("70/71 cells")


def test_the_daily_has_no_chord_and_no_question_mark(player):
    player.visit("/").change_settings("Question marks")
    player.tap(4, 4)
    player.hold(5, 2)
    before = player.settle()
    assert before[3][4] == "1"
    player.tap(4, 3)
    player.read("This 1 means")
    assert player.marked("lit") == sorted(neighbours(before, 4, 3))
    assert player.settle() == before
    player.hold(5, 2)
    player.see(5, 2, "closed")


def test_helpers_explain_themselves_and_run_out(player):
    def left(helper):
        return expect(player.button(helper, exact=False))

    player.visit("/").press("Flag mine", exact=False)
    player.read("That cost you nothing")
    left("Flag mine").to_contain_text("2 left")
    player.press("Reveal safe", exact=False)
    player.read("The centre and its eight neighbours")
    player.press("Flag mine", exact=False)
    player.read("is a mine")
    assert player.marked("clue")
    assert set(player.marked("mine")) & set(cells_of(player.rows(), "F")) & set(MINES)
    player.press("Reveal safe", exact=False)
    left("Reveal safe").to_contain_text("0 left")
    before = player.rows()
    player.reload()
    left("Reveal safe").to_be_disabled()
    left("Flag mine").to_contain_text("1 left")
    assert player.rows() == before
    player.clear_board(LAYOUT)
    player.read("3 helpers")


def test_over_plain_http_the_result_can_be_copied_by_hand(new_player, server):
    player = new_player(base_url=f"http://{PLAIN_HOST}:{server.port}").visit("/")
    assert player.page.evaluate("[navigator.share, navigator.clipboard]") == [None, None]
    player.tap(*MINES[0])
    player.press("Share")
    box = player.page.get_by_label("Text to copy")
    expect(box).to_be_focused()
    selected = box.evaluate("box => box.value.slice(box.selectionStart, box.selectionEnd)")
    assert selected.startswith(f"Fair Mines {DAY}\nLost: 0/71 cells\n{'⬜' * 10}")


def test_past_boards_are_practice_and_future_ones_are_refused(player):
    player.visit("/").press("Past boards")
    player.click_alone(player.page.get_by_role("link", name="2 March 2026"))
    player.read("Past board")
    player.ready().tap(*cells_of(layout_of("2026-03-02"), "*")[0])
    player.read("Retry")
    assert player.daily_statistics() == [0, 0, 0, 0]
    player.page.go_back()
    player.read("Wednesday 4 Mar")
    player.visit("/b/2026-03-05").read("That date hasn’t come yet")
    player.visit(f"/b/{DAY}").read("Reveal safe")
    expect(player.page).to_have_url("/")


def test_a_helper_takes_one_press_of_a_double_tap_and_its_reason_outlasts_a_reload(player):
    player.visit("/").tap(4, 4)
    player.settle()
    helper = player.button("Flag mine", exact=False)
    with player.holding_requests("**/helpers/*"):
        helper.click()
        expect(helper).to_have_attribute("aria-busy", "true")
        player.page.evaluate("dispatchEvent(new MouseEvent('click', {clientX: -99}))")
        helper.click(force=True)
    expect(helper).to_contain_text("1 left")
    assert player.log(f"round:{DAY}").count("flag-mine") == 1

    # On a quick link the answer is there before the second tap.
    player.page.evaluate(DOUBLE_TAP, player.button("Reveal safe", exact=False).element_handle())
    assert player.log(f"round:{DAY}").count("reveal-safe") == 1
    wait_until(lambda: player.marked("clue"))
    reason = player.note.text_content()
    expect(player.reload().note).to_have_text(reason)


def test_each_use_of_a_helper_shows_its_reason_offline_and_on_the_last_cell(player):
    player.visit("/").tap(4, 4)
    before = player.settle()
    player.page.route("**/helpers/*", lambda route: route.abort())
    player.press("Flag mine", exact=False)
    player.read("Waiting for the server")
    player.press("Reveal safe", exact=False)
    player.page.unroute("**/helpers/*")
    expect(player.reload().button("Reveal safe", exact=False)).to_contain_text("1 left")
    (flagged,) = cells_of(player.rows(), "F")
    shown = {"mine": set(), "safe": set()}
    for _ in range(int(player.page.locator(".pager span").inner_text().split("/")[1])):
        for mark, cells in shown.items():
            cells.update(player.marked(mark))
        player.button("Next step").dispatch_event("click")
    assert flagged in shown["mine"]
    assert any(before[y][x] == "." != player.rows()[y][x] for x, y in shown["safe"])

    player.clear_round(DAY, leave=[(6, 2)])
    player.press("Reveal safe", exact=False)
    player.read("You won!")
    # The second helper was pressed while the clock waited.
    player.read("71/71 3 helpers")
    player.read("No time, because you played on while the server was away.")
    expect(player.page.locator(".result .note")).to_contain_text("Safe: row 3, column 7")
    assert wait_until(lambda: player.marked("safe")) == [(6, 2)]
    player.press("Settings")
    player.page.get_by_label("Language").select_option(label="Deutsch")
    expect(player.note).to_contain_text("eindeutig sicher")
    expect(player.note).not_to_contain_text("safe")


def test_the_first_round_teaches_until_the_player_shows_that_they_know(player):
    player.visit("/").read("Ten cells hide a mine")
    player.tap(4, 4)
    player.read("Now try another number")
    rows, ((x, y),) = player.rows(), player.marked("clue")
    closed = [(a, b) for a, b in player.marked("lit") if rows[b][a] == "."]
    assert len(closed) > int(rows[y][x])
    player.tap(6, 3)
    player.read("This 2 means that exactly 2")
    player.read("Long-press a cell to flag it")
    player.hold(5, 2)
    player.read("its other cells are safe")
    assert player.marked("lit") == []
    for _ in range(2):
        player.tap(*player.closed_safe_cells(LAYOUT)[-1])
    expect(player.note).to_have_text("Open every safe cell. Long-press a cell to flag it.")
    assert wait_until(lambda: player.stored("settings"))["taught"]


def test_whoever_has_a_history_is_not_taught(player):
    player.visit("/").store("daily-results", {"2026-03-03": "won"})
    player.reload().tap(4, 4)
    player.read("Open every safe cell")
    assert player.marked("lit") == []


def test_a_finger_that_does_as_the_note_says_flags_in_every_mode(player):
    player.visit("/").tap(4, 4)
    player.settle()
    player.hold(*MINES[0])
    player.button("Flag").tap()
    player.read("a tap flags, and a long-press opens")
    player.tap(*MINES[1])
    player.button("Open").tap()
    player.read("Long-press a cell to flag it")
    player.change_settings("Swap tap and hold")
    player.tap(4, 3)
    player.read("a tap flags, and a long-press opens")
    player.tap(*MINES[2])
    assert cells_of(player.settle(), "F") == MINES[:3]


def test_advice_names_the_mouse_or_the_keys_and_p_pauses_the_round(new_player):
    player = new_player(DESKTOP).visit("/")
    player.cell(4, 4).click()
    player.settle()
    player.cell(4, 3).click()
    player.read("Right-click a cell to flag it")
    player.press("Flag")
    player.read("a click flags")
    player.press("How to play")
    rules = player.page.get_by_role("dialog")
    expect(rules).to_contain_text("Ctrl and the wheel")
    expect(rules).not_to_contain_text(re.compile("tap|long-press|pinch", re.I))
    player.close_dialog()
    player.page.keyboard.press("ArrowUp")
    player.read("F flags a cell")
    player.page.keyboard.press("p")
    expect(player.button("Resume")).to_be_focused()
    expect(player.page.get_by_role("gridcell")).to_have_count(0)
    player.page.keyboard.press("Enter")
    expect(player.page.locator(".board button:focus")).to_have_count(1)


def test_with_no_network_the_note_says_which_taps_are_kept(player):
    player.visit("/")
    with player.hanging_network():
        for cell in [(4, 4), (0, 0), (8, 8)]:
            player.tap(*cell)
        player.read("No other cell opens until then")
        assert player.log(f"round:{DAY}") == ["o4,4"]
    player.settle()
    player.page.evaluate(NO_ROOM)
    with player.hanging_network():
        player.tap(0, 0)
        player.read("Your taps could not be saved")
