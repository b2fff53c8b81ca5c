"""A trip over landmarks with exact truth, and how the estimator does on it. It needs no pictures."""

import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache

import numpy as np
from numpy.typing import ArrayLike

from ..schemas.config import Camera
from ..schemas.decisions import Decision
from ..schemas.landmarks import Appearances, BedFrame, LandmarkSighting, Survey
from ..schemas.lines import Line
from ..schemas.mileage import Fix, Mileage
from ..schemas.trackbed import Landmark
from ..track.chainage import Floats, Ruler
from ..track.estimator import estimate
from ..track.landmarks.register import Register
from ..track.landmarks.trails import sighted
from ..track.positions import locate
from .drives import Halt, make_drive
from .routes import Route
from .scoring import Errors
from .sightings import as_sightings, observe

START_M = 12_000
SIZE_WH = (768, 384)
_M_PER_PX = 0.003
CAMERA = Camera(metres_per_pixel=_M_PER_PX, travel="up")
CHECKSUM = "made-up"
_HALF_FRAME_M, _HALF_THING_M = SIZE_WH[1] * _M_PER_PX / 2, 0.12
_FORWARD_EVERY = 8


@dataclass(frozen=True)
class Thing:
    name: str
    at_m: float
    """Its chainage, from `START_M`."""
    look: int
    """Things with one look cannot be told apart."""
    track: str | None = None
    stretch: int = 0

    @property
    def survey(self) -> Survey:
        place = {"track": self.track, "chainage_m": START_M + self.at_m, "stretch": self.stretch}
        return Survey(name=self.name, line="main", **place)


def scattered(seed: int, count: int) -> list[Thing]:
    """20 to 120 m apart, each with a look of its own."""
    places_m = np.random.default_rng([seed, 7]).uniform(20, 120, count).cumsum()
    return [Thing(f"L{i}", round(float(at_m), 2), look=i) for i, at_m in enumerate(places_m)]


@cache
def _look(look: int) -> Floats:
    return np.random.default_rng([look, 8]).normal(size=32)


def appearance(look: int, rng: np.random.Generator) -> tuple[float, ...]:
    """Two of one look have a similarity of about 0.92."""
    vector = _look(look) / np.linalg.norm(_look(look)) + rng.normal(0, 0.05, 32)
    return tuple((vector / np.linalg.norm(vector)).round(4).tolist())


def register_of(vectors: Sequence[tuple[Thing, ArrayLike]], checksum: str, line: Line) -> Register:
    """From a vector for each picture."""
    names = tuple(thing.name for thing, _ in vectors)
    float32 = np.array([vector for _, vector in vectors], "<f4").tobytes()
    described = [Appearances(checksum=checksum, names=names, float32=float32)] if vectors else []
    return Register([thing.survey for thing in dict(vectors)], described, Ruler(line))


class Trip:
    """At about 20 m/s, with a downward frame every 0.6 m. A forward camera reads the posts of `route`."""

    def __init__(
        self,
        things: Sequence[Thing],
        route: Route | None = None,
        *,
        seed: int = 1,
        direction: int = 1,
        offset_m: float = 0,
        track: str | None = None,
        scale_error: float = 0.02,
        wander: float = 0,
        slips: Sequence[tuple[float, float]] = (),
        halts: Sequence[Halt] = (),
        odometer_missing: float = 0,
    ) -> None:
        length_m = max((thing.at_m for thing in things), default=0) + 30
        start_m = START_M + length_m * (direction < 0)
        route = route or Route(
            style="decimal", length_m=length_m, start_m=start_m, direction=direction, breaks=(), signs=()
        )
        self.things, self.seed, self.track = things, seed, track
        self.drive = make_drive(
            route,
            seed,
            fps=33,
            scale_error=scale_error,
            wander=wander,
            slips=slips,
            halts=halts,
            odometer_missing=odometer_missing,
        )
        self.camera_m = self.drive.chainage_m - START_M + route.direction * offset_m
        """Where the downward camera is at each frame, as things are placed."""

    def frames_over(self, thing: Thing, reach_m: float = _HALF_FRAME_M + _HALF_THING_M / 2) -> list[int]:
        return np.flatnonzero(np.abs(self.camera_m - thing.at_m) < reach_m).tolist()

    def frame(self, seq: int, checksum: str = CHECKSUM) -> BedFrame:
        odometer_m = float(self.drive.odometer_m[seq])
        return BedFrame(
            camera="bed",
            seq=seq,
            time_s=float(self.drive.time_s[seq]),
            odometer_m=None if math.isnan(odometer_m) else odometer_m,
            size_wh=SIZE_WH,
            checksum=checksum,
            track=self.track,
        )

    def made_up(self) -> Iterator[tuple[int, Landmark]]:
        """What a faultless detector would find, with each frame's number."""
        rng = np.random.default_rng([self.seed, 9])
        for thing in self.things:
            for seq in self.frames_over(thing):
                ahead_m = self.drive.route.direction * (thing.at_m - self.camera_m[seq])
                ends_m = _HALF_FRAME_M - ahead_m + np.array([-_HALF_THING_M, _HALF_THING_M])
                top, bottom = np.clip(ends_m / _M_PER_PX + rng.normal(0, 2, 2), 0, SIZE_WH[1]).tolist()
                look = appearance(thing.look, rng)
                yield seq, Landmark(box=(300, top, 460, bottom), label="marker", score=0.9, appearance=look)

    def estimate(
        self,
        registered: Sequence[Thing] | None = None,
        *,
        camera: Camera = CAMERA,
        checksum: str = CHECKSUM,
        line: Line | None = None,
        decisions: Sequence[Decision] = (),
        edit: Callable[[list[LandmarkSighting]], list[LandmarkSighting]] = list,
    ) -> "Outcome":
        """From made-up sightings. All the things are registered unless others are given."""
        vectors = [
            (thing, appearance(thing.look, np.random.default_rng([round(thing.at_m * 100), picture])))
            for thing in (self.things if registered is None else registered)
            for picture in range(2)
        ]
        sightings = edit([sighted(camera, self.frame(seq), found) for seq, found in self.made_up()])
        return self.judge(sightings, register_of(vectors, checksum, line or Line()), line, decisions)

    def judge(
        self,
        landmarks: Iterable[LandmarkSighting],
        register: Register,
        line: Line | None = None,
        decisions: Sequence[Decision] = (),
    ) -> "Outcome":
        drive = self.drive
        read = observe(drive, self.seed)[::_FORWARD_EVERY] if drive.route.signs else []
        posts = [
            each for i, found in enumerate(read) for each in as_sightings(drive, _FORWARD_EVERY * i, found)
        ]
        return Outcome(
            self,
            estimate(
                drive.time_s,
                drive.odometer_m,
                posts,
                line,
                landmarks=landmarks,
                register=register,
                decisions=decisions,
            ),
        )


class Outcome:
    def __init__(self, trip: Trip, mileage: Mileage) -> None:
        self._trip, self.mileage, drive = trip, mileage, trip.drive
        self.positions = locate(mileage.calibration, drive.time_s, drive.odometer_m)
        self.errors = Errors(self.positions.chainage_m - drive.chainage_m, self.positions.uncertainty_m)
        self.accepted = [fix for fix in mileage.fixes if fix.status == "accepted"]
        self.named = [fix.text for fix in self.accepted]
        landmarks = [fix for fix in mileage.fixes if fix.source == "landmark"]
        self.reasons = [fix.reason for fix in landmarks if fix.status == "rejected"]
        self.wrong = [fix for fix in landmarks if fix.status == "accepted" and self.off_m(fix) > 0.3]
        """Accepted, though what the box shows is not where the register says."""

    def off_m(self, fix: Fix) -> float:
        ahead_m = _HALF_FRAME_M - _M_PER_PX * (fix.box[1] + fix.box[3]) / 2
        at_m = self._trip.camera_m[fix.seq] + self._trip.drive.route.direction * ahead_m
        return abs(START_M + at_m - (math.inf if fix.chainage_m is None else fix.chainage_m))

    @property
    def between(self) -> Errors:
        """Of the frames from the first fix to the last."""
        time_s = self._trip.drive.time_s
        kept = (self.accepted[0].time_s <= time_s) & (time_s <= self.accepted[-1].time_s)
        return Errors(self.errors.error_m[kept], self.errors.uncertainty_m[kept])
