"""The server's dealer and the device's, behind one function, so that a test can hold both."""

import json
import random
import subprocess
from typing import NamedTuple

from fairmines.engine.budget import Budget
from fairmines.engine.cell import Cell
from fairmines.engine.dealer import deal
from fairmines.engine.geometry import geometry_of
from fairmines.engine.imported import layout_of
from fairmines.engine.layout import Layout
from tests.client_tools import tool_command


class Dealt(NamedTuple):
    layout: Layout
    start: tuple[int, int]
    grade: str | None


def on_server(size, count, start=None, grade=None, seed=1):
    """With no `start`, each board has a random one."""
    rng = random.Random(seed)
    for _ in range(count):
        cell = start or (rng.randrange(size.width), rng.randrange(size.height))
        board = deal(size, Cell(*cell), rng, Budget(), grade=grade)
        yield Dealt(board.layout, cell, board.grade)


def on_device(size, count, start=None, grade=None, seed=1):
    cell = start and {"x": start[0], "y": start[1]}
    command = device_command(size, count, start=cell, grade=grade, seed=seed)
    for line in subprocess.check_output(command).splitlines():
        board = json.loads(line)
        mines = [Cell(**mine) for mine in board["mines"]]
        layout = layout_of(geometry_of(size.width, size.height), mines)
        yield Dealt(layout, tuple(Cell(**board["start"])), board["grade"])


DEALERS = {"server": on_server, "device": on_device}


def device_command(size, count, **options):
    """Runs client/tools/deal.ts."""
    batch = json.dumps({"size": size._asdict(), "count": count, **options})
    return [*tool_command("deal"), batch]
