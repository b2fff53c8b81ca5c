"""What holds for every picture file, be it a frame or one to train on."""

import re
from collections.abc import Iterable

FORMATS = ("JPEG", "PNG", "TIFF", "BMP", "WEBP")
SUFFIXES = frozenset({".jpg", ".jpeg", ".png", ".tif", ".tiff", ".bmp", ".webp"})


def in_natural_order(names: Iterable[str]) -> list[str]:
    return sorted(names, key=lambda name: ([_natural(part) for part in name.split("/")], name))


def _natural(name: str) -> list[str | int]:
    pieces = re.split(r"(\d+)", name.casefold())
    return [int(piece) if index % 2 else piece for index, piece in enumerate(pieces)]
