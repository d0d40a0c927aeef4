"""The installed app: its service worker and new releases."""

import re
import shutil

import pytest
from playwright.sync_api import expect

from fairmines.web.http.frontend import CLIENT
from tests.browser.player import DESKTOP, LAYOUT
from tests.servers import wait_until
from tests.support import cells_of

CONTROLLED = """navigator.serviceWorker.controller ||
    new Promise(done => navigator.serviceWorker.oncontrollerchange = () => done())"""


@pytest.fixture
def installed(new_player):
    player = new_player(service_workers="allow").visit("/")
    player.page.evaluate(CONTROLLED)
    return player


def test_the_manifest_makes_it_installable(installed, http):
    assert installed.cdp.send("Page.getAppManifest")["errors"] == []
    manifest = http.get("/manifest.webmanifest").json()
    assert manifest["display"] == "standalone"
    for icon in manifest["icons"]:
        png = http.get(f"/{icon['src']}").content
        assert icon["sizes"] == f"{int.from_bytes(png[16:20])}x{int.from_bytes(png[20:24])}"


def test_with_no_network_a_language_that_was_not_kept_gives_way_to_the_kept_one(installed, server):
    installed.change_settings("Vibration")
    server.stop()
    installed.press("Settings")
    installed.page.get_by_label("Language").select_option("fr")
    expect(installed.page.get_by_role("dialog")).to_contain_text("can’t be reached")
    # As after restoring a backup.
    installed.store("settings", installed.stored("settings") | {"language": "de"})
    installed.visit("/classic").read("Tap anywhere to start")
    expect(installed.page.locator("html")).to_have_attribute("lang", "en")


def test_the_saved_board_opens_with_no_network_and_its_queue_is_sent_on_return(installed, server):
    installed.tap(4, 4)
    x, y = installed.closed_safe_cells(LAYOUT)[0]
    server.stop()
    installed.tap(x, y)
    installed.read("Waiting for the server")
    before = installed.rows()
    installed.visit("/learn").read("Lessons")
    assert installed.visit("/").rows() == before
    server.start()
    assert installed.settle()[y][x].isdigit()


def next_release(folder):
    """The built client with every asset renamed, as a new build has them."""
    shutil.copytree(CLIENT, folder, ignore=shutil.ignore_patterns("*.gz"))
    renamed = {file.name: f"{file.stem}-next{file.suffix}" for file in folder.glob("assets/*")}
    names = re.compile("|".join(map(re.escape, renamed)))
    for file in [*folder.glob("assets/*"), folder / "index.html", folder / "sw.js"]:
        text = names.sub(lambda found: renamed[found[0]], file.read_text())
        text = re.sub(r'(?<=RELEASE={"name":")\w+', "0" * 12, text)
        file.unlink()
        file.with_name(renamed.get(file.name, file.name)).write_text(
            text.replace("Reveal safe", "Reveal anew")
        )
    return folder


def test_a_new_release_waits_for_a_reload_and_keeps_the_game(installed, server, tmp_path):
    installed.tap(4, 4)
    installed.settle()
    server.start(client=next_release(tmp_path / "next"))
    installed.page.evaluate(
        """async () => {
            const worker = await (await navigator.serviceWorker.ready).update();
            while (!worker.waiting) await new Promise(done => setTimeout(done, 20));
        }"""
    )
    installed.tap(*installed.closed_safe_cells(LAYOUT)[0])
    before = installed.settle()
    # The server no longer has the code of this dialog.
    assert installed.daily_statistics() == [0, 0, 0, 0]
    expect(installed.button("Reveal safe", exact=False)).to_be_visible()
    assert installed.reload().rows() == before
    installed.read("Reveal anew")
    server.stop()
    installed.reload().read("Reveal anew")


def test_after_one_visit_to_the_daily_classic_works_with_the_server_gone(installed, server):
    server.stop()
    layout = installed.start("Intermediate", (8, 8))
    installed.press("Hint")
    installed.read("The proof needs the network")
    ((x, y),) = installed.marked("safe")
    assert layout[y][x] == "."
    installed.tap(*cells_of(layout, "*")[0])
    installed.press("Retry")
    installed.clear_board(layout)
    installed.read("You won")
    assert [game["status"] for game in installed.history(2)] == ["lost", "won"]
    installed.press("Review")
    server.start()
    installed.read("Efficiency")


def test_another_apps_caches_are_left_alone(new_player):
    player = new_player(service_workers="allow")
    player.page.goto("/robots.txt")
    names = ["other-app", "fairmines/mines/0123456789ab", "0123456789ab"]
    player.page.evaluate("names => Promise.all(names.map(name => caches.open(name)))", names)
    player.visit("/").page.evaluate(CONTROLLED)
    kept = player.page.evaluate("caches.keys()")
    assert [name for name in names if name in kept] == names[:2]


def test_an_unknown_path_gets_a_page_that_leads_to_the_game(player):
    assert player.page.goto("/no/such/page").status == 404
    player.page.get_by_role("link", name="Play today’s board").click()
    player.read("Wednesday 4 Mar")


def test_back_closes_a_dialog_and_closing_it_leaves_no_step_behind(player):
    player.visit("/").page.get_by_role("link", name="Classic").click()
    for close in [player.page.go_back, player.close_dialog]:
        player.press("Settings")
        expect(player.page.get_by_role("dialog")).to_be_visible()
        close()
        expect(player.page.get_by_role("dialog")).to_have_count(0)
        expect(player.page).to_have_url("/classic/beginner")
    player.page.go_back()
    player.read("Wednesday 4 Mar")


def test_back_goes_back_after_forward_or_a_reload_over_a_dialog(player):
    player.visit("/")
    for steps in [["go_back", "go_forward"], ["reload"]]:
        player.page.get_by_role("link", name="Learn").click()
        player.press("Settings")
        for step in steps:
            getattr(player.page, step)()
        wait_until(lambda: player.page.evaluate("history.state") != "dialog")
        player.page.go_back()
        expect(player.page).to_have_url("/")


def test_a_part_that_could_not_be_loaded_comes_when_the_outage_ends(player):
    player.visit("/").page.context.set_offline(True)
    with player.page.expect_event("requestfailed", lambda asked: "robots" in asked.url):
        player.page.get_by_role("link", name="Classic").click()
    player.read("This part could not be loaded")
    player.page.context.set_offline(False)
    player.read("Tap anywhere to start")


def test_a_dialog_stays_open_while_the_screen_behind_it_arrives(player):
    player.visit("/")
    with player.holding_requests("**/ClassicScreen-*.js"):
        player.page.get_by_role("link", name="Classic").click()
        player.press("Settings")
    expect(player.page).to_have_url("/classic/beginner")
    expect(player.page.get_by_role("dialog", name="Settings")).to_be_visible()


def test_a_selection_dragged_out_of_a_field_leaves_its_dialog_open(new_player):
    player = new_player(DESKTOP).visit("/classic").choose_level("Custom")
    width = player.page.get_by_role("spinbutton", name="Width")
    width.hover()
    player.page.mouse.down()
    player.page.mouse.move(5, 400)
    player.page.mouse.up()
    width.fill("9.5")
    player.read("Width must be a whole number from 5 to 50.")
    expect(player.page.get_by_role("dialog")).not_to_contain_text("1 to")
    player.page.mouse.click(5, 400)
    expect(player.page.get_by_role("dialog")).to_have_count(0)
