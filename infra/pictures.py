"""Picture files: finding them and decoding them."""

import io
import os
import re
from collections.abc import Callable, Iterator
from pathlib import Path

import cv2
import numpy as np
from PIL import ExifTags, Image
from PIL.TiffImagePlugin import BITSPERSAMPLE, TiffImageFile

from ..schemas.picture_files import FORMATS, SUFFIXES, in_natural_order
from ..schemas.pictures import MAX_PIXELS, Picture, Pixels, eight_bits

MAX_SIDE_PX = 1_000_000
MAX_FILE_BYTES = 256 * 2**20

_JPEGS = ("JPEG", "MPO")
_JPEG_REDUCTIONS = {
    8: cv2.IMREAD_REDUCED_GRAYSCALE_8,
    4: cv2.IMREAD_REDUCED_GRAYSCALE_4,
    2: cv2.IMREAD_REDUCED_GRAYSCALE_2,
}
_BEGINNINGS = re.compile(rb"\xff\xd8|\x89PNG|II[*+]\0|MM\0[*+]|BM....\0{4}|RIFF....WEBP|\0{8}", re.DOTALL)
"""Of the formats, and of a file that was made at its full size and is yet to be filled in."""
_PNG_END = b"IEND\xaeB`\x82"


class PictureError(ValueError):
    """A file cannot be used as a frame. The message says why, and leaves naming the file to the caller."""


class IncompletePicture(PictureError):
    """The file is empty or ends early, perhaps because it is still being written."""


def list_pictures(folder: Path) -> list[Path]:
    """The pictures in and below `folder`, `2.jpg` before `10.jpg`. Hidden files and folders are left out."""
    return [folder / name for name in in_natural_order(picture_names(folder))]


def picture_names(folder: Path, on_error: Callable[[OSError], object] | None = None) -> Iterator[str]:
    """Their paths within `folder`, in no order."""
    for parent, folders, names in os.walk(folder, onerror=on_error):
        folders[:] = [name for name in folders if not name.startswith(".")]
        within = "".join(f"{part}/" for part in Path(parent).relative_to(folder).parts)
        yield from (within + n for n in names if n[0] != "." and n[n.rfind(".") :].lower() in SUFFIXES)


def decode(data: bytes, long_side_px: int | None = None, *, grey: bool = False) -> Picture:
    """Upright and 8-bit, as small as is cheap while the long side stays `long_side_px` or more."""
    image = _header(data)
    (width, height), reduction = image.size, 1
    if image.format in _JPEGS and long_side_px is not None:
        reduction = next((by for by in _JPEG_REDUCTIONS if max(width, height) >= by * long_side_px), 1)
    channels = cv2.IMREAD_GRAYSCALE if grey else cv2.IMREAD_COLOR
    flags = _JPEG_REDUCTIONS.get(reduction, cv2.IMREAD_ANYDEPTH) | channels
    try:
        if isinstance(image, TiffImageFile) and image.mode == "RGBA" and image.tag_v2[BITSPERSAMPLE][0] == 8:
            # OpenCV would darken it by its fourth channel, which some cameras leave at 0.
            pixels = cv2.cvtColor(np.asarray(image), cv2.COLOR_RGBA2GRAY if grey else cv2.COLOR_RGBA2BGR)
        else:
            pixels = cv2.imdecode(np.frombuffer(data, np.uint8), flags)
    except (cv2.error, OSError, TypeError, ValueError):
        pixels = None
    if pixels is None:
        raise IncompletePicture("the picture is cut off or damaged")
    if pixels.shape[:2] != (-(-height // reduction), -(-width // reduction)):
        width, height = height, width  # OpenCV turned it upright, as its EXIF data asks.
    return Picture(pixels=np.atleast_3d(_eight_bits(pixels)), source_size_wh=(width, height))


def plain_jpeg_size(data: bytes) -> tuple[int, int] | None:
    """Its width and height, if it is a whole JPEG that any decoder gets right: upright, and not CMYK."""
    image = _header(data)
    is_plain = image.format == "JPEG" and image.mode in ("L", "RGB")
    return image.size if is_plain and image.getexif().get(ExifTags.Base.Orientation, 1) == 1 else None


def _eight_bits(pixels: np.ndarray) -> Pixels:
    if pixels.dtype not in (np.uint8, np.uint16):
        raise PictureError(f"the picture's pixels are {pixels.dtype}, not unsigned 8 or 16 bits")
    return eight_bits(pixels)


def check_whole(data: bytes) -> None:
    """Raises unless the picture is complete. A JPEG or a PNG need not be decoded for that."""
    if _header(data).format not in _JPEGS and not data.endswith(_PNG_END):
        decode(data, grey=True)


def _header(data: bytes) -> Image.Image:
    """Its format and size, checked before any memory is spent on pixels."""
    if not data:
        raise IncompletePicture("the file is empty")
    too_large = f"the picture is larger than the limit of {MAX_PIXELS // 10**6} million pixels"
    stream = io.BytesIO(data)
    try:
        image = Image.open(stream, formats=FORMATS)
    except Image.DecompressionBombError:
        raise PictureError(too_large) from None
    except Image.UnidentifiedImageError:
        if _BEGINNINGS.match(data):  # A TIFF's header is written last.
            raise IncompletePicture("the picture is cut off or damaged") from None
        raise PictureError(f"the file is not a picture in a known format ({', '.join(FORMATS)})") from None
    except (OSError, OverflowError, ValueError):
        raise IncompletePicture("the picture is cut off or damaged") from None
    if image.width * image.height > MAX_PIXELS:
        raise PictureError(too_large)
    if max(image.size) > MAX_SIDE_PX:
        raise PictureError(f"the picture is longer than the limit of {MAX_SIDE_PX:,} pixels")
    # OpenCV may pad a cut-off JPEG with grey. Coded pixels never hold the end marker, and the stream
    # now stands past the header, where a thumbnail has an end marker of its own.
    if image.format in _JPEGS and data.rfind(b"\xff\xd9") < stream.tell():
        raise IncompletePicture("the picture is cut off")
    return image
