"""A random skin: how each kind of cell looks."""

from dataclasses import replace

from PIL import Image

from picture_training.drawing import marks
from picture_training.drawing.dice import Colour, Dice, mixed, shaded
from picture_training.drawing.digits import Typeface
from picture_training.drawing.faces import Face, random_faces
from picture_training.drawing.fonts import Fonts

MINE = "*"
_SUPERSAMPLING = 2
# A smaller digit cannot be read by a person either.
_LEAST_DIGIT_PIXELS = 7


class Skin:
    """Its cells are `height` pixels high. Its symbols are those of a grid, and `MINE`."""

    def __init__(self, dice: Dice, fonts: Fonts, height: int) -> None:
        aspect = dice.choices([1, dice.uniform(0.75, 1.35), dice.uniform(0.6, 2)], [85, 11, 4])[0]
        width = round(height * aspect)
        self.width, self.height = width, height
        self.closed, self.open = random_faces(dice)
        self.shows_zero = dice.chance(0.1)
        self._dice, self._fonts = dice, fonts
        self._typeface = Typeface.random(dice, fonts)
        room = 1 - self.open.gap
        tallness = dice.choice([dice.uniform(0.22, 0.5), dice.uniform(0.4, 0.88)]) * room
        self._digit_pixels = max(_LEAST_DIGIT_PIXELS, tallness * min(width, height))
        self._mark_pixels = max(_LEAST_DIGIT_PIXELS, dice.uniform(0.35, 0.85) * room * height)
        slack = min(0.2, (1 - self._digit_pixels / height) / 3)
        self._shift = [dice.triangular(-slack, slack) for _ in "xy"]
        is_lineless = not (self.closed.gap or self.closed.bevel)
        self._chequer = dice.sometimes(0.55 if is_lineless else 0.05, 4, 14)
        self._one_ink = dice.against(self.open.colour) if dice.chance(0.3) else None
        self._tints_numbers = dice.chance(0.12)
        self._rings_numbers = tallness < 0.45 and dice.chance(0.14)
        self._has_shadows = dice.chance(0.1)
        self._has_halo = dice.chance(0.05)
        self._tiles: dict[str, Image.Image] = {}
        self._dark_tiles: dict[str, Image.Image] = {}

    def tile(self, symbol: str, x: int = 0, y: int = 0) -> Image.Image:
        if symbol not in self._tiles:
            self._tiles[symbol] = self._draw(symbol).reduce(_SUPERSAMPLING)
        if not self._chequer or (x + y) % 2:
            return self._tiles[symbol]
        if symbol not in self._dark_tiles:
            darker = [max(0, level - round(self._chequer)) for level in range(256)]
            self._dark_tiles[symbol] = self._tiles[symbol].point(darker * 3)
        return self._dark_tiles[symbol]

    def _draw(self, symbol: str) -> Image.Image:
        dice, face = self._dice, self._face_of(symbol)
        image = face.draw(self.width * _SUPERSAMPLING, self.height * _SUPERSAMPLING)
        if symbol == "F":
            self._stamp(image, marks.flag(dice, self._fonts, face.colour), self._mark_pixels)
        elif symbol == MINE:
            self._stamp(image, marks.mine(dice, self._fonts, face.colour), self._mark_pixels)
        elif symbol != "." and (symbol != "0" or self.shows_zero):
            self._write(image, symbol, face.colour)
        return image

    def _face_of(self, symbol: str) -> Face:
        dice = self._dice
        if symbol in ".?":
            return self.closed
        if symbol in ("F", MINE):
            face = self.closed if dice.chance(0.8 if symbol == "F" else 0.4) else self.open
            colour = dice.colour() if dice.chance(0.25) else face.colour
            return replace(face, colour=colour, ornament=None)
        if symbol != "0" and self._tints_numbers:
            tint = mixed(self.open.colour, dice.vivid(), dice.uniform(0.1, 1))
            return replace(self.open, colour=tint)
        if symbol != "0" and self._rings_numbers:
            ring = self._one_ink or dice.against(self.open.colour), 0.03
            gap = dice.uniform(0.05, 0.9 - 1.2 * self._digit_pixels / self.height)
            gap_colour = self.open.colour if dice.chance(0.7) else self.open.gap_colour
            gap = min(0.45, max(0.05, gap))
            return replace(self.open, rounding=0.5, gap=gap, gap_colour=gap_colour, outline=ring)
        return self.open

    def _write(self, image: Image.Image, character: str, ground: Colour) -> None:
        dice = self._dice
        shape = self._typeface.shape(dice, character)
        is_on_open_face = ground == self.open.colour
        ink = self._one_ink if self._one_ink and is_on_open_face else dice.against(ground)
        if dice.chance(0.06):
            # Some programs dim the numbers that have all their flags.
            ink = mixed(ground, ink, dice.uniform(0.3, 0.6))
        if self._has_halo:
            halo = marks.inked(shape, dice.against(ink))
            for nudge in (-2, 2):
                self._stamp(image, halo, self._digit_pixels, nudge)
        if self._has_shadows:
            self._stamp(image, marks.inked(shape, shaded(ground, -50)), self._digit_pixels, 2)
        self._stamp(image, marks.inked(shape, ink), self._digit_pixels)

    def _stamp(self, image: Image.Image, art: Image.Image, pixels: float, nudge: int = 0) -> None:
        scale = min(pixels * _SUPERSAMPLING / art.height, 0.85 * image.width / art.width)
        size = max(2, round(art.width * scale)), max(2, round(art.height * scale))
        art = art.resize(size, Image.Resampling.BILINEAR)
        x = (image.width - art.width) / 2 + self._shift[0] * image.width
        y = (image.height - art.height) / 2 + self._shift[1] * image.height
        image.paste(art, (round(x) + nudge, round(y) + nudge), art)
