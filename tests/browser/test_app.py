"""The installed app: its service worker and new releases."""

import re
import shutil

import pytest
from playwright.sync_api import expect

from fairmines.web.files import CLIENT
from tests.browser.player import LAYOUT


@pytest.fixture
def installed(new_player):
    player = new_player(service_workers="allow").visit("/")
    player.page.evaluate(
        """navigator.serviceWorker.controller ||
            new Promise(done => navigator.serviceWorker.oncontrollerchange = () => done())"""
    )
    return player


def test_the_manifest_makes_it_installable(installed, http):
    assert installed.cdp.send("Page.getAppManifest")["errors"] == []
    manifest = http.get("/manifest.webmanifest").json()
    assert manifest["display"] == "standalone"
    for icon in manifest["icons"]:
        png = http.get(icon["src"]).content
        assert icon["sizes"] == f"{int.from_bytes(png[16:20])}x{int.from_bytes(png[20:24])}"


def test_the_saved_board_opens_with_no_network_and_its_queue_is_sent_on_return(installed, server):
    installed.tap(4, 4)
    x, y = installed.closed_safe_cells(LAYOUT)[0]
    server.stop()
    installed.tap(x, y)
    installed.read("Can’t reach the server")
    before = installed.rows()
    installed.visit("/learn").read("Learn to sweep")
    assert installed.visit("/").rows() == before
    server.start()
    assert installed.settle()[y][x].isdigit()


def next_release(folder):
    """The built client with every asset renamed, as a new build has them."""
    shutil.copytree(CLIENT, folder, ignore=shutil.ignore_patterns("*.gz", "docs*"))
    assets = list(folder.glob("assets/*"))
    names = re.compile("|".join(re.escape(asset.name) for asset in assets))
    for file in [*assets, folder / "index.html", folder / "sw.js"]:
        text = names.sub(r"next-\g<0>", file.read_text()).replace("Reveal safe", "Reveal anew")
        file.write_text(text.replace('RELEASE={"name":"', 'RELEASE={"name":"next'))
    for asset in assets:
        asset.rename(asset.with_name(f"next-{asset.name}"))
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
