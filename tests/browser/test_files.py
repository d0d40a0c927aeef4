"""The file opener, recorded games and the analysis board."""

import re

from playwright.sync_api import expect

from tests.browser.looks import barriers, misfits, out_of_view
from tests.browser.player import DESKTOP, SMALL, SMALL_PHONE
from tests.recordings import both, evf, left, right, without_last
from tests.support import cells_of, mbf

SMALL_FILE = mbf(5, 5, cells_of(SMALL, "*"))
# The first click is on a 1, which an import would not have chosen.
CLICKS = [left(0, 2), left(0, 0), right(1, 3), left(2, 3), both(0, 2), left(4, 3)]
RECORDING = evf(SMALL, *CLICKS, left(0, 4), left(1, 4), left(3, 4), left(4, 4))
# Both taps carry one time, so that a slow load cannot make them two single ones.
DOUBLE_TAP = """async (link, selector) => {
    const [first, second] = [1, 2].map(
        detail => new MouseEvent("click", {bubbles: true, cancelable: true, detail}));
    link.dispatchEvent(first);
    while (!document.querySelector(selector)) await new Promise(requestAnimationFrame);
    document.querySelector(selector).dispatchEvent(second);
    await new Promise(requestAnimationFrame);
    return document.querySelector(".palette [aria-pressed=true]").ariaLabel;
}"""


def drop(player, content, name="file"):
    dropped = player.page.evaluate_handle(
        """([bytes, name]) => {
            const transfer = new DataTransfer();
            transfer.items.add(new File([new Uint8Array(bytes)], name));
            return transfer;
        }""",
        [list(content), name],
    )
    player.page.dispatch_event("main", "drop", {"dataTransfer": dropped})


def paste(player, text):
    player.page.evaluate(
        """text => {
            const clipboardData = new DataTransfer();
            clipboardData.setData("text/plain", text);
            dispatchEvent(new ClipboardEvent("paste", {clipboardData, cancelable: true}));
        }""",
        text,
    )


def is_at(player, ending):
    expect(player.page).to_have_url(re.compile(re.escape(ending) + "$"))


def test_one_opener_takes_boards_positions_and_backups_and_names_the_rest(new_player):
    player = new_player(DESKTOP).visit("/")
    expect(player.page.locator("[href*=analyse]")).to_have_count(0)
    name = "<img src=x onerror=alert(1)>.mbf"
    for content, words in [
        (SMALL_FILE[:-1], "The file is truncated: 3 mines take 10 bytes, and it has 9."),
        (player.page.screenshot()[:999], "This is a picture."),
        (RECORDING[:150], "is cut short"),
        (b"Dear all,\nthis is a letter.", "This is text, but not a position."),
        (b"RawVF_Version: Rev5\nProgram: Vienna\n", "This is a RAWVF file"),
        (b"", "It is empty."),
    ]:
        drop(player, content, name)
        player.read(words)
        player.read(name)

    drop(player, SMALL_FILE)
    player.read("5×5, 3 mines")
    player.cell(1, 3).click()
    player.press("More")
    assert player.download("Download this board (MBF)").read_bytes() == SMALL_FILE

    drop(player, "5x3x4\r\n1,1,2,1,1\r\nh,h,h,h,h\r\nh,h,h,h,h\r\n".encode("utf-16"))
    player.read("3 cells are certainly safe. 2 cells are certainly mines.")

    player.press("Settings")
    drop(player, player.download("Back up").read_bytes())
    player.press("Merge")
    player.read("Your backup is restored.")


def test_a_recording_opens_its_review_survives_a_reload_and_counts_for_nothing(player):
    player.visit("/classic").press("More")
    with player.holding_requests("**/v1/recordings*"):
        player.choose_file("Open a file", RECORDING, "game.avf")
        player.read("Opening…")
    player.read("0:02.0")
    player.reload().read("0:02.0")
    player.open_replay()
    player.read("1/10: proven safe")
    player.press("Next move")
    player.read("after 0.2 s")
    player.press("Why?")
    analyse = player.page.get_by_role("link", name="Analyse")
    assert analyse.evaluate(DOUBLE_TAP, ".palette .n3") == "Why?"
    is_at(player, "/analyse#3:.....-.....-1....-.....-....H@0,0")
    player.read("The ring marks the move that was played.")
    expect(player.cell(0, 0)).to_contain_class("asked")
    player.press("Back")
    player.read("Recording")
    assert (player.history(), player.stored("training:mistakes")) == ([], None)

    drop(player, without_last(2, RECORDING))
    player.read("The recording stops before the game’s end.")
    player.read("1 cell is certainly safe.")

    player.page.route("**/v1/recordings*", lambda route: route.abort())
    drop(player, RECORDING)
    player.read("The server can’t be reached")

    player.visit("/recording/of-another-tab").read("Open its file again")


def test_a_position_is_built_by_tapping_and_every_cell_has_its_reason(new_player):
    player = new_player(SMALL_PHONE, permissions=["clipboard-read", "clipboard-write"])
    player.visit("/classic").choose_more("Analysis board")
    player.press("Size and mines", exact=False)
    player.choose_custom(5, 3, 4)
    player.press("Apply")
    player.see(4, 2, "closed")
    expect(player.cell(5, 0)).to_have_count(0)
    place = player.centre_of(0, 0)
    for x in (0, 1, 3, 4):
        player.tap(x, 0)
    palette = player.page.locator(".palette")
    palette.get_by_label("3").tap()
    player.tap(2, 0)
    player.read(
        "no arrangement of mines fits the 1 in row 1, column 2 and the 3 in row 1, column 3"
    )
    assert player.marked("wrong") == [(1, 0), (2, 0)]
    player.press("Undo")
    palette.get_by_label("2").tap()
    player.tap(2, 0)
    player.hold(0, 1)
    player.read("3 cells are certainly safe. 2 cells are certainly mines. 1 flag is wrong.")
    assert player.centre_of(0, 0) == place
    is_at(player, "/analyse#4:11211-F....-....H")

    player.reload().see(2, 2, "closed, 40% chance of a mine")
    assert (player.marked("safe"), player.marked("mine")) == ([(2, 1), (4, 1)], [(1, 1), (3, 1)])
    assert barriers(player) == []
    player.tap(2, 1)
    player.read("1-1 pattern")
    player.tap(2, 2)
    player.read("This cell could be a mine")
    assert {(1, 1), (3, 1)} < set(player.marked("example"))
    player.tap(2, 0)
    player.read("Exactly 2 of the closed cells around this number are mines.")
    player.press("Back to the odds")
    player.choose_more("Copy as text")
    player.read("Position copied")
    assert player.page.evaluate("navigator.clipboard.readText()") == "5x3x4\n11211\nFHHHH\nHHHHH\n"


def test_a_position_is_pasted_or_typed_and_back_leads_to_the_one_before(new_player):
    player = new_player(DESKTOP).visit("/analyse#4:11211-...")
    player.read("This link is cut short or damaged.")
    player.press("See an example")
    player.read("cells are certainly safe.")
    example = player.page.url

    paste(player, "1 _\n\n_ _ _")
    player.read("Line 3 has 3 cells, but the first row has 2.")
    player.page.get_by_role("textbox").fill("1 _ _\n_ _ _")
    player.page.get_by_role("spinbutton", name="Mines").fill("4")
    player.press("Analyse")
    player.read("but not with a total of 4 mines.")
    player.press("Change the total")
    player.choose_custom(3, 2, 1)
    player.press("Apply")
    player.read("2 cells are certainly safe.")
    for y in (0, 1):
        player.cell(2, y).hover()
        player.page.keyboard.press("1")
    player.read("1 cell is certainly safe.")
    player.cell(0, 1).hover()
    player.page.keyboard.press("1")
    player.read("The best play wins 50% of games from here.")
    assert len(player.marked("guess")) == 1
    player.page.keyboard.press("Control+z")
    is_at(player, "#1:1.1-..1")

    player.page.go_back()
    player.read("but not with a total of 4 mines.")
    player.page.go_back()
    expect(player.page).to_have_url(example)
    player.read("9×9, 10 mines")

    dragged = player.page.evaluate_handle("new DataTransfer()")
    dragged.evaluate("it => it.setData('text/plain', '2x1x1\\n1H')")
    player.page.dispatch_event("main", "drop", {"dataTransfer": dragged})
    player.read("1 cell is certainly a mine. Every safe cell is open.")


def test_a_paste_with_two_symbols_for_closed_asks_what_they_mean(new_player):
    player = new_player(SMALL_PHONE).visit("/analyse")
    paste(player, "5x4x3\n..1xx\n112xx\nxxxxx\nxxxxx")
    player.read("The text mixes symbols for a closed cell.")
    expect(player.button("Analyse")).to_be_disabled()
    assert misfits(player) == []
    player.press("“.” is open")
    player.press("Analyse")
    player.see(1, 2, "closed, 89% chance of a mine")


def test_the_move_that_a_review_sent_is_in_view_on_an_expert_board(new_player):
    rows = ["0".ljust(30, "."), *["." * 30] * 14, "." * 28 + "2H"]
    player = new_player(SMALL_PHONE, reduced_motion="reduce").visit("/")
    player.visit(f"/analyse#99:{'-'.join(rows)}@29,14")
    player.read("The ring marks the move")
    expect(player.cell(29, 14)).to_contain_class("asked")
    assert out_of_view(player, ".asked") == []
    assert misfits(player) == []


def test_a_pasted_board_link_is_a_saved_game_on_any_screen(player):
    link = "https://llamasweeper.com/#/game/zini-explorer?b=55&m=000a4"
    paste(player.visit("/learn"), link[:-1])
    player.read("This board link is cut short or damaged.")
    player.page.route("**/v1/**", lambda route: route.abort())
    player.page.get_by_role("textbox").fill(link)
    player.press("Play this board")
    player.read("5×5, 3 mines")
    assert player.marked("start") == [(0, 0)]
    player.tap(0, 0)
    assert player.reload().rows() == ["00000", "00000", "11211", ".....", "....."]

    paste(player.visit("/analyse"), link)
    player.read("5×5, 3 mines")
    player.page.go_back()
    is_at(player, "/analyse")
