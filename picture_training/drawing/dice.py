"""Random choices, and random colours."""

import colorsys
from random import Random
from typing import TypeAlias

Colour: TypeAlias = tuple[int, int, int]
BLACK: Colour = (0, 0, 0)
WHITE: Colour = (255, 255, 255)


def _clamped(red: float, green: float, blue: float) -> Colour:
    red, green, blue = (min(255, max(0, round(part))) for part in (red, green, blue))
    return red, green, blue


def shaded(colour: Colour, change: float) -> Colour:
    """Lighter, or darker if `change` is negative."""
    return _clamped(*(part + change for part in colour))


def mixed(first: Colour, second: Colour, share: float) -> Colour:
    return _clamped(*(a + (b - a) * share for a, b in zip(first, second, strict=True)))


def distance(first: Colour, second: Colour) -> int:
    return max(abs(a - b) for a, b in zip(first, second, strict=True))


class Dice(Random):
    def chance(self, probability: float) -> bool:
        return self.random() < probability

    def sometimes(self, probability: float, low: float, high: float) -> float:
        """A number in the range with this probability, and otherwise 0."""
        return self.uniform(low, high) if self.chance(probability) else 0.0

    def vivid(self) -> Colour:
        parts = colorsys.hsv_to_rgb(self.random(), self.uniform(0.5, 1), self.uniform(0.45, 1))
        return _clamped(*(255 * part for part in parts))

    def colour(self) -> Colour:
        """As in real programs, most colours are greys, near-whites and near-blacks."""
        level = self.choice(
            [255, self.randint(170, 255), self.randint(0, 70), self.randint(0, 255)]
        )
        tint = self.choice([0, 0, self.uniform(0, 0.3), self.uniform(0.3, 1)])
        return mixed((level, level, level), self.vivid(), tint)

    def near(self, colour: Colour, low: float, high: float) -> Colour:
        """A lighter or darker shade, whichever there is room for."""
        change = self.uniform(low, high) * self.choice([-1, 1])
        shade = shaded(colour, change)
        return shade if distance(shade, colour) >= low else shaded(colour, -change)

    def against(self, ground: Colour, contrast: int = 70) -> Colour:
        """A colour that can be seen on `ground`."""
        while True:
            colour = self.choice([self.vivid(), self.vivid(), self.colour(), BLACK, WHITE])
            is_brightness_apart = abs(sum(colour) - sum(ground)) >= contrast
            if distance(colour, ground) >= contrast and is_brightness_apart:
                return colour
