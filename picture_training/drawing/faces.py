"""The face of a cell, with no symbol on it."""

from dataclasses import dataclass, replace

import numpy as np
from PIL import Image, ImageDraw

from picture_training.drawing.dice import Colour, Dice, shaded


@dataclass(frozen=True)
class Face:
    colour: Colour
    # What shows between faces, and how wide that is.
    gap_colour: Colour
    gap: float = 0
    # The share of each line between cells that is left out at both ends.
    line_break: float = 0
    rounding: float = 0
    bevel: float = 0
    # How much lighter the top left bevel is, and how much darker the other. Negative if sunken.
    light: float = 0
    shadow: float = 0
    # How much lighter the face gets towards its right, its bottom and its middle.
    slope: tuple[float, float, float] = (0, 0, 0)
    outline: tuple[Colour, float] | None = None
    # A small shape in the middle: its colour, size, rounding and the thickness of its line.
    ornament: tuple[Colour, float, float, float] | None = None
    grain: float = 0
    # How much lighter the face gets just inside its edge.
    glow: float = 0

    def raised(self, dice: Dice) -> "Face":
        light = dice.choice([dice.uniform(15, 90), 70, 0])
        return replace(
            self, bevel=dice.uniform(0.04, 0.17), light=light, shadow=dice.uniform(20, 90)
        )

    def sunken(self, dice: Dice) -> "Face":
        return replace(self, bevel=dice.uniform(0.03, 0.1), light=-dice.uniform(15, 70))

    def glossy(self, dice: Dice) -> "Face":
        across, middle = dice.sometimes(0.4, -40, 40), dice.sometimes(0.4, -30, 60)
        slope = across, dice.sometimes(0.7, -60, 30), middle
        return replace(self, slope=slope, glow=dice.sometimes(0.5, -110, 50))

    def draw(self, width: int, height: int) -> Image.Image:
        image = Image.new("RGB", (width, height), self.colour)
        draw = ImageDraw.Draw(image)
        inset = max(1, round(self.gap * width / 2)) if self.gap else 0
        left, top, right, bottom = box = inset, inset, width - 1 - inset, height - 1 - inset
        for step in range(inset and -1, round(self.bevel * width) if self.bevel else -1):
            a, b, c, d = left + step, top + step, right - step, bottom - step
            draw.line((a, d, c, d, c, b), shaded(self.colour, -self.shadow))
            draw.line((a, d, a, b, c, b), shaded(self.colour, self.light))
        radius = self.rounding * (min(width, height) - 2 * inset - 2)
        if self.outline:
            colour, thickness = self.outline
            draw.rounded_rectangle(box, radius, None, colour, max(1, round(thickness * width)))
        if self.ornament:
            colour, size, rounding, thickness = self.ornament
            x, y, half = width / 2, height / 2, size * min(width, height) / 2
            corners = x - half, y - half, x + half, y + half
            pixels = max(1, round(thickness * 2 * half))
            draw.rounded_rectangle(corners, int(rounding * half), None, colour, pixels)
        if any(self.slope) or self.grain or self.glow:
            image = self._lit(image)
        if not inset and not radius:
            return image
        mask = Image.new("L", image.size)
        draw = ImageDraw.Draw(mask)
        draw.rounded_rectangle(box, radius, 255)
        if self.line_break:
            for x in (0, width):
                for y in (0, height):
                    draw.circle((x, y), self.line_break * width, 255)
        return Image.composite(image, Image.new("RGB", image.size, self.gap_colour), mask)

    def _lit(self, image: Image.Image) -> Image.Image:
        x = np.linspace(-0.5, 0.5, image.width)
        y = np.linspace(-0.5, 0.5, image.height)[:, None]
        across, down, middle = self.slope
        light = across * x + down * y + middle * (0.5 - 3 * (x * x + y * y))
        light += self.glow * ((x**4 + y**4) * (2 + 2 * self.gap) ** 4).clip(0, 1.3)
        if self.grain:
            specks = np.random.default_rng(self.colour).normal(0, self.grain, (12, 12))
            light = light + specks[np.ix_(*(np.arange(n) * 12 // n for n in light.shape))]
        return Image.fromarray((np.asarray(image) + light[..., None]).clip(0, 255).astype(np.uint8))


def random_faces(dice: Dice) -> tuple[Face, Face]:
    """A closed face and an open one that belong together."""
    kind = dice.choices([_bevelled, _flat, _lineless, _outlined, _typed], [27, 48, 15, 6, 4])[0]
    return kind(dice)


def _two_colours(dice: Dice) -> tuple[Colour, Colour]:
    opened = dice.colour()
    return dice.near(opened, 10, 80) if dice.chance(0.5) else dice.against(opened, 30), opened


def _bevelled(dice: Dice) -> tuple[Face, Face]:
    closed, opened = _two_colours(dice)
    if dice.chance(0.55):
        closed = opened = shaded((192, 192, 192), dice.choice([0, dice.uniform(-150, 35)]))
    line = shaded(opened, -dice.uniform(15, 70)) if max(opened) > 50 else shaded(opened, 30)
    closed_face = Face(closed, line, dice.sometimes(0.35, 0.02, 0.1)).raised(dice)
    if dice.chance(0.2):
        closed_face = closed_face.glossy(dice)
    if dice.chance(0.45):
        return closed_face, Face(opened, line).sunken(dice)
    return closed_face, Face(opened, line, dice.sometimes(0.85, 0.02, 0.1))


def _flat(dice: Dice) -> tuple[Face, Face]:
    closed, opened = _two_colours(dice)
    line = dice.choice([dice.colour(), dice.near(opened, 6, 60), dice.near(closed, 6, 60), opened])
    gap = dice.choice([0.03, dice.uniform(0.02, 0.1), dice.uniform(0.05, 0.22)])
    rounding = dice.sometimes(0.4, 0.03, 0.25) if dice.chance(0.95) else 0.5
    faces = []
    for colour, gloss in ((closed, 0.35), (opened, 0.2)):
        face = Face(colour, line, gap, rounding=rounding, grain=dice.sometimes(0.07, 2, 16))
        if dice.chance(gloss):
            face = face.glossy(dice)
        if dice.chance(0.2):
            face = replace(face, outline=(dice.near(colour, 10, 90), dice.uniform(0.02, 0.07)))
        faces.append(face)
    closed_face, open_face = faces
    if dice.chance(0.15):
        closed_face = closed_face.raised(dice)
    if dice.chance(0.06):
        closed_face = replace(closed_face, ornament=_ornament(dice, dice.near(closed, 15, 90)))
    if dice.chance(0.12):
        open_face = open_face.sunken(dice)
    return closed_face, open_face


def _lineless(dice: Dice) -> tuple[Face, Face]:
    closed, opened = _two_colours(dice)
    open_face = Face(opened, dice.near(opened, 5, 50))
    if dice.chance(0.4):
        gap, line_break = dice.uniform(0.02, 0.08), dice.sometimes(0.6, 0.1, 0.3)
        open_face = replace(open_face, gap=gap, line_break=line_break)
    return Face(closed, closed), open_face


def _outlined(dice: Dice) -> tuple[Face, Face]:
    ground = dice.colour()
    ink = dice.against(ground)
    face = Face(ground, ground, dice.uniform(0.08, 0.25), rounding=dice.uniform(0, 0.25))
    ornament = _ornament(dice, ink) if dice.chance(0.6) else None
    faint = (dice.near(ground, 15, 50), 0.03) if dice.chance(0.7) else None
    closed_face = replace(face, outline=(ink, dice.uniform(0.02, 0.06)), ornament=ornament)
    return closed_face, replace(face, outline=faint)


def _typed(dice: Dice) -> tuple[Face, Face]:
    """As in a terminal: a closed cell is a block or a box."""
    ground = dice.colour()
    ink = dice.against(ground)
    face = Face(ground, ink, dice.sometimes(0.3, 0.02, 0.05))
    block = ink, dice.uniform(0.3, 0.7), dice.sometimes(0.3, 0, 1), dice.choice([0.12, 0.5])
    return replace(face, ornament=block), face


def _ornament(dice: Dice, ink: Colour) -> tuple[Colour, float, float, float]:
    size = dice.choice([dice.uniform(0.1, 0.3), dice.uniform(0.3, 0.7)])
    return ink, size, dice.choice([0, 1, dice.random()]), dice.choice([0.04 / size, 0.5])
