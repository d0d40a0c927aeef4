"""Text and icons from font files, as small images."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

_TEXT_PIXELS = 48
# The only size that Noto Color Emoji has.
_EMOJI_PIXELS = 109


@dataclass(frozen=True)
class Fonts:
    """By default there is only the font inside Pillow (None), so tests need no system font."""

    text: Sequence[Path | None] = (None,)
    # Each icon is a font and a character.
    flags: Sequence[tuple[Path, str]] = ()
    icons: Sequence[tuple[Path, str]] = ()


@cache
def _font(path: Path | None, pixels: int) -> ImageFont.FreeTypeFont | ImageFont.ImageFont:
    return ImageFont.truetype(path, pixels) if path else ImageFont.load_default(pixels)


@cache
def lettering(path: Path | None, text: str) -> Image.Image:
    """A mask of the text, cropped to its ink."""
    mask = Image.new("L", (_TEXT_PIXELS * (len(text) + 2), _TEXT_PIXELS * 3))
    ImageDraw.Draw(mask).text((_TEXT_PIXELS, _TEXT_PIXELS), text, 255, _font(path, _TEXT_PIXELS))
    return mask.crop(mask.getbbox())


@cache
def emoji(path: Path, character: str) -> Image.Image:
    """The character in its own colours, cropped to its ink."""
    image = Image.new("RGBA", (2 * _EMOJI_PIXELS, 2 * _EMOJI_PIXELS))
    font = _font(path, _EMOJI_PIXELS)
    ImageDraw.Draw(image).text((0, 0), character, font=font, embedded_color=True)
    return image.crop(image.getbbox()).reduce(2)
