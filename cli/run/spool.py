"""Holds decoded frames as files for as long as the workers need them."""

import tempfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

import cv2

from ...infra.crops import crop_jpeg
from ...schemas.pictures import BoxXyxy, Pixels
from .crops import read_pixels

JPEG_QUALITY = 92


def as_jpeg(pixels: Pixels) -> bytes:
    return cv2.imencode(".jpg", pixels, [cv2.IMWRITE_JPEG_QUALITY, JPEG_QUALITY])[1].tobytes()


class Spool:
    def __init__(self, folder: Path, *, keep_finds: bool = False) -> None:
        """With `keep_finds`, a frame that shows a sign or an obstacle stays whole. Otherwise crops do."""
        self.folder = folder.resolve()
        self._keep_finds = keep_finds

    def put(self, number: int, pixels: Pixels) -> Path:
        path = self.folder / f"{number:06}.jpg"
        path.write_bytes(as_jpeg(pixels))
        return path

    def release(self, path: Path, boxes: Sequence[BoxXyxy], has_obstacle: bool) -> None:
        # Which sighting the report shows is known only at the end, and a crop is a hundredth of a frame.
        if boxes and (pixels := read_pixels(path)) is not None:
            for box in boxes:
                _crop_path(path, box).write_bytes(crop_jpeg(pixels, box))
        if not (self._keep_finds and (boxes or has_obstacle)):
            path.unlink(missing_ok=True)

    def crop(self, path: Path, box: BoxXyxy) -> bytes | None:
        crop = _crop_path(path, box)
        return crop.read_bytes() if crop.exists() else None


@contextmanager
def open_spool(*, keep_finds: bool = False) -> Iterator[Spool]:
    with tempfile.TemporaryDirectory(prefix="lineside-frames-") as folder:
        yield Spool(Path(folder), keep_finds=keep_finds)


def _crop_path(path: Path, box: BoxXyxy) -> Path:
    return path.with_name("-".join([path.stem, *(f"{edge:.0f}" for edge in box)]) + ".crop")
