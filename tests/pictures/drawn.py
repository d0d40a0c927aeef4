"""Pictures of a given position, in a plain skin that is easy to read."""

import io

from PIL import Image, ImageDraw, ImageFont

CELL = 32
# The cells begin this far from the left and from the top.
LEFT, TOP = 24, 72
INKS = {"1": "blue", "2": "green", "3": "red"}
BEGINNER = [
    "0001F1000",
    "000111000",
    "110000111",
    ".100001F.",
    ".211012..",
    "...101...",
    "...212...",
    ".........",
    ".........",
]


def plain_image(rows):
    right, bottom = LEFT + CELL * len(rows[0]), TOP + CELL * len(rows)
    image = Image.new("RGB", (right + LEFT, bottom + LEFT), "#203040")
    draw = ImageDraw.Draw(image)
    font = ImageFont.load_default(22)
    draw.text((LEFT, 20), "Mines", "white", font)
    for y, row in enumerate(rows):
        for x, symbol in enumerate(row):
            left, top = LEFT + CELL * x, TOP + CELL * y
            face = "#f0f0e8" if symbol.isdigit() else "#6090d0"
            draw.rectangle((left + 1, top + 1, left + CELL - 2, top + CELL - 2), face)
            if symbol == "F":
                draw.line((left + 11, top + 7, left + 11, top + 26), "black", 2)
                draw.polygon((left + 12, top + 6, left + 25, top + 12, left + 12, top + 18), "red")
            elif symbol not in ".0":
                middle = left + CELL / 2, top + CELL / 2
                draw.text(middle, symbol, INKS.get(symbol, "black"), font, "mm")
    return image


def saved(image, kind="PNG", **options):
    file = io.BytesIO()
    image.save(file, kind, **options)
    return file.getvalue()


def plain_board(rows):
    """The bytes of a PNG file."""
    return saved(plain_image(rows))


def box_of(rows):
    return LEFT, TOP, LEFT + CELL * len(rows[0]), TOP + CELL * len(rows)
