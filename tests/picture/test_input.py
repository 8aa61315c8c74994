"""The forms that a picture comes in, and what is said of bad ones."""

import struct
import zlib
from random import Random

import numpy as np
import pytest
from PIL import Image, ImageDraw, ImageFont

from boggle import OptionError
from boggle.picture import NoGridError, PictureError, is_picture, read_picture
from boggle.picture.network import WEIGHTS

from .drawing import BARE, DICE, draw_board, photo, saved, screenshot

LINE = "ser/gan/ltd"
BOARD = draw_board(LINE)


@pytest.mark.parametrize("kind", ["PNG", "JPEG", "WEBP", "GIF", "BMP", "TIFF"])
def test_files(kind, tmp_path):
    path = tmp_path / "no ending"
    path.write_bytes(saved(BOARD, kind))
    assert is_picture(path.read_bytes()[:16])
    assert read_picture(path).board.to_line() == LINE


@pytest.mark.parametrize(
    "text", ["BMAT\nSERT\n", "GIF89a\nabcdef\n", "RIFF/ABCD/WEBP", "II*\n", ""]
)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "utf-16-le"])
def test_text_is_no_picture(text, encoding):
    assert not is_picture(text.encode(encoding))


@pytest.mark.parametrize("mode", ["RGB", "RGBA", "L"])
def test_pixels(mode):
    assert read_picture(np.asarray(BOARD.convert(mode))).board.to_line() == LINE


def test_unusual_colour_modes():
    deep = Image.fromarray(np.asarray(BOARD.convert("L")).astype(np.uint16) * 257)
    clear = Image.new("RGBA", BOARD.size)
    clear.putalpha(draw_board(LINE, BARE).convert("L").point(lambda level: 255 - level))
    for source in (
        saved(deep),
        saved(clear),
        saved(BOARD.convert("CMYK"), "JPEG"),
        BOARD.quantize(),
    ):
        assert read_picture(source).board.to_line() == LINE


def test_exif_orientation():
    exif = Image.Exif()
    exif[0x0112] = 6
    stored = draw_board("sert/gaph/ltde", DICE).rotate(90, expand=True)  # dice show no way up
    assert read_picture(saved(stored, "JPEG", exif=exif)).board.to_line() == "sert/gaph/ltde"


def test_a_mistyped_exif_tag_does_no_harm():
    exif = Image.Exif()
    exif[0x0112], exif[0x010F] = 6, "maker"
    stored = draw_board("sert/gaph/ltde", DICE).rotate(90, expand=True)
    # The maker's text, under the number of the tag for the resolution.
    tags = exif.tobytes().replace(b"\x01\x0f\x00\x02", b"\x01\x1a\x00\x02")
    assert tags != exif.tobytes()
    assert read_picture(saved(stored, "JPEG", exif=tags)).board.to_line() == "sert/gaph/ltde"


def test_a_small_board_in_a_large_picture():
    picture = Image.new("RGB", (4000, 3000), "grey")
    picture.paste(BOARD.resize((240, 240)), (3000, 2000))
    reading = read_picture(picture)
    assert reading.board.to_line() == LINE
    assert np.allclose(reading.corners[0], (3017, 2017), atol=8)


def page_of(cell, across, down):
    picture, chance = Image.new("RGB", (700, 700), "white"), Random(0)
    draw, font = ImageDraw.Draw(picture), ImageFont.load_default(30)
    for y in range(30, 650, down):
        for x in range(30, 650, across):
            draw.text((x, y), cell(chance), "black", font)
    return picture


def prose(chance):
    return " ".join(chance.choices(["THE", "WORDS", "ON", "A", "GRID", "ARE", "FOUND"], k=12))


WITHOUT_A_GRID = {
    "blank": lambda: Image.new("RGB", (500, 500), "white"),
    "one pixel": lambda: Image.new("RGB", (1, 1)),
    "a sliver": lambda: Image.new("RGB", (1_000_000, 1)),
    "noise": lambda: np.random.default_rng(0).integers(0, 256, (400, 400, 3), np.uint8),
    "a screen": screenshot,
    "a table top": lambda: photo(Image.new("RGB", (9, 9), "white")),
    "prose": lambda: page_of(prose, 700, 44),
    "a calendar": lambda: page_of(lambda chance: str(chance.randint(1, 31)), 90, 90),
    "a sudoku": lambda: page_of(lambda chance: str(chance.randint(1, 9)), 70, 70),
    "rings": lambda: page_of(lambda _: "O", 70, 70),
}


@pytest.mark.parametrize("name", WITHOUT_A_GRID)
def test_no_board_is_invented(name):
    with pytest.raises(NoGridError, match="corners and size"):
        read_picture(WITHOUT_A_GRID[name]())


def test_no_board_is_invented_between_corners():
    with pytest.raises(NoGridError, match="between these corners"):
        read_picture(
            screenshot(), corners=[(0, 250), (400, 250), (400, 650), (0, 650)], size=(4, 4)
        )


def png_claiming(width, height):
    data = saved(BOARD)
    header = b"IHDR" + struct.pack(">II", width, height) + data[24:29]
    return data[:12] + header + struct.pack(">I", zlib.crc32(header)) + data[33:]


BAD = {
    "cut PNG": (saved(BOARD)[:900], "damaged"),
    "cut JPEG": (saved(BOARD, "JPEG")[:2000], "damaged"),
    "cut WebP": (saved(BOARD, "WEBP")[:200], "damaged"),
    "damaged AVIF": (saved(BOARD, "AVIF").replace(b"pitm", b"junk"), "damaged"),
    "thread": (png_claiming(3, 30_000_000), "3 pixels wide .* too long and thin"),
    "thread of pixels": (np.broadcast_to(np.uint8(0), (30_000_000, 3, 3)), "3 pixels wide"),
    "HEIC": (b"\0\0\0\x18ftypheic" + bytes(99), "HEIC .* Save it as JPEG"),
    "text": (b"abc\ndef\n", "not a picture"),
    "large": (png_claiming(10_001, 10_000), "100 megapixels"),
    "vast": (png_claiming(90_000, 90_000), "100 megapixels"),
    "large pixels": (np.broadcast_to(np.uint8(0), (10_001, 10_000, 3)), "100 megapixels"),
    "floats": (np.zeros((9, 9, 3)), "uint8"),
    "nothing": (None, "uint8"),
    "no file": ("no such file.png", "Check the path"),
}


@pytest.mark.parametrize("name", BAD)
def test_bad_pictures_get_a_remedy(name):
    source, message = BAD[name]
    with pytest.raises(PictureError, match=message):
        read_picture(source)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"corners": [(0, 0), (9, 9)]}, "four corners"),
        ({"corners": [(5, 5)] * 4}, "enclose no grid"),
        ({"corners": [(0, 0), (300, 0), (60, 60), (0, 300)]}, "enclose no grid"),
        ({"corners": [(0, 0), (9000, 0), (300, 300), (0, float("nan"))]}, "outside"),
        ({"size": 4}, "rows and columns"),
        ({"size": (4, 99)}, "from 1 to 20"),
    ],
)
def test_bad_guidance_gets_a_remedy(options, message):
    with pytest.raises(OptionError, match=message):
        read_picture(BOARD, **options)


def test_the_networks_fit_in_a_megabyte():
    assert 0 < sum(path.stat().st_size for path in WEIGHTS.iterdir()) <= 1_000_000
