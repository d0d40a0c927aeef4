"""Hints, odds, losses and reviews. What needs no browser is in client/src/coach/."""

import re

from playwright.sync_api import expect

from fairmines.coach.analysis import analyse
from fairmines.engine.budget import Budget
from fairmines.engine.grid import Grid
from tests.browser.looks import barriers, misfits, out_of_view
from tests.browser.player import (
    DESKTOP,
    GAME_VERSION,
    LETTERS,
    MINES,
    PHONE,
    SMALL,
    SMALL_PHONE,
    Player,
)
from tests.servers import wait_until
from tests.support import case_file, cells_of

# In these pictures a digit is open, a star is a mine, and a dot is safe and closed.
OPENED = ["00000", "00000", "11211", *SMALL[3:]]
# The last two cells on the right are a coin flip.
COIN_FLIP = ["0001*", "0013.", "001**", "00122", "00000"]
# The least risky cell is the mine at (4, 1), but (3, 3) wins more often.
RISKIER_IS_BETTER = ["001**", "111.*", "*322.", ".**..", ".*..*"]
DISGUISED = ["001*.", "002..", "012*.", "12*.*", "*..**"]
# Only the count of mines goes on from here, and it rests on both ends of the board.
EXPERT = [
    "*2**1123**210001*2122*21102*.*",
    "123321**33*1011323*3*33*213*5.",
    "002*2122233202*3*445*22*21*3**",
    "113*20012**102*43***212221134.",
    "1*321002*543233*2244311*2212**",
    "12*10002**3**2*2101**112*2*23*",
    "1223210123*4432101232212132211",
    "*11**311012*2*1001*101*101*100",
    "1224*3*10122211012221222123310",
    "01*2122223*200112*11*11*22**10",
    "0112111*3**2001*332211123*3210",
    "0001*1224*321112*2*10001*22110",
    "0001111*2111*10234321002332*21",
    "0111001121112223**2*1012**33*1",
    "13*311111*112*2**431212*322*21",
    ".***11*11111*2223*101*21101110",
]


def phone(width, height):
    return PHONE | {"viewport": {"width": width, "height": height}}


def resume(player, picture, *moves, start=None, level="custom"):
    """Opens classic on a game that has reached the picture, and then made these moves.

    A move is its action, its cell, and the seconds before it if they were not 0.
    """
    start = start or cells_of(picture, "0")[0]
    opened = [start, *(cell for cell in cells_of(picture, "012345678") if cell != start)]
    log, ms = [], 0
    for action, (x, y), *seconds in [*(("open", cell) for cell in opened), *moves]:
        ms += round(1000 * sum(seconds))
        log.append(f"{LETTERS[action]}{x},{y},{ms}")
    size = {"width": len(picture[0]), "height": len(picture)}
    rules = {"chording": True, "question_marks": True, "flags_stop_cascade": False}
    board = size | {"id": "", "kind": "classic", "no_guess": False, "grade": None, "rules": rules}
    board |= {"mine_count": "".join(picture).count("*"), "start": {"x": start[0], "y": start[1]}}
    game = {
        "id": f"resumed-{len(log)}-{ms}",
        "board": board,
        "origin": {"kind": "classic", "level": level},
        "layout": [re.sub(r"\d", ".", row) for row in picture],
        "log": " ".join(log),
        "replies": [],
        "grid": ["." * len(row) for row in picture],
        "answered": 0,
        "savedAt": 0,
    }
    player.page.goto("/healthz")
    player.store(f"classic:{level}", game, GAME_VERSION)
    player.visit(f"/classic/{level}").settle()
    return player


def flags(cells):
    return [("flag", cell) for cell in cells]


def certain_mines(grid):
    seen = Grid.parse([row.replace("*", ".") for row in grid])
    return [(x, y) for x, y in analyse(seen, 99, Budget(10**7)).mines]


def pages_of(player):
    """Turns to each page of the note, and yields its words."""
    counter = player.page.locator(".pager span")
    first, last = map(int, counter.inner_text().split("/"))
    for number in range(first, last + 1):
        expect(counter).to_have_text(f"{number}/{last}")
        yield player.page.locator(".note-text").inner_text()
        if number < last:
            player.press("Next step")


def see_every_mark(player):
    player.page.wait_for_function(
        """() => {
            const view = document.querySelector(".viewport").getBoundingClientRect();
            const marked = "[data-mark]:not([data-mark=example]), .asked";
            return [...document.querySelectorAll(marked)]
                .map(cell => cell.getBoundingClientRect())
                .every(box => box.left >= view.left - 1 && box.right <= view.right + 1
                    && box.top >= view.top - 1 && box.bottom <= view.bottom + 1);
        }"""
    )


def is_whole(player, selector=".note-text"):
    script = "box => box.scrollHeight <= box.clientHeight && box.scrollWidth <= box.clientWidth"
    return player.page.locator(selector).evaluate(script)


def mistakes(player):
    kept = player.stored("training:mistakes") or []
    return [(each["cause"], (each["cell"]["x"], each["cell"]["y"])) for each in kept]


def test_a_hint_is_followed_with_flags_and_shows_whole(new_player):
    player = resume(new_player(phone(375, 553)), DISGUISED, ("open", (0, 0)))
    player.press("Flag")
    player.press("Hint")
    player.read("Press Hint again")
    assert player.marked("clue")
    assert player.marked("safe") == []
    assert "hint" in player.log("classic:custom")

    player.press("Hint")
    player.read("2/3")
    assert player.marked("mine") == [(2, 3)]
    player.tap(2, 3)
    # The page of the flagged mine is folded away, and the next one shows.
    player.read("2/2")
    player.read("1-2-1 pattern in disguise")
    expect(player.note.get_by_role("status")).to_contain_text("Safe: row 4, column 4")
    assert is_whole(player)
    player.page.set_viewport_size(SMALL_PHONE["viewport"])
    assert is_whole(player)
    see_every_mark(player)

    asked = []
    player.page.on("request", lambda request: "/v1/" in request.url and asked.append(request.url))
    player.tap(3, 3)
    player.see(3, 3, "5")
    # The hint is over, and a question about its cell, now open, would be refused.
    assert asked == []


def test_a_hint_first_says_what_is_wrong_with_the_flags(player):
    resume(player, OPENED, *flags([(0, 3), (1, 3), (3, 3), (0, 4)])).press("Hint")
    player.read("There are 4 flags, but the board has only 3 mines")
    pages = pages_of(player)
    next(pages)
    assert "This 1 has 2 flags around it" in next(pages)
    assert "The crossed flag is wrong" in next(pages)
    assert player.marked("wrong") == [(0, 3)]
    assert "safe" in next(pages)
    assert (0, 3) in player.marked("safe")


def test_every_marked_cell_of_a_hint_is_in_view_on_a_phone(new_player):
    obvious = [(x, y) for x, y in certain_mines(EXPERT) if 3 < x < 26]
    player = resume(new_player(phone(390, 720)), EXPERT, *flags(obvious))
    player.press("Hint")
    player.read("The count of mines left proves a cell safe")
    for words in pages_of(player):
        see_every_mark(player)
        assert is_whole(player), words
    assert f"the counter shows {99 - len(obvious)}," in words
    columns = [x for x, _ in player.marked("clue") + player.marked("safe")]
    assert max(columns) - min(columns) > 20


def test_a_proof_of_43_steps_takes_three_pages(player):
    grid = case_file("long-hint")["grid"]
    mines = certain_mines(grid)
    picture = [
        "".join("*" if (x, y) in mines else symbol for x, symbol in enumerate(row))
        for y, row in enumerate(grid)
    ]
    resume(player, picture).press("Hint")
    player.read("1/3")
    for _ in pages_of(player):
        see_every_mark(player)
    player.read("Every mine has been found")


def test_a_forced_guess_gets_the_best_cell_and_its_review_a_better_one(new_player):
    player = resume(new_player(SMALL_PHONE), RISKIER_IS_BETTER)
    player.press("Hint")
    player.read("No cell is certainly safe. This guess wins most often, though its chance")
    player.read("is 33% and another cell’s is 28%. The best play wins 34% of games from here.")
    assert player.marked("guess") == [(3, 3)]
    assert is_whole(player)
    player.hold(3, 3)
    player.read("from here. Take its flag off to open it.")
    player.hold(3, 3)

    player.tap(4, 1)
    player.read("so a guess was needed. This cell’s chance of a mine was 28%.")
    pages = pages_of(player)
    next(pages)
    assert "Nothing ruled out a mine here" in next(pages)
    example = player.marked("example")
    assert (len(example), (4, 1) in example) == (8, True)
    assert "34% of games from this cell, and 29% from the cell that was opened" in next(pages)
    assert player.marked("guess") == [(3, 3)]
    player.press("Review")
    player.open_replay()
    player.press("Next guess")
    player.read("A better guess existed")
    # Nothing was there to be seen.
    assert mistakes(player) == []


def test_the_odds_are_on_every_closed_cell_and_give_way_to_a_hint(player):
    resume(player, COIN_FLIP, *flags([(3, 2)]), level="beginner").press("Odds")
    for cell, percent in {(3, 2): "100", (4, 2): "100", (4, 0): "50", (4, 1): "50"}.items():
        expect(player.cell(*cell)).to_have_text(percent)
    assert "odds" in player.log("classic:beginner")
    expect(player.button("Odds")).to_have_attribute("aria-pressed", "true")
    player.press("Hint")
    player.read("No cell is certainly safe. This is a coin flip")
    expect(player.button("Odds")).to_have_attribute("aria-pressed", "false")
    expect(player.page.locator(".odds")).to_have_count(0)
    player.tap(4, 1)
    assert player.history(1)[0]["standing"] == "help"


def test_the_coach_knows_that_a_closed_start_is_safe(player):
    player.open_layout(SMALL).tap(4, 4)
    player.press("Odds")
    player.see(0, 0, "closed, 0% chance of a mine")
    player.press("Hint")
    player.read("Start here")
    player.tap(*player.marked("safe")[0])
    player.see(1, 1, "empty")


def test_with_no_network_a_hint_has_its_cell_and_later_its_proof(player):
    resume(player, OPENED)
    player.page.route("**/v1/**", lambda route: route.abort())
    player.press("Hint")
    player.read("This cell is certainly safe. The proof needs the network.")
    (cell,) = player.marked("safe")
    assert cell in [(0, 3), (2, 3), (4, 3)]
    player.page.unroute("**/v1/**")
    player.read("pattern:")
    assert cell in player.marked("safe")


def test_on_a_hanging_network_odds_and_reviews_say_that_they_wait_and_a_hint_answers(player):
    resume(player, OPENED)
    with player.hanging_network():
        player.press("Odds")
        player.read("Working out the odds")
        assert "odds" not in player.log("classic:custom")
        player.press("Hint")
        player.read("The proof needs the network.")
        player.tap(1, 3)
        player.read("That was a mine. Working out why")
        player.press("Review")
        player.read("Thinking")
        player.press("Close review")


def test_a_hint_comes_back_into_view_when_it_is_asked_for_again(new_player):
    picture = [row[::-1].ljust(30, "0") for row in COIN_FLIP] + ["0" * 30] * 11
    player = resume(new_player(SMALL_PHONE, reduced_motion="reduce"), picture)
    player.press("Hint")
    player.read("coin flip")
    player.page.locator(".viewport").evaluate("view => view.scrollTo(9999, 9999)")
    assert out_of_view(player, "[data-mark=guess]")
    player.press("Hint")
    see_every_mark(player)


def test_a_safe_cell_that_a_loss_passed_over_is_ticked_under_its_flag(player):
    resume(player, OPENED, *flags([(0, 3), (2, 3), (4, 3)]), ("open", (2, 4)))
    player.read("The ticked cell was certainly safe.")
    (cell,) = player.marked("safe")
    expect(player.cell(*cell).locator(".icon")).to_be_visible()


def test_a_chord_is_blamed_on_its_flag_from_a_start_that_is_not_a_0(player):
    picture = ["*....", ".1...", ".....", ".....", "...**"]
    resume(player, picture, ("flag", (2, 2)), ("chord", (1, 1)), start=(1, 1))
    player.read("The crossed flag was wrong, so tapping this number opened a mine.")
    player.read("That chord had a risk of 88%.")
    assert player.marked("wrong") == [(2, 2)]
    # Though the chord's cascade has opened it.
    player.see(2, 2, "wrong flag")
    player.see(4, 4, "mine")
    player.press("Review")
    player.read("Move 3 · a chord on a wrong flag")
    player.open_replay()
    player.read("1/3: proven safe")
    player.press("Next move")
    player.read("2/3: a wrong flag")


def test_a_loss_on_a_certain_mine_is_proven_in_view_kept_and_can_go_on(new_player):
    player = resume(new_player(SMALL_PHONE), EXPERT, ("open", (0, 0), 2))
    player.read("This cell was certainly a mine. Reading one number at a time shows it.")
    player.see(0, 0, "exploded mine")
    see_every_mark(player)
    pages = pages_of(player)
    next(pages)
    assert "This 2 touches only two closed cells, so both are mines." in next(pages)
    assert player.marked("mine") == [(0, 0), (2, 0)]
    assert "This other cell could have been opened instead" in next(pages)
    see_every_mark(player)
    assert ("loss", (0, 0)) in wait_until(lambda: mistakes(player))

    # A long summary scrolls, and leaves its buttons on the screen.
    player.press("Review")
    player.read("The fatal move: a certain mine")
    expect(player.button("Close review")).to_be_in_viewport(ratio=1)
    player.press("Close review")
    player.press("Go on")
    wait_until(lambda: "go-on" in player.log("classic:custom"))
    expect(player.page.locator("#announcer")).not_to_contain_text("lost")
    assert player.rows() == [row.replace("*", ".") for row in EXPERT]
    player.reload().see(0, 0, "closed")


def test_a_review_leads_from_its_summary_to_proofs_drills_and_the_analysis_board(new_player):
    moves = [("open", (0, 4), 1), ("flag", (1, 3), 1), ("open", (2, 3), 8)]
    moves += [("open", cell, 1) for cell in [(0, 3), (4, 3), (1, 4), (3, 4), (4, 4)]]
    player = resume(new_player(SMALL_PHONE), SMALL, *moves, start=(0, 0))
    counter, clock = player.page.locator(".bar .readout").all()
    player.press("Review")
    player.read("0:15.0 Time")
    player.read("1 Guess")
    player.read("Move 2 · missed clue: 1-")
    player.read("A pause of 8.0 s")
    assert wait_until(lambda: mistakes(player)) == [("guess", (0, 4)), ("pause", (2, 3))]

    player.press("A needless risk of 20%", exact=False)
    player.read("The ticked cell was certainly safe")
    assert (player.marked("move"), player.marked("safe")) == ([(0, 4)], [(0, 3)])
    link = player.page.get_by_role("link", name="Drill this")
    expect(link).to_have_attribute("href", re.compile("^/train/1-"))
    player.page.get_by_role("link", name="Analyse").click()
    player.see(0, 4, "closed, 20% chance of a mine")
    expect(player.cell(0, 4)).to_contain_class("asked")
    expect(player.page).to_have_url(re.compile("/analyse#3:"))
    player.page.go_back()

    player.press("Replay")
    player.read("2/9: avoidable guess, 20%")
    assert player.marked("safe") == [(0, 3)]
    assert is_whole(player)
    expect(counter).to_contain_text("3")
    player.press("Next move")
    player.press("Next move")
    expect(counter).to_contain_text("2")
    expect(clock).to_have_text("0:10")
    player.read("after 8.0 s")

    # Another tab chooses a level, and then the server goes away.
    expect(player.page).to_have_url("/classic/custom#review-3")
    other = Player(player.page.context.new_page())
    other.visit("/classic/beginner").choose_level("Expert").page.close()
    player.reload().read("4/9: proven safe")
    player.page.route("**/v1/**", lambda route: route.abort())
    player.press("Odds")
    player.read("The odds will appear when the network is back")
    player.page.unroute("**/v1/**")
    expect(player.cell(2, 3)).to_have_text("0")
    player.press("Previous move")
    player.press("Previous move")
    expect(player.cell(0, 3)).to_have_text("0")
    expect(player.cell(0, 3).locator(".icon")).to_be_visible()

    player.page.goto("/history")
    player.read("In 1 of 8 moves you guessed while a cell was certainly safe.")


def test_a_replay_keeps_the_games_pace_and_works_by_keyboard(new_player):
    player = new_player(DESKTOP)
    moves = [("open", (0, 3), 2), ("open", (2, 3), 60), ("open", (2, 4), 1)]
    resume(player, SMALL, *moves, start=(0, 0)).press("Review")
    player.button("Replay").press("Enter")
    expect(player.page.get_by_role("slider")).not_to_have_value("0")
    player.open_replay()
    expect(player.page.get_by_role("slider")).to_be_focused()
    player.page.keyboard.press("ArrowRight")
    player.read("2/4")
    player.page.clock.install(time=0)
    player.page.clock.pause_at(60)
    player.press("Play")
    player.press("Settings")
    player.page.clock.run_for(5000)
    player.read("2/4")
    player.close_dialog()
    player.press("Play")
    for ms, label in [(1900, "2/4"), (200, "3/4"), (3000, "4/4"), (1000, "End: lost")]:
        player.page.clock.run_for(ms)
        player.read(label)
    player.page.clock.resume()
    player.see(2, 4, "exploded mine")
    player.button("Close review").press("Enter")
    player.read("Retry")
    expect(player.page.locator("[role=grid] button:focus")).to_have_count(1)
    expect(player.page).to_have_url("/classic/custom")


def test_the_daily_round_gets_its_review_and_analysis_only_once_it_is_over(player):
    player.visit("/#review-0").press("Reveal safe", exact=False)
    player.see(4, 4, "empty")
    before = cells_of(player.rows(), ".")
    player.press("Reveal safe", exact=False)
    # Its proof begins with a mine, so the first page says where that leads.
    player.read("This cell is certainly safe. Reading one number at a time shows it.")
    assert player.marked("mine") == []
    assert set(player.marked("safe")) & set(before) - set(cells_of(player.rows(), "."))
    for name in ["Hint", "Odds", "Review", "More"]:
        expect(player.button(name)).to_have_count(0)
    analysis = player.page.locator("a[href*=analyse]")
    expect(analysis).to_have_count(0)
    player.tap(*MINES[0])
    player.read("This cell was certainly a mine")
    expect(player.button("Go on")).to_have_count(0)
    player.press("Review")
    player.press("The fatal move", exact=False)
    expect(analysis).to_have_count(1)


def test_speed_unfolds_on_request_with_par_waste_missed_chords_and_the_best_game(new_player):
    player = new_player(SMALL_PHONE)
    lone = [(0, 3), (2, 3), (4, 3), (0, 4), (1, 4), (3, 4), (4, 4)]
    resume(player, SMALL, *(("open", cell, 0.5) for cell in lone), start=(0, 0)).history(1)
    moves = [("flag", (1, 3), 1), *[("open", (0, 0), 1)] * 3]
    resume(player, SMALL, *moves, *(("open", cell, 1) for cell in lone), start=(0, 0))
    with player.page.expect_request("**/v1/review*") as asked:
        player.press("Review")
    assert not asked.value.post_data_json["par"]
    player.read("Biggest cost: 3 of 12 clicks did nothing.")
    expect(player.note).not_to_contain_text("Par")

    with player.hanging_network():
        player.press("Speed")
        player.read("Working out par")
        player.read("3 No effect1 Unused flags")
        player.read("Your best 0:03.5")
    player.read("12 Clicks7 Par")
    assert is_whole(player, ".speed")
    assert (barriers(player), misfits(player)) == ([], [])

    player.press("−1 click", exact=False)
    player.read("That is one click in place of 2.")
    assert (player.marked("clue"), player.marked("safe")) == ([(1, 2)], [(0, 3), (2, 3)])
    player.reload().press("Speed")
    chart = player.box_of(".pace-chart svg")
    player.page.touchscreen.tap(chart["x"] + chart["width"] * 2.5 / 11, chart["y"] + 20)
    player.read("4/12: no effect a wasted click")

    player.press("Summary")
    player.press("Speed")
    face = player.page.locator(".face path")
    winning_face = face.get_attribute("d")
    player.press("Watch par")
    expect(player.page.get_by_role("slider")).not_to_have_value("0")
    expect(player.page.get_by_role("timer")).to_have_text("0:00")
    expect(face).not_to_have_attribute("d", winning_face)
    player.page.get_by_role("slider").press("End")
    player.read("End: won")
    assert cells_of(player.rows(), ".F") == cells_of(SMALL, "*")
