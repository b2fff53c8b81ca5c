"""Picture files: finding them and decoding them."""

import io
import os
import re
from pathlib import Path

import cv2
import numpy as np
from PIL import Image

from ..schemas.pictures import Picture

MAX_PIXELS = 64_000_000
MAX_FILE_BYTES = 256 * 2**20
FORMATS = ("JPEG", "PNG", "TIFF", "BMP", "WEBP")
SUFFIXES = frozenset({".jpg", ".jpeg", ".png", ".tif", ".tiff", ".bmp", ".webp"})

_JPEG_REDUCTIONS = {
    8: cv2.IMREAD_REDUCED_COLOR_8,
    4: cv2.IMREAD_REDUCED_COLOR_4,
    2: cv2.IMREAD_REDUCED_COLOR_2,
}


class PictureError(ValueError):
    """A file cannot be used as a frame. The message says why, and leaves naming the file to the caller."""


class IncompletePicture(PictureError):
    """The file is empty or ends early, perhaps because it is still being written."""


def list_pictures(folder: Path) -> list[Path]:
    """The pictures in and below `folder`, `2.jpg` before `10.jpg`. Hidden files and folders are left out."""
    found: list[Path] = []
    for parent, folders, names in os.walk(folder):
        folders[:] = [name for name in folders if not name.startswith(".")]
        paths = (Path(parent, name) for name in names if not name.startswith("."))
        found += (path for path in paths if path.suffix.lower() in SUFFIXES)
    return sorted(found, key=lambda path: ([_natural(part) for part in path.parts], path))


def _natural(name: str) -> list[str | int]:
    pieces = re.split(r"(\d+)", name.casefold())
    return [int(piece) if index % 2 else piece for index, piece in enumerate(pieces)]


def decode(data: bytes, long_side_px: int | None = None) -> Picture:
    """Upright 8-bit colour, as small as is cheap while the long side stays `long_side_px` or more."""
    is_jpeg, (width, height) = _header(data)
    reduction = 1
    if is_jpeg and long_side_px is not None:
        reduction = next((by for by in _JPEG_REDUCTIONS if max(width, height) >= by * long_side_px), 1)
    pixels = cv2.imdecode(np.frombuffer(data, np.uint8), _JPEG_REDUCTIONS.get(reduction, cv2.IMREAD_COLOR))
    if pixels is None:
        raise IncompletePicture("the picture is cut off or damaged")
    if pixels.shape[:2] != (-(-height // reduction), -(-width // reduction)):
        width, height = height, width  # OpenCV turned it upright, as its EXIF data asks.
    return Picture(pixels=pixels.astype(np.uint8, copy=False), source_size_wh=(width, height))


def _header(data: bytes) -> tuple[bool, tuple[int, int]]:
    """Whether this is a JPEG, and its size, checked before any memory is spent on pixels."""
    if not data:
        raise IncompletePicture("the file is empty")
    too_large = f"the picture is larger than the limit of {MAX_PIXELS // 10**6} million pixels"
    stream = io.BytesIO(data)
    try:
        image = Image.open(stream, formats=FORMATS)
    except Image.DecompressionBombError:
        raise PictureError(too_large) from None
    except Image.UnidentifiedImageError:
        raise PictureError(f"the file is not a picture in a known format ({', '.join(FORMATS)})") from None
    except (OSError, ValueError):
        raise IncompletePicture("the picture is cut off or damaged") from None
    if image.width * image.height > MAX_PIXELS:
        raise PictureError(too_large)
    is_jpeg = image.format in ("JPEG", "MPO")
    # OpenCV may pad a cut-off JPEG with grey. Coded pixels never hold the end marker, and the stream
    # now stands past the header, where a thumbnail has an end marker of its own.
    if is_jpeg and data.rfind(b"\xff\xd9") < stream.tell():
        raise IncompletePicture("the picture is cut off")
    return is_jpeg, image.size
