"""The finder against the real photos' own labels."""

from collections import defaultdict
from collections.abc import Iterable

from ...models.clips.predictor import judged
from ...models.parts.finder import Parts
from ..trackbed.photos import Photo
from ..trackbed.scoring import Tally

TEST_SETS = ("fasteners", "clips/e-clips", "clips/w-clips")


def real_figures(results: Iterable[tuple[Photo, Parts]]) -> dict[str, Tally]:
    """At IoU 0.5. The close-ups have no rail labels, and a seat there counts whatever it is called."""
    tallies: dict[str, Tally] = defaultdict(Tally)
    for photo, parts in results:
        name = photo.name.split("/images/")[0]
        clips = [clip.box for clip in judged(parts).clips]
        tallies[f"{name}: clips"].add(clips, [label for label in photo.labels if label.kind == "clip"])
        if name == "fasteners":
            tallies[f"{name}: seats"].add([seat.box for seat in parts.seats], photo.labels)
        else:
            rails = [label for label in photo.labels if label.kind == "rail"]
            tallies[f"{name}: rails"].add([rail.box for rail in parts.rails], rails)
    return dict(tallies)
