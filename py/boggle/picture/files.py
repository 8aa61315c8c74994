"""Telling a picture file from text, and decoding it. The page needs neither: browsers decode."""

import io
import os
import re
import struct
import warnings
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from .result import PictureError, check_pixel_count, too_many_pixels

if TYPE_CHECKING:
    from numpy.typing import ArrayLike

MAX_PICTURE_BYTES = 512 << 20

# Each needs a byte that no text has, since GIF89A or BM could begin a board.
_SIGNATURES = {
    "PNG": rb"\x89PNG",
    "JPEG": rb"\xff\xd8\xff",
    "WEBP": rb"RIFF....WEBP",
    "GIF": rb"GIF8[79]a.{0,7}[\0-\x08]",
    "BMP": rb"BM....\0\0\0\0",
    "TIFF": rb"II\*\0|MM\0\*",
    "AVIF": rb"\0...ftypavi[fs]",
    "HEIF": rb"\0...ftyp(hei[cxms]|hev[cx]|m[is]f1)",
}


def is_picture(data: bytes) -> bool:
    """Whether a file that begins with `data` is a picture. 16 bytes are enough."""
    return _format(data) is not None


# Not for visitors.
def decode(source: str | os.PathLike[str] | bytes | bytearray) -> "ArrayLike":
    """A file's pixels, turned as its EXIF data asks."""
    data = source if isinstance(source, bytes | bytearray) else _contents(Path(source))
    if len(data) > MAX_PICTURE_BYTES:
        raise PictureError(
            f"The picture is over {MAX_PICTURE_BYTES >> 20} MB. Save it as JPEG, or shrink it."
        )
    kind = _format(data)
    if kind is None:
        raise PictureError("This file is not a picture. Use a PNG, JPEG or WebP file.")
    import numpy as np
    from PIL import Image, ImageOps

    if kind not in Image.registered_extensions().values():
        raise PictureError(
            f"{'HEIC' if kind == 'HEIF' else kind} pictures cannot be decoded here. Save it as "
            "JPEG or PNG, or take a screenshot of it."
        )
    try:
        with warnings.catch_warnings(action="ignore"):  # of sizes within our own limit
            image: Image.Image = Image.open(io.BytesIO(data), formats=[kind])
            check_pixel_count(*image.size)
            # Once it has turned the picture it rewrites the tags, which fails if one is mistyped.
            with suppress(TypeError, struct.error):
                ImageOps.exif_transpose(image, in_place=True)
            if image.mode.startswith("I;16"):  # which `convert` would clip to white
                image = image.convert("I").point(lambda level: level / 256)
            return np.asarray(image.convert("RGBA" if image.has_transparency_data else "RGB"))
    except Image.DecompressionBombError:
        raise too_many_pixels() from None
    except PictureError:
        raise
    except (OSError, SyntaxError, ValueError, EOFError, RuntimeError):  # the last is AVIF's
        raise PictureError(
            "The picture is damaged or cut short. Save or take it again, as PNG or JPEG."
        ) from None


def _format(data: bytes | bytearray) -> str | None:
    found = (kind for kind, start in _SIGNATURES.items() if re.match(start, data[:16], re.DOTALL))
    return next(found, None)


# Not for visitors.
def _contents(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            return file.read(MAX_PICTURE_BYTES + 1)
    except OSError as error:
        raise PictureError(
            f"Cannot read the picture {str(path)!r}: {error.strerror}. Check the path."
        ) from None
