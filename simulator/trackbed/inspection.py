"""A downward camera on a drive's vehicle, over a stretch with planted faults and surveyed landmarks."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from ...schemas import config
from ...schemas.pictures import BoxXyxy, Pixels
from ...schemas.seats import Hand
from ...schemas.trackbed import FastenerState
from ..drives import Drive
from .camera import Camera
from .fastenings import GRIP_M
from .light import Light
from .scoring import Report
from .stretch import FAULTS, SEATS, Defect, Mark, Stretch
from .views import WHOLE_BED

FRAME_M = 0.6
"""The vehicle moves this far between two frames."""
SETTINGS = config.Camera(view="downward", metres_per_pixel=WHOLE_BED.m_per_px, travel="up")
_KINDS = ("marker_board", "balise", "striped_sleeper", "cable")
_FAULTS: list[tuple[FastenerState, float]] = [(state, 0) for state in FAULTS]
_FAULTS.append(("displaced", GRIP_M + 0.015))
"""They take turns, as the seats do. The last is a clip that has slid back."""
_OTHER: dict[Hand | None, Hand] = {"left": "right", "right": "left"}


class Frame(NamedTuple):
    time_s: float
    odometer_m: float
    pixels: Pixels


class Surveyed(NamedTuple):
    name: str
    label: str
    chainage_m: float
    pictures: list[tuple[Pixels, BoxXyxy]]


class Inspection:
    """The drive goes one way, without halts. Distances are along its route."""

    def __init__(
        self,
        drive: Drive,
        seed: int,
        span_m: tuple[float, float],
        offset_m: float,
        faults_at_m: Sequence[float],
        landmarks_at_m: Sequence[float],
    ) -> None:
        """The camera takes the track within `span_m`, and is mounted `offset_m` ahead of the forward one."""
        self._drive, self._seed = drive, seed
        self.settings = SETTINGS.model_copy(update={"offset_m": offset_m})
        self._span_m, self._along_m = span_m, np.arange(*span_m, FRAME_M)
        sleeper_at = Stretch(seed).sleeper_at
        self._stretch = Stretch(
            seed,
            defects=[
                Defect(sleeper_at(at_m), *SEATS[number % len(SEATS)], *_FAULTS[number % len(_FAULTS)])
                for number, at_m in enumerate(faults_at_m)
            ],
            marks=[
                Mark(_KINDS[number % len(_KINDS)], at_m, seed * 1000 + number)
                for number, at_m in enumerate(landmarks_at_m)
            ],
        )

    def __len__(self) -> int:
        return len(self._along_m)

    def frames(self) -> Iterator[Frame]:
        drive, (from_m, to_m) = self._drive, self._drive.route.tunnel_m or (0, 0)
        day, lamps = (
            Camera(self._stretch, light=Light.random(self._seed, tunnel)) for tunnel in (False, True)
        )
        for along_m in self._along_m.tolist():
            vehicle_m = along_m - self.settings.offset_m
            yield Frame(
                float(np.interp(vehicle_m, drive.distance_m, drive.time_s)),
                float(np.interp(vehicle_m, drive.distance_m, drive.odometer_m)),
                (lamps if from_m <= along_m < to_m else day).shoot(along_m).pixels,
            )

    def faults(self) -> list[Report]:
        """By chainage, and facing the way it rises."""
        reports = [Report.of(seat) for seat in self._stretch.seats(*self._span_m) if seat.state != "normal"]
        falls = self._drive.route.direction < 0
        return [
            replace(each, at_m=self._chainage_m(each.at_m), rail=_OTHER[each.rail] if falls else each.rail)
            for each in reports
        ]

    def survey(self) -> Iterator[Surveyed]:
        """Each landmark as it was photographed on an earlier pass: the other way, in another light."""
        camera = Camera(
            self._stretch, replace(WHOLE_BED, reverse=True), Light.random(self._seed + 1, tunnel=True)
        )
        for number, mark in enumerate(self._stretch.landmarks(*self._span_m), 1):
            shots = [camera.shoot(mark.along_m + ahead_m) for ahead_m in (-0.2, 0.15)]
            pictures = [
                (shot.pixels, seen.box) for shot in shots for seen in shot.landmarks if seen.mark == mark
            ]
            yield Surveyed(f"{mark.label}-{number}", mark.label, self._chainage_m(mark.along_m), pictures)

    def _chainage_m(self, distance_m: float) -> float:
        return float(self._drive.route.chainage_at(np.array([distance_m]))[0])
