"""Flags, mines and the other small pictures that a cell can hold."""

import math
from pathlib import Path

from PIL import Image, ImageDraw

from picture_training.drawing.dice import BLACK, WHITE, Colour, Dice, distance
from picture_training.drawing.fonts import Fonts, emoji, lettering

_SIDE = 48
_RED: Colour = (230, 20, 20)


def inked(mask: Image.Image, colour: Colour) -> Image.Image:
    image = Image.new("RGBA", mask.size, colour)
    image.putalpha(mask)
    return image


def _icon(icon: tuple[Path, str], colour: Colour) -> Image.Image:
    font, character = icon
    return emoji(font, character) if "Emoji" in font.name else inked(lettering(*icon), colour)


def _usual(dice: Dice, usual: Colour, ground: Colour) -> Colour:
    return usual if distance(usual, ground) > 60 and dice.chance(0.6) else dice.against(ground)


def flag(dice: Dice, fonts: Fonts, ground: Colour) -> Image.Image:
    cloth = _usual(dice, _RED, ground)
    if fonts.flags and dice.chance(0.3):
        return _icon(dice.choice(fonts.flags), cloth)
    image = Image.new("RGBA", (_SIDE, _SIDE))
    draw = ImageDraw.Draw(image)
    pole_colour = cloth if dice.chance(0.35) else _usual(dice, BLACK, ground)
    pole, thickness = dice.uniform(6, 22), dice.uniform(2, 6)
    tip, hem = min(_SIDE, pole + dice.uniform(20, 38)), dice.uniform(20, 32)
    has_foot = dice.chance(0.55)
    lean = 0 if has_foot else dice.sometimes(0.3, -6, 10)
    draw.line((pole, 0, pole + lean, _SIDE), pole_colour, round(thickness))
    outlines = [
        [(tip, hem * dice.uniform(0.4, 0.7))],
        [(tip, hem / 2)],
        [(tip, 0), (tip, hem)],
        [(tip, 0), (tip - 8, hem / 2), (tip, hem)],
        [((pole + tip) / 2, 0), ((pole + tip) / 2, 5), (tip, 5), (tip, hem + 5), (tip - 12, hem)],
    ]
    edge = pole_colour if dice.chance(0.2) else None
    draw.polygon([(pole - 1, 0), *dice.choice(outlines), (pole - 1, hem)], cloth, edge, 2)
    if has_foot:
        half, height = dice.uniform(8, 20), dice.uniform(3, 9)
        draw.rectangle((pole - half, _SIDE - height, pole + half, _SIDE), pole_colour)
        draw.rectangle((pole - half / 2, _SIDE - 1.6 * height, pole + half / 2, _SIDE), pole_colour)
    image = image.crop(image.getbbox())
    return image.transpose(Image.Transpose.FLIP_LEFT_RIGHT) if dice.chance(0.45) else image


def mine(dice: Dice, fonts: Fonts, ground: Colour) -> Image.Image:
    """Programs show bombs, flowers, bugs and much else, so any icon will do."""
    colour = _usual(dice, BLACK, ground)
    if fonts.icons and dice.chance(0.4):
        return _icon(dice.choice(fonts.icons), colour)
    if dice.chance(0.35):
        return _doodle(dice, colour)
    image = Image.new("RGBA", (_SIDE, _SIDE))
    draw = ImageDraw.Draw(image)
    middle, radius = _SIDE / 2, dice.uniform(12, 20)
    spikes, turn = dice.choice([0, 1, 4, 6, 8, 8, 8, 12]), dice.sometimes(0.4, 0, math.tau)
    thickness = dice.randint(2, 7)
    for spike in range(spikes):
        angle = turn + math.tau * spike / spikes
        end = middle * (1 + math.cos(angle)), middle * (1 + math.sin(angle))
        draw.line((middle, middle, *end), colour, thickness)
    draw.circle((middle, middle), radius, colour if dice.chance(0.8) else dice.vivid())
    if dice.chance(0.5):
        draw.circle((middle - radius / 3, middle - radius / 3), radius / 4, WHITE)
    if dice.chance(0.15):
        # Crossed out, as a wrong flag is.
        draw.line((0, 0, _SIDE, _SIDE), _RED, thickness)
        draw.line((0, _SIDE, _SIDE, 0), _RED, thickness)
    return image.crop(image.getbbox())


def _doodle(dice: Dice, colour: Colour) -> Image.Image:
    """A ragged blot with specks on it, or shapes inside each other. It is no digit and no flag."""
    image = Image.new("RGBA", (_SIDE, _SIDE))
    draw = ImageDraw.Draw(image)
    middle = _SIDE / 2
    if dice.chance(0.3):
        corners, twist = dice.choice([3, 4, 4, 6, 12]), dice.sometimes(0.6, 0, 20)
        for radius in range(int(middle), 2, -dice.randint(4, 9)):
            draw.regular_polygon((middle, middle, radius), corners, twist * radius, None, colour, 2)
        return image
    count = dice.randint(8, 24)
    rays = [(math.tau * ray / count, dice.uniform(12, middle)) for ray in range(count)]
    outline = [(middle + far * math.cos(turn), middle + far * math.sin(turn)) for turn, far in rays]
    draw.polygon(outline, colour)
    ink = dice.against(colour, 30)
    for _ in range(dice.randint(0, 9)):
        x, y = dice.uniform(12, 32), dice.uniform(12, 32)
        draw.ellipse((x, y, x + dice.uniform(1, 9), y + dice.uniform(1, 9)), ink)
    return image
