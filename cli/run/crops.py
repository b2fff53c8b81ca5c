"""Reading a run's pictures again, for the report and for drawing."""

from pathlib import Path

from ...infra.pictures import PictureError, decode
from ...schemas.pictures import Pixels


def read_pixels(path: Path) -> Pixels | None:
    """None if the file has gone or changed since the workers read it."""
    try:
        return decode(path.read_bytes()).pixels
    except (OSError, PictureError):
        return None
