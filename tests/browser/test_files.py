"""Files and links that are picked, dropped or pasted."""

import io
import re
import zipfile

from playwright.sync_api import expect

from tests.browser.looks import out_of_view
from tests.browser.player import DESKTOP, LINKS, SMALL, SMALL_PHONE
from tests.browser.transfers import drop, paste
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


def is_at(player, ending):
    expect(player.page).to_have_url(re.compile(re.escape(ending) + "$"))


def stored_zip(content):
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w", zipfile.ZIP_STORED) as files:
        files.writestr("game", content)
    return archive.getvalue()


def test_one_opener_takes_boards_positions_and_backups_and_names_the_rest(new_player):
    player = new_player(DESKTOP).visit("/")
    expect(player.page.locator("[href*=analyse]")).to_have_count(0)
    name = "<img src=x onerror=alert(1)>.mbf"
    for content, words in [
        (SMALL_FILE[:-1], "The file is cut short"),
        (stored_zip(b"4\x01\x05\x10\x17\x03[0|1.2.2025.17:30"), "This is an archive"),
        (b"\0\0\0game\0" + len(RECORDING).to_bytes(4) + RECORDING, "holds several recorded games"),
        (RECORDING[:150], "is cut short"),
        (b"Dear all,\nthis is a letter.", "This is text, but not a position."),
        (b"RawVF_Version: Rev5\nProgram: Vienna\n", "that format can’t be opened here"),
        (b"", "It is empty."),
    ]:
        drop(player, {name: content})
        player.read(words)
        player.read(name)

    drop(player, {"a.mbf": SMALL_FILE, "b.evf": RECORDING, "c.pdf": b"%PDF-1.7"})
    player.read("b.evfThis is a recorded game.")
    player.read("c.pdfThis is a PDF document.")
    player.press("a.mbf")
    player.read("5×5, 3 mines")
    player.cell(1, 3).click()
    player.press("More")
    assert player.download("Download this board (MBF)").read_bytes() == SMALL_FILE

    drop(player, {"file": "5x3x4\r\n1,1,2,1,1\r\nh,h,h,h,h\r\nh,h,h,h,h\r\n".encode("utf-16")})
    player.read("3 cells are certainly safe. 2 cells are certainly mines.")

    player.press("Settings")
    drop(player, {"file": player.download("Back up").read_bytes()})
    player.press("Merge")
    player.read("Your backup is restored.")


def test_another_try_at_a_recording_lost_on_its_first_click_has_a_marked_start(player):
    player.visit("/analyse")
    drop(player, {"game.evf": evf(SMALL, left(1, 3))})
    player.press("Close review")
    player.press("Retry")
    player.read("Start at the marked cell: it is safe.")


def test_a_recording_opens_its_review_survives_a_reload_and_counts_for_nothing(player):
    player.visit("/analyse").press("More")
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

    drop(player, {"file": without_last(2, RECORDING)})
    player.read("The recording stops before the game’s end.")
    player.read("1 cell is certainly safe.")

    player.page.route("**/v1/recordings*", lambda route: route.abort())
    drop(player, {"file": RECORDING})
    player.read("The server can’t be reached")

    player.visit("/recording/of-another-tab").read("This game is not saved in this browser.")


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
    address = player.page.url

    paste(player.visit("/analyse"), link)
    expect(player.page).to_have_url(address)
    assert player.ready().rows() == ["00000", "00000", "11211", ".....", "....."]
    player.page.go_back()
    is_at(player, "/analyse")


def test_links_are_pasted_in_any_form_and_other_text_is_left_alone(player):
    paste(player.visit("/learn"), "Dear all")
    paste(player, "https://example.org/?m=000a4&b=55")
    player.read("5×5, 3 mines")
    player.tap(0, 0)
    player.read("No guessing needed · Medium")

    challenge = f"Beat this: https://example.org{LINKS['an Expert win']}"
    player.visit("/analyse").press("Paste a position")
    player.page.get_by_role("textbox").fill(challenge)
    player.press("Play this board")
    expect(player.page).to_have_url(re.compile("/b#"))
    player.see(0, 0, "closed")


def test_a_refused_file_has_its_cause_in_the_language_of_the_page(new_player):
    player = new_player(locale="ja").visit("/learn")
    drop(player, {"game.evf": RECORDING[:150]})
    player.read("ファイルが途中で切れています。")


def test_more_takes_the_move_of_a_replay_or_the_last_position_to_the_analysis_board(new_player):
    layout = [*["." * 30] * 13, "*" * 30, "." * 30, "." * 29 + "*"]
    recording = evf(layout, left(0, 0), left(27, 14), left(29, 15))
    player = new_player(SMALL_PHONE, reduced_motion="reduce").visit("/learn")
    drop(player, {"game.evf": recording})
    player.page.wait_for_selector(".review-summary")
    player.open_replay()
    player.press("Next move")
    player.choose_more("Analysis board")
    player.read("The ring marks the move")
    expect(player.cell(27, 14)).to_contain_class("asked")
    assert out_of_view(player, ".asked") == []

    drop(player, {"won.evf": RECORDING})
    player.page.wait_for_selector(".review-summary")
    player.choose_more("Analysis board")
    player.read("There is nothing left to open")
    player.see(2, 2, "2")
