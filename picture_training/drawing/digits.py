"""The shapes of digits: from a font, from a font made of large pixels, or from straight strokes."""

from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path

from PIL import Image, ImageDraw, ImageFilter

from picture_training.drawing.dice import Dice
from picture_training.drawing.fonts import Fonts, lettering

# Games often have block digits of their own, which no font has. Each digit has a few designs.
# A design is strokes parted by commas, and a stroke is points "xy" on a grid from 0 to 8.
_STROKES = {
    "0": ["10 70 81 87 78 18 07 01 10", "00 80 88 08 00"],
    "1": [
        "12 40 48,08 88",
        "22 40 48,18 78",
        "10 40 48,08 88",
        "22 50 58",
        "40 48",
        "12 40 48,12 42,08 88",
    ],
    "2": [
        "02 01 10 70 81 83 16 07 08 88",
        "00 80 84 04 08 88",
        "01 10 70 81 83 74 14 05 08 88",
        "01 10 70 81 82 07 08 88",
    ],
    "3": [
        "00 70 81 83 74 85 87 78 08,34 74",
        "00 80 88 08,14 84",
        "01 10 70 81 83 74 85 87 78 18 07,34 74",
        "00 80 43 73 85 87 78 18 07",
    ],
    "4": [
        "20 04 84,60 68",
        "00 04 84,80 88",
        "68 60 50 05 06 86",
        "00 05 85,60 68",
        "20 03 04 84,70 78",
    ],
    "5": ["80 00 04 74 85 87 78 08", "80 00 04 84 88 08", "80 00 03 73 84 87 78 18 07"],
    "6": ["70 10 01 07 18 78 87 85 74 04", "80 00 08 88 84 04", "60 30 03 07 18 78 87 85 74 04"],
    "7": ["00 80 82 48", "00 80 88", "02 00 80 82 45 48", "00 80 38"],
    "8": ["10 70 81 83 74 14 05 07 18 78 87 85 74,14 03 01 10", "00 80 88 08 00,04 84"],
    "?": ["02 01 10 70 81 83 44 45,48 48"],
}
_GRID_PIXELS = 5


def _stroked(design: str, pen_width: int, pen_height: int) -> Image.Image:
    """Draws by moving a rectangular pen, so upright strokes can be thicker than level ones."""
    side = 8 * _GRID_PIXELS
    mask = Image.new("L", (side + pen_width + 1, side + pen_height + 1))
    draw = ImageDraw.Draw(mask)
    for stroke in design.split(","):
        points = [
            (int(x) * _GRID_PIXELS, int(y) * _GRID_PIXELS) for x, y in map(tuple, stroke.split())
        ]
        for (x0, y0), (x1, y1) in pairwise(points):
            steps = max(abs(x1 - x0), abs(y1 - y0), 1) if x0 != x1 and y0 != y1 else 0
            if not steps:
                far = max(x0, x1) + pen_width, max(y0, y1) + pen_height
                draw.rectangle((min(x0, x1), min(y0, y1), *far), 255)
            for step in range(0, steps, 2):
                x, y = x0 + (x1 - x0) * step / steps, y0 + (y1 - y0) * step / steps
                draw.rectangle((x, y, x + pen_width, y + pen_height), 255)
    return mask.crop(mask.getbbox())


@dataclass(frozen=True)
class Typeface:
    font: Path | None
    # The pen's width and height in pixels, if the digits are strokes and not from the font.
    pen: tuple[int, int] | None
    # How many pixels high a digit is, if it is pixel art.
    pixel_rows: int
    is_thickened: bool
    stretch: float

    @classmethod
    def random(cls, dice: Dice, fonts: Fonts) -> "Typeface":
        pen_height = dice.randint(4, 12)
        pen = (round(pen_height * dice.uniform(1, 1.8)), pen_height) if dice.chance(0.28) else None
        return cls(
            font=dice.choice(fonts.text),
            pen=pen,
            pixel_rows=dice.randint(9, 14) if dice.chance(0.4 if pen else 0.06) else 0,
            is_thickened=not pen and dice.chance(0.15),
            stretch=dice.uniform(0.55, 1.05) if pen else dice.uniform(0.88, 1.2),
        )

    def shape(self, dice: Dice, character: str) -> Image.Image:
        """A mask, cropped to its ink."""
        if self.pen:
            mask = _stroked(dice.choice(_STROKES[character]), *self.pen)
        else:
            mask = lettering(self.font, character)
        if self.is_thickened:
            padded = mask.crop((-1, -1, mask.width + 1, mask.height + 1))
            mask = padded.filter(ImageFilter.BoxBlur(1)).point(lambda level: min(255, 4 * level))
        size = max(1, round(mask.width * self.stretch)), mask.height
        if self.pixel_rows:
            columns = max(1, round(self.pixel_rows * size[0] / size[1]))
            coarse = mask.resize((columns, self.pixel_rows), Image.Resampling.BOX)
            mask = coarse.point(lambda level: 255 * (level > 90))
        return mask.resize(size, Image.Resampling.NEAREST)
