"""The finder and the learned engagement limit on simulated track, as the whole-bed camera sees it."""

import statistics
from collections import Counter, defaultdict

from ...models.parts.finder import PartFinder
from ...schemas.pictures import Picture
from ...simulator.trackbed.camera import Camera
from ...simulator.trackbed.light import Light
from ...simulator.trackbed.stretch import Seat, Stretch
from ...track.boxes import share_within
from ...track.engagement import engagement_limit
from ..evaluation.matching import Matcher

_FRAME_EVERY_M = 0.6


def trial(finder: PartFinder, seed: int, frames: int) -> Counter[str]:
    """Counts on one stretch. Every fifth is a tunnel."""
    stretch = Stretch(seed, defect_rate=0.04, loose_rate=0.02, marks_per_km=20)
    camera = Camera(stretch, light=Light.random(seed, tunnel=seed % 5 == 0))
    counts, offsets = Counter[str](), defaultdict[Seat, list[float]](list)
    for frame in range(frames):
        shot = camera.shoot(frame * _FRAME_EVERY_M)
        (parts,) = finder.find([Picture.full(shot.pixels)])
        found, _, false = Matcher([rail.box for rail in parts.rails], shot.rails).paired(0.5)
        counts.update({"rails": len(shot.rails), "rails found": len(found), "false rails": len(false)})
        counts.update(seen.seat.state for seen in shot.seats if not seen.cut)
        found, _, false = Matcher([it.box for it in parts.seats], [it.box for it in shot.seats]).paired(0.5)
        counts["false seats"] += sum(
            all(share_within(parts.seats[index].box, seen.home, 0.5) < 0.5 for seen in shot.seats)
            for index in false
        )
        for seat, seen in ((parts.seats[index], shot.seats[at]) for index, at in found):
            if not seen.cut:
                counts[f"{seen.seat.state} found"] += 1
                if seat.label == "clip" and seat.whole and seat.offset is not None:
                    offsets[seen.seat].append(seat.offset)
    return counts + _engagement({seat: statistics.mean(seen) for seat, seen in offsets.items()})


def _engagement(offsets: dict[Seat, float]) -> Counter[str]:
    """Of the clips that were found, each judged once, by the mean of its sightings."""
    counts = Counter[str]()
    for lane in {seat.id[1:] for seat in offsets}:
        own = {seat: offset for seat, offset in offsets.items() if seat.id[1:] == lane}
        limit = engagement_limit(list(own.values()))
        for seat, offset in own.items():
            if seat.engaged or seat.slide_m:
                kind = "engaged" if seat.engaged else "slid back"
                counts.update({kind: 1, f"{kind} found": (offset <= limit) == seat.engaged})
    return counts
