"""One quick look at each picture: whether it is whole, its size, when it was taken, and its likeness."""

from dataclasses import dataclass
from datetime import datetime
from io import BytesIO
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from PIL import ExifTags, Image

from ...schemas.picture_files import FORMATS
from ...schemas.pictures import MAX_PIXELS
from .sets import encoded

THUMBNAIL_PX = 24
_TURNS = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_270,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_90,
}


@dataclass(frozen=True, kw_only=True, slots=True)
class Facts:
    size_wh: tuple[int, int]
    """Upright."""
    orientation: int
    """EXIF's. From 5 on, the picture is stored on its side."""
    taken: datetime | None
    thumbnail: NDArray[np.float32]


def inspect(path: Path) -> Facts:
    """Raises a ValueError or an OSError that says what is wrong with it."""
    too_large = f"it is larger than the limit of {MAX_PIXELS // 10**6} million pixels"
    stream = BytesIO(encoded(path))
    try:
        image = Image.open(stream, formats=FORMATS)
        if image.width * image.height > MAX_PIXELS:
            raise Image.DecompressionBombError
        size_wh, exif = image.size, image.getexif()
        orientation = exif.get(ExifTags.Base.Orientation, 1)
        taken = exif.get_ifd(ExifTags.IFD.Exif).get(ExifTags.Base.DateTimeOriginal)
        image.draft("L", (2 * THUMBNAIL_PX, 2 * THUMBNAIL_PX))
        small = image.convert("F").resize((THUMBNAIL_PX, THUMBNAIL_PX), Image.Resampling.BILINEAR)
    except Image.DecompressionBombError:
        raise ValueError(too_large) from None
    except (OSError, SyntaxError, ValueError):
        raise ValueError("it is cut off, damaged, or not a picture") from None
    orientation = orientation if orientation in _TURNS else 1
    # Pillow turns a TIFF upright by itself, and gives its size so.
    if orientation > 1 and image.format != "TIFF":
        small, size_wh = (
            small.transpose(_TURNS[orientation]),
            (size_wh[1], size_wh[0]) if orientation > 4 else size_wh,
        )
    return Facts(size_wh=size_wh, orientation=orientation, taken=_time(taken), thumbnail=np.asarray(small))


def _time(text: object) -> datetime | None:
    try:
        return datetime.strptime(f"{str(text)[:19]}+0000", "%Y:%m:%d %H:%M:%S%z")
    except ValueError:
        return None
