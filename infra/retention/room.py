"""Making room: whose pictures go early, and what is not taken in when none may."""

import math
from collections.abc import Callable, Mapping
from typing import TypeVar

from ...schemas.retention import GB, Retention
from .places import Disk
from .stops import Stop

Key = TypeVar("Key")

_MOST_KEPT_FREE = 10 * GB
_RESERVE = 0.25
"""Of the room to keep free. Below it nothing is taken in, so that the database can go on writing."""


def wanted_free(disk: Disk, rules: Retention) -> float:
    if rules.keep_free_gb is None:
        return min(disk.total_bytes / 10, _MOST_KEPT_FREE)
    return rules.keep_free_gb * GB


def level(
    holdings: dict[Key, int],
    short_bytes: float,
    urgent_bytes: float,
    trim: Callable[[Key, float], int | None],
) -> int:
    """Free `short_bytes`, always from whoever holds most. Returns how many were, and updates `holdings`.

    Those with less than an even share give only towards `urgent_bytes`, so a camera whose own pictures
    cannot go costs the others nothing until all would be refused. `trim` returns None if none can.
    """
    freed, able = 0, list(holdings)
    while able:
        key, share = max(able, key=holdings.__getitem__), sum(holdings.values()) / len(holdings)
        if (short := (short_bytes if holdings[key] >= share else urgent_bytes) - freed) <= 0:
            break
        if (more := trim(key, max(min(short, holdings[key] - share), short / len(holdings)))) is None:
            able.remove(key)
        else:
            freed, holdings[key] = freed + more, holdings[key] - more
    return freed


def urgent(disk: Disk, rules: Retention) -> float:
    """How many bytes the reserve lacks."""
    return _RESERVE * wanted_free(disk, rules) - disk.free_bytes


def stops_for(
    disk: Disk, rules: Retention, uploads: Mapping[str, int] | None, *, has_database: bool
) -> list[Stop]:
    """`uploads` are the bytes by camera, if they go to this disk. A gateway that writes its own files is
    never refused for their disk: they are there already, and can be deleted only once they are processed.
    """
    wanted = wanted_free(disk, rules)
    left = f"has only {math.floor(disk.free_bytes / 1e6):,} MB free"
    if urgent(disk, rules) > 0:
        if has_database:
            return [Stop("frames", "", f"the database's disk {left}, and nothing more may be deleted")]
        reason = f"the disk for uploads {left}, and nothing more may be deleted"
        return [] if uploads is None else [Stop("uploads", "", reason)]
    if not uploads or disk.free_bytes >= wanted / 2:
        return []
    least = max(sum(uploads.values()) / len(uploads), _RESERVE * wanted)
    return [
        Stop("uploads", camera, f"the disk for uploads {left}, and is filled by camera {camera!r}")
        for camera, size in uploads.items()
        if size >= least
    ]
