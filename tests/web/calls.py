"""Short names for requests."""

import html
import os
import re
import subprocess

from tests.servers import DAY, layout_of
from tests.support import ROOT, cells_of, mbf

MOVES = f"/v1/boards/{DAY}/moves"
BINARY = {"Content-Type": "application/octet-stream"}
EXPERT = {"width": 30, "height": 16, "mine_count": 99, "start": {"x": 15, "y": 8}}


def move(action, x, y):
    return {"action": action, "x": x, "y": y}


def opening(cells):
    return [move("open", *cell) for cell in cells]


def winning_moves(board_id):
    return opening(cells_of(layout_of(board_id), "."))


def play(http, board_id, moves, grid=None):
    answer = http.post(f"/v1/boards/{board_id}/moves", json={"grid": grid, "moves": moves})
    return answer.raise_for_status().json()


def import_layout(http, *rows):
    file = mbf(len(rows[0]), len(rows), cells_of(rows, "*"))
    return http.post("/v1/boards/import", content=file, headers=BINARY).raise_for_status().json()


def problem_of(answer, status, code):
    assert answer.headers["Content-Type"] == "application/problem+json"
    problem = answer.json()
    assert (answer.status_code, problem["status"], problem["code"]) == (status, status, code)
    assert problem["title"]
    assert len(problem["detail"]) > 20
    return problem


def run_guide(commands, url):
    command = ["bash", "-euo", "pipefail", "-c", commands]
    return subprocess.check_output(command, env=os.environ | {"server": url}, cwd=ROOT, text=True)


def preview_of(page):
    tags = re.findall(r'<meta (?:property|name)="([^"]+)" content="([^"]*)">', page.text)
    return {name: html.unescape(content) for name, content in tags}
