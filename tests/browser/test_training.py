import json
import re

from playwright.sync_api import expect

from tests import oracle
from tests.browser.looks import barriers, misfits, out_of_view
from tests.browser.past import restore
from tests.browser.player import MINES, SMALL_PHONE
from tests.servers import DAY, wait_until
from tests.support import cells_of

# An Expert-sized position with a 1-2-1 in the middle.
WIDE = [row.center(30, ".") for row in [*[""] * 7, "11211", "10001", "11111", *[""] * 6]]
ECHO_MS = 600
CLIPBOARD = ["clipboard-read", "clipboard-write"]
SIDES = [(0, 1), (1, 0), (0, -1), (-1, 0)]
DOUBLE_TAP = """async card => {
    const tap = new MouseEvent("click", {bubbles: true, cancelable: true, detail: 1});
    card.dispatchEvent(tap);
    const rendered = async () => { for (let turn = 0; turn < 20; turn++) await null; };
    await rendered();
    const finger = {bubbles: true, pointerType: "touch", isPrimary: true};
    const cell = document.querySelector(".board .closed:not(.flagged)");
    for (const type of ["pointerdown", "pointerup"])
        cell.dispatchEvent(new PointerEvent(type, finger));
    await rendered();
    return document.querySelectorAll(".pips :is(.solved, .missed)").length;
}"""


def key_press(player, name):
    """A second click so soon would be dropped, as half of a double tap."""
    player.button(name).press("Enter")


def answers(player):
    """The safe cells of the puzzle on screen, by the oracle, and the other closed ones."""
    rows = player.ready().rows()
    total = len(cells_of(rows, "F")) + int(player.page.locator(".counter b").inner_text())
    certain = oracle.deduce(rows, cells_of(rows, oracle.DIGITS), {}, "count", total)
    closed = cells_of(rows, ".")
    return {
        kind: [cell for cell in closed if certain.get(cell) == value]
        for kind, value in {"safe": 0, "mine": 1, "uncertain": None}.items()
    }


def solve(player):
    player.cell(*answers(player)["safe"][0]).tap()
    player.read("Right!")
    key_press(player, "Next")
    expect(player.page.locator(".headline.good")).to_have_count(0)


def check_look(player):
    assert barriers(player) == []
    assert misfits(player) == []


def test_todays_five_follow_the_daily_explain_misses_and_are_backed_up(new_player, http):
    player = new_player(SMALL_PHONE, reduced_motion="reduce", permissions=CLIPBOARD)
    player.visit("/").store("training:five-days", ["2026-02-28", "2026-03-02", "2026-03-03"])
    player.tap(*MINES[0])
    player.page.get_by_role("link", name="Puzzles").press("Enter")
    five = http.get("/v1/puzzles", params={"seed": DAY}).json()["puzzles"]
    player.read("Pick a safe cell")
    assert player.rows() == five[0]["grid"]
    expect(player.note).not_to_contain_text("Find a number")
    board = player.box_of(".board")

    doubtful = answers(player)["uncertain"][0]
    player.cell(*doubtful).click(button="middle")
    assert player.stored("training:five")["results"] == []
    player.page.wait_for_timeout(ECHO_MS)
    player.tap(*doubtful)
    player.read("the faint mines show one way that fits every number")
    example = {*player.marked("example"), *player.marked("mine"), *cells_of(player.rows(), "F")}
    assert (doubtful in example, len(example)) == (True, five[0]["mine_count"])
    expect(player.cell(*doubtful)).to_contain_class("asked")
    expect(player.page.locator(".flagged[data-mark]")).to_have_count(0)
    assert player.box_of(".board") == board
    check_look(player)
    player.press("Try again")
    player.read("Find a number that already has all its flags")
    player.cell(*answers(player)["safe"][0]).tap()
    player.read("Right! Theme: One number.")
    key_press(player, "Next")
    player.read("Puzzle 2 of 5")
    solve(player)

    player.reload().read("Puzzle 3 of 5")
    mine = answers(player)["mine"][0]
    player.tap(*mine)
    player.read("That is a mine")
    assert mine in player.marked("mine")
    player.reload().read("Puzzle 3 of 5")
    assert player.rows() == five[2]["grid"]
    solve(player)
    key_press(player, "Hint")
    player.read("highlighted numbers")
    assert (len(player.marked("clue")), player.marked("safe")) == (2, [])
    key_press(player, "Show me")
    player.read("This cell is safe")
    key_press(player, "Next")
    player.read("Puzzle 5 of 5")
    solve(player)
    player.read("Right at the first try2/5")
    player.read("4 March: 3 days in a row.")
    check_look(player)
    key_press(player, "Share")
    player.read("Result copied")
    shared = player.page.evaluate("navigator.clipboard.readText()").splitlines()
    assert shared[1:] == ["2 of 5 at the first try", "⬜🟩⬜⬜🟩", f"{player.page.url}?date={DAY}"]

    player.page.get_by_role("link", name="All training").last.click()
    player.read("Five new ones come tomorrow")
    expect(player.page.locator(".theme", has_text="1 solved")).to_have_count(2)
    player.press("Settings")
    records = json.loads(player.download("Back up").read_text())["records"]
    assert records["training:progress"]["data"]["single"]["tried"] == 1
    assert records["training:five-days"]["data"][-1] == DAY


def test_a_seed_gives_everyone_the_same_puzzles_of_a_theme(player, new_player, http):
    puzzles = http.get("/v1/puzzles", params={"theme": "single", "seed": "class 7b"}).json()
    player.visit("/train/single?seed=class+7b")
    for puzzle in puzzles["puzzles"][:2]:
        assert player.rows() == puzzle["grid"]
        solve(player)
    player.reload().read("Puzzle 3 of 20")
    assert player.rows() == puzzles["puzzles"][2]["grid"]

    player.press("Settings")
    at_home = new_player().visit("/learn")
    restore(at_home, player.download("Back up"))
    at_home.visit("/train/single?seed=class+7b").read("Puzzle 3 of 20")


def test_a_round_survives_reloads_and_its_link_gives_a_friend_the_same_puzzles(new_player):
    player = new_player(SMALL_PHONE, reduced_motion="reduce", permissions=CLIPBOARD)
    player.visit("/train/1-2").tap(*answers(player)["mine"][0])
    player.read("That is a mine")
    seen = []
    for place in range(1, 6):
        player.read(f"Puzzle {place} of 5")
        seen.append(player.rows())
        if place < 3:
            assert player.reload().rows() == seen[-1]
        solve(player)
    player.page.reload()
    player.read("4/5")
    check_look(player)
    key_press(player, "Share")
    player.read("Result copied")
    *score, link = player.page.evaluate("navigator.clipboard.readText()").splitlines()
    assert score == ["Fair Mines · 1-2", "4 of 5 at the first try", "⬜🟩🟩🟩🟩"]
    player.page.get_by_role("link", name="All training").click()
    player.page.locator("a[href='/train/1-2']").click()
    assert player.ready().rows() not in seen

    friend = new_player(reduced_motion="reduce").visit(link)
    for rows in seen:
        assert friend.rows() == rows
        solve(friend)
    friend.read("A perfect round!5/5")
    # The first position, with no mines for its numbers.
    friend.page.goto(re.sub("(?<=puzzles=...).", "0", link))
    friend.read("This link to puzzles is damaged")


def test_a_fetched_batch_is_solved_with_no_network_and_more_come_when_it_returns(player):
    player.visit("/train/1-2-1").page.context.set_offline(True)
    player.tap(*answers(player)["mine"][0])
    player.read("The full reason needs the network")
    key_press(player, "Hint")
    expect(player.page.locator("[data-mark=clue]")).to_have_count(3)
    around_the_two = {(x + dx, y + dy) for x, y in player.marked("clue")[1:2] for dx, dy in SIDES}
    player.tap(*next(cell for cell in answers(player)["safe"] if cell in around_the_two))
    player.read("In a 1-2-1 the mines face the two 1s")
    for score, lessons in ("4/5", 1), ("5/5", 0):
        for _ in range(5):
            solve(player)
        player.read(score)
        expect(player.page.locator("a[href='/learn/1-2-1']")).to_have_count(lessons)
        key_press(player, "Five more")
    player.read("New puzzles need the network")
    player.page.context.set_offline(False)
    player.read("Find 1-2-1")
    assert player.stored("training:progress")["1-2-1"]["solved"] == 9


def test_mixed_stocks_every_theme_and_names_none(player):
    player.visit("/train/mixed").read("Every flag is on a mine")
    solve(player)

    def themes():
        return {puzzle["theme"] for puzzle in player.stored("training:stock")["puzzles"]}

    wait_until(lambda: len(themes()) == 8)

    player.page.get_by_role("link", name="All training").click()
    # Both taps are sent in one go, so that a busy machine cannot make them two single ones.
    tried = player.page.get_by_role("link", name="Mixed").evaluate(DOUBLE_TAP)
    assert tried == 1


def test_a_mistake_is_cropped_to_the_phone_and_returns_later(player):
    player.visit("/")
    mistake = {"mineCount": 99, "cell": {"x": 12, "y": 6}, "cause": "loss", "run": 0, "due": DAY}
    forced_guess = mistake | {"grid": ["1....", *["....."] * 4], "mineCount": 5}
    forced_guess["cell"] = {"x": 1, "y": 1}
    player.store("training:mistakes", [forced_guess, mistake | {"grid": WIDE}])
    player.visit("/train").page.get_by_role("link", name="My mistakes 2 to solve").press("Enter")
    player.read("You lost a game here")
    rows = player.rows()
    assert (len(rows), len(rows[0])) == (9, 9)
    expect(player.page.locator(".board")).to_be_in_viewport(ratio=1)

    (two,) = cells_of(rows, "2")
    beside = [(two[0] + x, two[1] + y) for x, y in SIDES]
    player.tap(*next(cell for cell in beside if cell in cells_of(rows, ".")))
    player.read("Right!")
    key_press(player, "Next")
    player.read("Your next mistake comes back on 6 March")


def test_a_proof_by_the_count_of_an_expert_board_is_all_in_view(new_player):
    # A coin flip in each top corner, and a cell behind three mines that only the count shows safe.
    mines = {(0, 0), (2, 0), (29, 0), (27, 0), (0, 14), (1, 14), (1, 15)}
    mines |= {(2, 1), (27, 1)}
    closed = mines | {(1, 0), (28, 0), (0, 15)}

    def symbol(x, y):
        near = sum(max(abs(x - a), abs(y - b)) == 1 for a, b in mines)
        return "." if (x, y) in closed else str(near)

    grid = ["".join(symbol(x, y) for x in range(30)) for y in range(16)]
    mistake = {"cell": {"x": 0, "y": 0}, "cause": "loss", "run": 0, "due": DAY}
    player = new_player(SMALL_PHONE, reduced_motion="reduce").visit("/")
    player.store("training:mistakes", [mistake | {"grid": grid, "mineCount": len(mines)}])
    player.visit("/train/mistakes").read("You lost a game here")
    assert out_of_view(player, ".closed") == []
    key_press(player, "Hint")
    player.read("compare that with the mines left")
    key_press(player, "Show me")
    player.read("This cell is safe")
    assert player.marked("clue") and player.marked("safe")
    assert out_of_view(player, "[data-mark]") == []
    check_look(player)
