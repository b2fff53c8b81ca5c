"""Simulated trips, as small pictures that hold what the scripted detectors are to find in them."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np
from pydantic import JsonValue

from ...schemas.evidence import Moment
from ...schemas.frames import View
from ...schemas.rails import ObstacleKind
from ...simulator.drives import Drive, make_drive
from ...simulator.looks import START_S, Body, Shot, looks
from ...simulator.routes import make_route
from ...simulator.seat_looks import Rig, seat_looks
from ...simulator.sightings import observe
from ...simulator.trackbed.stretch import SEATS, Defect, Stretch
from .scripted import POISON, write_picture

UNDER = Rig(offset_m=-4, across_px=256, along_px=128, m_per_px=0.009)
FRONT = "front"
POISONED_STAGE = "landmarks.detect"
"""It finds nothing in any picture, so the loss of one observation leaves every result as it is."""
_FPS, _UNDER_FPS, _UNDER_FRAMES = 5, 25, 60
_SHRINK = 4
_THINGS: tuple[tuple[ObstacleKind, float], ...] = (("person", 0.2), ("unknown", 0.6))
"""Each with the share of the way after which it stands."""
Scripted = tuple[float, dict[str, JsonValue]]
"""A frame's time and script."""


@dataclass(frozen=True, kw_only=True)
class Take:
    """One frame of a trip."""

    camera: str
    view: View
    seq: int
    time_s: float
    odometer_m: float
    file: Path
    boot: str | None = None


@dataclass(frozen=True)
class Trip:
    name: str
    takes: tuple[Take, ...]
    """In the order taken."""
    poisoned: Take
    """One of them again, in a picture that kills a process."""


def make_trip(folder: Path, seed: int, length_m: float) -> Trip:
    """Past posts and things on the track, with a downward camera on over two faulty fasteners."""
    (folder := folder / f"trip-{seed}").mkdir(parents=True)
    rng = np.random.default_rng([seed, 7])
    drive = make_drive(make_route(seed, length_m=length_m, spacing_m=200, direction=1), seed, fps=_FPS)
    takes, under = list[Take](), list(_under(drive, rng))
    cameras: tuple[tuple[str, View, tuple[int, int], Iterable[Scripted]], ...] = (
        (FRONT, "forward", (1920 // _SHRINK, 1080 // _SHRINK), _ahead(drive, seed, rng)),
        (UNDER.name, "downward", UNDER.size_wh, under),
    )
    for camera, view, size_wh, scripts in cameras:
        for seq, (time_s, script) in enumerate(scripts):
            write_picture(file := folder / f"{camera}-{seq}.png", size_wh, script)
            odometer_m = float(np.interp(time_s, drive.time_s, drive.odometer_m))
            at = {"seq": seq, "time_s": START_S + time_s, "odometer_m": odometer_m}
            takes.append(Take(camera=camera, view=view, file=file, **at))
    poisoned = replace(takes[-_UNDER_FRAMES // 2], file=folder / "poisoned.png")
    write_picture(poisoned.file, UNDER.size_wh, under[poisoned.seq][1] | {POISON: POISONED_STAGE})
    return Trip(folder.name, tuple(sorted(takes, key=lambda take: take.time_s)), poisoned)


def _ahead(drive: Drive, seed: int, rng: np.random.Generator) -> Iterator[Scripted]:
    bodies = [
        Body(along_m=share * drive.route.length_m, across_m=rng.uniform(-1, 1), kind=kind, detected=0.8)
        for kind, least in _THINGS
        for share in [least + rng.uniform(0, 0.25)]
    ]
    seen = looks(
        lambda time_s: Shot(along_m=float(np.interp(time_s, drive.time_s, drive.distance_m))),
        len(drive) / _FPS,
        _FPS,
        bodies,
        seed=seed,
    )
    for look, signs in zip(seen, observe(drive, seed), strict=True):
        rails = look.measured["rails"]
        assert isinstance(rails, dict)
        measured = look.measured | {"rails": {side: _shrunk(points) for side, points in rails.items()}}
        posts, things = (
            [each | {"box": _shrunk(each["box"])} for each in found]
            for found in ([sign.model_dump(mode="json") for sign in signs], look.found)
        )
        script = {"posts.detect": {"found": posts}, "rails.detect": {"found": things, "measured": measured}}
        yield look.at.seq / _FPS, script


def _shrunk(pixels: JsonValue) -> JsonValue:
    return np.round(np.array(pixels) / _SHRINK, 2).tolist()


def _under(drive: Drive, rng: np.random.Generator) -> Iterator[Scripted]:
    times_s = round(drive.time_s[-1] / 2) + np.arange(_UNDER_FRAMES) / _UNDER_FPS
    places_m = np.interp(times_s, drive.time_s, drive.distance_m).tolist()
    defects = [
        Defect(Stretch(1).sleeper_at(places_m[frame]), *SEATS[rng.integers(len(SEATS))], "missing")
        for frame in (_UNDER_FRAMES // 4, 3 * _UNDER_FRAMES // 4)
    ]
    stretch = Stretch(1, defects=defects)
    for seq, (time_s, place_m) in enumerate(zip(times_s.tolist(), places_m, strict=True)):
        seen = seat_looks(stretch, [(Moment(time_s, seq, seq, None), place_m)], UNDER)
        yield (
            time_s,
            {f"{it.detector}.detect": {"found": [*it.found], "measured": it.measured} for it in seen},
        )
