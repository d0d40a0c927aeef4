"""Turns a file into upright RGB pixels, in bounded memory."""

import io
import math
from typing import NamedTuple

from PIL import Image, ImageOps, UnidentifiedImageError

from fairmines.engine.errors import BadFile
from fairmines.pictures.request import MAX_PIXELS

_FORMATS = ("PNG", "JPEG", "WEBP")
# A larger picture is halved. A 4K desktop is not, since its cells may be only 16 pixels wide.
_WORKING_PIXELS = 8_400_000
# What shows through a transparent picture. Both dark and light symbols can be seen on it.
_BACKDROP = (128, 128, 128)
# Converting a strip at a time avoids holding several copies of a large picture.
_STRIP_ROWS = 256


class Decoded(NamedTuple):
    image: Image.Image
    # How many of the file's pixels lie along one of `image`.
    reduction: int


def decode(data: bytes) -> Decoded:
    try:
        with Image.open(io.BytesIO(data), formats=_FORMATS) as original:
            pixels = original.width * original.height
            if pixels > MAX_PIXELS:
                raise Image.DecompressionBombError
            reduction = math.ceil(math.sqrt(pixels / _WORKING_PIXELS))
            ImageOps.exif_transpose(original, in_place=True)
            return Decoded(_flattened(original, reduction), reduction)
    except Image.DecompressionBombError:
        limit = f"A picture may have at most {MAX_PIXELS // 10**6} million pixels."
        raise BadFile(limit, cause="picture-too-large") from None
    except UnidentifiedImageError:
        raise BadFile("This is not a PNG, JPEG or WebP picture.", cause="unknown-format") from None
    except (OSError, SyntaxError, ValueError, EOFError):
        raise BadFile("The picture is damaged or incomplete.", cause="damaged") from None


def _flattened(original: Image.Image, reduction: int) -> Image.Image:
    width, height = (math.ceil(length / reduction) for length in original.size)
    image = Image.new("RGB", (width, height), _BACKDROP)
    step = _STRIP_ROWS * reduction
    for top in range(0, original.height, step):
        strip = original.crop((0, top, original.width, min(top + step, original.height)))
        if strip.mode == "I;16":
            # Pillow would clip 16-bit greys, and not scale them.
            strip = strip.point(lambda level: level / 257).convert("L")
        strip = strip.convert("RGBA").reduce(reduction)
        image.paste(strip, (0, top // reduction), strip)
    return image
