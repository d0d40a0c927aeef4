"""Lets a test read like the board."""

import json
from pathlib import Path

from fairmines.engine.board import CLASSIC, Board
from fairmines.engine.cell import Cell
from fairmines.engine.grid import Grid
from fairmines.engine.layout import Layout
from fairmines.engine.rules import Move, play

ROOT = Path(__file__).parent.parent


def case_file(name):
    return json.loads((ROOT / "tests/cases" / f"{name}.json").read_text())


def cases(name):
    return case_file(name)["cases"]


def heavy_requests():
    return [{"grid": case["grid"], "mine_count": case["mine_count"]} for case in cases("heavy")]


SECRET = case_file("daily")["secret"]
LESSONS = json.loads((ROOT / "client/src/training/lessons/lessons.json").read_text())


def board(*rows, rules=CLASSIC, start=None):
    return Board(Layout.parse(rows), rules, start and Cell(*start), None)


def after(board, *moves):
    return play(board, Grid(board.layout.geometry), moves)[0]


def open_(x, y):
    return Move("open", x, y)


def flag(x, y):
    return Move("flag", x, y)


def chord(x, y):
    return Move("chord", x, y)


def question(x, y):
    return Move("question", x, y)


def clear(x, y):
    return Move("clear", x, y)


def cells_of(rows, symbols):
    return [
        (x, y) for y, row in enumerate(rows) for x, symbol in enumerate(row) if symbol in symbols
    ]


def picture(layout):
    geometry = layout.geometry
    return [
        "".join("*" if layout.mines & geometry.bit(x, y) else "." for x in range(geometry.width))
        for y in range(geometry.height)
    ]


def mbf(width, height, mines):
    return bytes([width, height, *len(mines).to_bytes(2), *(n for mine in mines for n in mine)])


def random_rows(width, height, mine_count, rng):
    cells = "".join(
        rng.sample("*.", width * height, counts=[mine_count, width * height - mine_count])
    )
    return [cells[at : at + width] for at in range(0, width * height, width)]
