"""However a picture was saved, it reads the same, or is refused with the reason."""

import struct
import zlib
from random import Random

import numpy as np
import pytest
from PIL import ExifTags, Image

from fairmines import Refusal, read_picture
from fairmines.engine.errors import BadFile
from fairmines.pictures import MAX_BYTES
from fairmines.pictures.decoding import decode
from tests.pictures.drawn import BEGINNER, box_of, plain_board, plain_image, saved

IMAGE = plain_image(BEGINNER)
Turn = Image.Transpose


def cause_of(data):
    with pytest.raises(BadFile) as refused:
        read_picture(data)
    return refused.value.cause


def with_hidden_noise():
    """The surroundings are transparent, and the colours stored under them are rubbish."""
    noise = Image.frombytes("RGB", IMAGE.size, Random(1).randbytes(3 * IMAGE.width * IMAGE.height))
    noise.putalpha(0)
    noise.paste(IMAGE.crop(box_of(BEGINNER)), box_of(BEGINNER))
    return noise


FORMS = {
    "JPEG": lambda: saved(IMAGE, "JPEG", quality=60),
    "progressive JPEG": lambda: saved(IMAGE, "JPEG", progressive=True),
    "CMYK JPEG": lambda: saved(IMAGE.convert("CMYK"), "JPEG"),
    "WebP": lambda: saved(IMAGE, "WEBP"),
    "transparent WebP": lambda: saved(with_hidden_noise(), "WEBP", lossless=True, exact=True),
    "transparent PNG": lambda: saved(with_hidden_noise()),
    "palette": lambda: saved(IMAGE.quantize()),
    "transparent palette": lambda: saved(IMAGE.quantize(), transparency=255),
    "grey with alpha": lambda: saved(IMAGE.convert("LA")),
    "16 bits": lambda: saved(Image.fromarray(np.asarray(IMAGE.convert("L"), np.uint16) * 257)),
    "animated": lambda: saved(IMAGE, save_all=True, append_images=[IMAGE.rotate(90)]),
}


@pytest.mark.parametrize("form", FORMS)
def test_every_form_of_a_picture_reads_the_same(form):
    reading = read_picture(FORMS[form]())
    assert (reading.grid, reading.cut) == (BEGINNER, [])
    assert tuple(reading.box) == pytest.approx(box_of(BEGINNER), abs=3)


@pytest.mark.parametrize("kind", ["PNG", "JPEG", "WEBP"])
@pytest.mark.parametrize(
    ("orientation", "stored"),
    [(2, Turn.FLIP_LEFT_RIGHT), (3, Turn.ROTATE_180), (6, Turn.ROTATE_90), (8, Turn.ROTATE_270)],
)
def test_a_picture_is_turned_as_its_exif_says(kind, orientation, stored):
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = orientation
    upright = decode(saved(IMAGE.transpose(stored), kind, exif=exif)).image
    assert np.abs(np.asarray(upright, int) - np.asarray(IMAGE)).mean() < 8


def exif_of(*entries):
    """Each entry is a tag, a type, a count and four bytes of value."""
    table = b"".join(struct.pack("<HHI4s", *entry) for entry in entries)
    return b"Exif\0\0II*\0" + struct.pack("<IH", 8, len(entries)) + table + bytes(4)


UPSIDE_DOWN = (ExifTags.Base.Orientation, 3, 1, b"\3")
ODD_EXIF = {
    "text for a number": (exif_of(UPSIDE_DOWN, (ExifTags.Base.XResolution, 2, 4, b"abc")), 180),
    "a value past the end": (exif_of(UPSIDE_DOWN, (ExifTags.Base.Make, 2, 999, b"\xff")), 180),
    "no such orientation": (exif_of((ExifTags.Base.Orientation, 3, 1, b"\x63")), 0),
    "text for the orientation": (exif_of((ExifTags.Base.Orientation, 2, 4, b"up")), 0),
    "no table": (b"Exif\0\0rubbish!", 0),
}


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("kind", ["PNG", "JPEG", "WEBP"])
@pytest.mark.parametrize("oddity", ODD_EXIF)
def test_odd_exif_does_not_spoil_a_picture(kind, oddity):
    exif, degrees = ODD_EXIF[oddity]
    upright = decode(saved(IMAGE.rotate(degrees), kind, exif=exif)).image
    assert np.abs(np.asarray(upright, int) - np.asarray(IMAGE)).mean() < 8


def test_the_box_of_a_picture_that_was_halved_is_in_the_file_s_own_pixels():
    large = Image.new("RGB", (3000, 3000), "#203040")
    large.paste(IMAGE.resize((3 * IMAGE.width, 3 * IMAGE.height)), (1000, 1000))
    reading = read_picture(saved(large, compress_level=1))
    assert reading.grid == BEGINNER
    box = [1000 + 3 * edge for edge in box_of(BEGINNER)]
    assert list(reading.box) == pytest.approx(box, abs=9)


def png_header(width, height):
    """It has no pixels, so decoding it would call it damaged."""
    chunks = [b"IHDR" + struct.pack(">IIBBBBB", width, height, 8, 2, 0, 0, 0), b"IDAT"]
    return b"\x89PNG\r\n\x1a\n" + b"".join(
        struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", zlib.crc32(chunk))
        for chunk in chunks
    )


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("size", [(5000, 4001), (1, 20_001), (10_000, 10_000), (60_000, 60_000)])
def test_too_many_pixels_are_refused_before_decoding(size):
    assert cause_of(png_header(*size)) == "picture-too-large"


def test_other_bad_files_are_refused_with_their_cause():
    whole = plain_board(BEGINNER)
    assert cause_of(b"") == "empty"
    assert cause_of(whole.ljust(MAX_BYTES + 1, b"\0")) == "picture-too-large"
    assert cause_of(saved(IMAGE, "GIF")) == cause_of(b"9x9x10") == "unknown-format"
    assert cause_of(png_header(5000, 4000)) == "damaged"
    for kind in ("PNG", "JPEG", "WEBP"):
        data = saved(IMAGE, kind)
        assert cause_of(data[: len(data) // 2]) == "damaged"
    with pytest.raises(Refusal, match="bytes, not a str"):
        read_picture("screenshot.png")


def test_a_jpeg_with_endless_scans_is_refused():
    data = saved(IMAGE, "JPEG", progressive=True)
    last_scan = data[data.rindex(b"\xff\xda") : -2]
    with pytest.raises(BadFile, match="scans"):
        read_picture(data[:-2] + 300 * last_scan + data[-2:])


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("kind", ["PNG", "JPEG", "WEBP"])
def test_changed_bytes_give_a_picture_or_a_refusal(kind):
    random = Random(kind)
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = 6
    whole = saved(IMAGE.reduce(8), kind, exif=exif)
    outcomes = set()
    for _ in range(300):
        data = bytearray(whole)
        # Headers and metadata are at the two ends.
        for _ in range(random.randint(1, 3)):
            data[random.randint(-60, 120)] = random.randrange(256)
        try:
            outcomes.add(decode(bytes(data)).image.mode)
        except BadFile:
            outcomes.add("refused")
    assert outcomes == {"RGB", "refused"}
