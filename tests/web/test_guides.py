import os
import re
import subprocess
import sys

from tests.support import ROOT


def test_the_curl_guide_wins_a_round(server):
    blocks = re.findall(r"```sh\n(.*?)```", (ROOT / "docs/api.md").read_text(), re.DOTALL)
    command = ["bash", "-euo", "pipefail", "-c", "".join(blocks)]
    said = subprocess.check_output(command, env=os.environ | {"server": server.url}, text=True)
    assert "won, with 10 mines shown" in said
    assert said.endswith('"proven"]\n')


def test_the_example_bot_wins_on_expert(server):
    command = [sys.executable, ROOT / "examples/bot.py", server.url]
    *grid, _, status = subprocess.check_output(command, text=True).splitlines()
    assert status == "won"
    assert "".join(grid).count(".") == 99
