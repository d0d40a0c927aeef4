import re
import subprocess
import sys
from types import SimpleNamespace

from examples import bot
from fairmines import Game
from tests.servers import serving
from tests.support import ROOT
from tests.web.calls import run_guide


def test_the_curl_guide_wins_a_round_links_to_a_board_and_answers_a_screenshot(server, http):
    blocks = re.findall(r"```sh\n(.*?)```", (ROOT / "docs/api.md").read_text(), re.DOTALL)
    said = run_guide("".join(blocks), server.url)
    assert "won, with 10 mines shown" in said
    assert '"proven"]\n' in said
    [board_id] = re.findall(rf"^{server.url}/b/(\S+)$", said, re.MULTILINE)
    assert http.get(f"/b/{board_id}").is_success
    assert http.get(f"/v1/boards/{board_id}").json()["mine_count"] == 40
    assert "sure: true\n" in said
    assert "Yes, there is a safe move.\n" in said


def test_the_example_bot_wins_on_expert(server):
    command = [sys.executable, ROOT / "examples/bot.py", server.url]
    *grid, _, status = subprocess.check_output(command, text=True).splitlines()
    assert status == "won"
    assert "".join(grid).count(".") == 99


def test_the_guides_benchmark_never_waits_and_ends_each_game_as_the_library_does():
    guide = (ROOT / "docs/api.md").read_text()
    [(variable, value)] = re.findall(r"^\$ (\w+)=(\w+) fairmines serve", guide, re.MULTILINE)
    with serving(**{variable: value}) as process:
        command = [sys.executable, ROOT / "examples/bot.py", process.url, "--games", "6"]
        said = subprocess.check_output(command, stderr=subprocess.STDOUT, text=True)
    ends = {}
    for seed in (f"yardstick-{number}" for number in range(6)):
        game = Game.deal("expert", start=(3, 3), no_guess=False, seed=seed)
        while game.open_safe() == "playing":
            game.open(*game.analyse(best_guess=True).best_guess.cell)
        ends[seed] = game.status
    wins = list(ends.values()).count("won")
    assert 0 < wins < 6
    assert said.splitlines() == [*map(" ".join, ends.items()), f"{wins} of 6 won"]


def test_the_example_bot_waits_as_long_as_a_limited_server_asks(server, monkeypatch):
    server.start(rate_limit=5)
    waits = []

    def wait(seconds):
        waits.append(seconds)
        server.start()

    monkeypatch.setattr(bot, "time", SimpleNamespace(sleep=wait))
    _, position = bot.play(server.url, start={"x": 3, "y": 3}, seed="limited")
    assert position["status"] == "won"
    assert len(waits) == 1
    assert 0 < waits[0] <= 60
