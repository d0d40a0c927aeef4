"""Reading screenshots that the project draws itself, beside the floor of only decoding them.

ms_toollib's `obr_board` would be the peer, but its package lacks the model file that it needs.
"""

import io
import time
from collections import Counter
from statistics import median
from typing import Any

from PIL import Image

from bench.report import cpu_seconds, table
from fairmines import Reading, read_picture
from fairmines.engine.errors import BadFile
from picture_training.drawing.dice import Dice
from picture_training.drawing.fonts import Fonts
from picture_training.drawing.screenshots import Screenshot, draw_desktop, draw_screenshot
from picture_training.judging import is_read_right

_PICTURES = 60
_PHONE = (1080, 2400)
_DESKTOP = (1920, 1080)


def _drawn(seed: int, screen: tuple[int, int] | None) -> Screenshot:
    """A board in a random skin. With a screen, it is placed on one of that size."""
    dice = Dice(f"bench {seed}")
    shot = draw_screenshot(dice, Fonts(), dice.randint(16, 40))
    if not screen:
        return shot
    image = draw_desktop(dice, Fonts(), screen)
    fit = min(room / length for room, length in zip(screen, shot.image.size, strict=True))
    scale = fit if screen == _PHONE else min(1, fit)
    size = int(shot.image.width * scale), int(shot.image.height * scale)
    x, y = (dice.randint(0, room - length) for room, length in zip(screen, size, strict=True))
    image.paste(shot.image.resize(size), (x, y))
    lattice = shot.lattice
    left, top, right, bottom = (edge * scale for edge in lattice.box)
    lattice = lattice.filling(
        (x + left, y + top, x + right, y + bottom), lattice.columns, lattice.rows
    )
    return Screenshot(image, lattice, shot.symbols, shot.cut)


def _rough_frame(shot: Screenshot, seed: int) -> dict[str, Any]:
    """Each edge is off by up to a third of a cell, as if a finger had drawn it."""
    lattice, dice = shot.lattice, Dice(seed)
    slip = min(lattice.cell_width, lattice.cell_height) / 3
    box = [round(edge + dice.uniform(-slip, slip)) for edge in lattice.box]
    return {"box": box, "columns": lattice.columns, "rows": lattice.rows}


def _png(image: Image.Image) -> bytes:
    file = io.BytesIO()
    image.save(file, "PNG", compress_level=1)
    return file.getvalue()


def _read(data: bytes, frame: dict[str, Any]) -> Reading | None:
    try:
        return read_picture(data, **frame)
    except BadFile:
        return None


def _row(name: str, screen: tuple[int, int] | None, is_framed: bool = False) -> list[object]:
    verdicts: Counter[tuple[bool, bool]] = Counter()
    ours, floor = [], []
    for seed in range(_PICTURES):
        shot = _drawn(seed, screen)
        data = _png(shot.image)
        began = time.process_time()
        reading = _read(data, _rough_frame(shot, seed) if is_framed else {})
        ours.append(time.process_time() - began)
        floor.append(cpu_seconds(Image.open(io.BytesIO(data)).load))
        if reading:
            verdicts[is_read_right(shot, reading), reading.sure] += 1
    counts = [
        verdicts[is_right, is_sure] for is_right in (True, False) for is_sure in (True, False)
    ]
    times = [f"{1000 * seconds:.0f}" for seconds in (median(ours), max(ours), median(floor))]
    return [name, *counts, _PICTURES - verdicts.total(), *times]


def run() -> None:
    head = ["Picture", "Right, sure", "Right, unsure", "Wrong, sure", "Wrong, unsure", "Refused"]
    table(
        f"Pictures: {_PICTURES} drawn skins",
        [*head, "Median CPU ms", "Most", "Decoding alone"],
        [
            _row("A window or a crop", None),
            _row("The same, with a rough frame given", None, is_framed=True),
            _row("On a phone, 1080×2400", _PHONE),
            _row("On a desktop, 1920×1080", _DESKTOP),
        ],
    )
