"""Turns a file into upright RGB pixels, in bounded time and memory."""

import io
import math
import struct
import warnings
from typing import NamedTuple

from PIL import ExifTags, Image, ImageOps, UnidentifiedImageError

from fairmines.engine.errors import BadFile
from fairmines.pictures.request import MAX_PIXELS, MAX_SIDE

_FORMATS = ("PNG", "JPEG", "WEBP")
# A larger picture is halved. A 4K desktop is not, since its cells may be only 16 pixels wide.
_WORKING_PIXELS = 8_400_000
# What shows through a transparent picture. Both dark and light symbols can be seen on it.
_BACKDROP = (128, 128, 128)
# Converting a strip at a time avoids holding several copies of a large picture.
_STRIP_ROWS = 128
# Each scan of a progressive JPEG is a pass over the whole picture. Real files have about ten,
# but a small file could hold thousands.
_JPEG_SCAN = b"\xff\xda"
_MOST_JPEG_SCANS = 200
# What Pillow raises for bytes that make no sense.
_DAMAGE = (OSError, SyntaxError, ValueError, EOFError, struct.error)


class Decoded(NamedTuple):
    image: Image.Image
    # How many of the file's pixels lie along one pixel of `image`.
    reduction: int


def decode(data: bytes) -> Decoded:
    try:
        # Pillow warns of huge pictures and odd metadata. Nothing about a picture is to be logged.
        with warnings.catch_warnings(action="ignore"):
            return _decode(data)
    except Image.DecompressionBombError:
        raise _too_large() from None
    except UnidentifiedImageError:
        detail = "This is not a PNG, JPEG or WebP picture, or its start is damaged."
        raise BadFile(detail, cause="unknown-format") from None
    except _DAMAGE:
        raise BadFile("The picture is damaged or incomplete.", cause="damaged") from None


def _too_large() -> BadFile:
    return BadFile(
        f"A picture may have at most {MAX_PIXELS // 10**6} million pixels, and at most "
        f"{MAX_SIDE:,} along a side.",
        cause="picture-too-large",
    )


def _decode(data: bytes) -> Decoded:
    original = Image.open(io.BytesIO(data), formats=_FORMATS)
    pixels = original.width * original.height
    if pixels > MAX_PIXELS or max(original.size) > MAX_SIDE:
        raise _too_large()
    if original.info.get("progressive") and data.count(_JPEG_SCAN) > _MOST_JPEG_SCANS:
        raise BadFile("The JPEG has more scans than any real picture has.", cause="damaged")
    reduction = math.ceil(math.sqrt(pixels / _WORKING_PIXELS))
    image = _flattened(original, reduction)
    # The small copy is turned, and not the original, which would then be held twice.
    image.getexif()[ExifTags.Base.Orientation] = _orientation_of(original)
    original.close()
    ImageOps.exif_transpose(image, in_place=True)
    return Decoded(image, reduction)


def _orientation_of(original: Image.Image) -> object:
    """Broken EXIF data is no reason to refuse good pixels."""
    try:
        return original.getexif().get(ExifTags.Base.Orientation)
    except _DAMAGE:
        return None


def _flattened(original: Image.Image, reduction: int) -> Image.Image:
    width, height = (math.ceil(length / reduction) for length in original.size)
    image = Image.new("RGB", (width, height), _BACKDROP)
    step = _STRIP_ROWS * reduction
    for top in range(0, original.height, step):
        strip = original.crop((0, top, original.width, min(top + step, original.height)))
        if strip.mode == "I;16":
            # Pillow would clip 16-bit greys, and not scale them.
            strip = strip.point(lambda level: level / 257)
        strip = strip.convert("RGBA").reduce(reduction)
        image.paste(strip, (0, top // reduction), strip)
    return image
