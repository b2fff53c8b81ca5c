"""What the shipped model is, and what it is made from."""

from collections.abc import Collection
from enum import StrEnum
from pathlib import Path

from ...schemas.bundles import GridSpec, Source
from ...simulator.permanent_way.layouts import Layout, read_layouts
from ..posts.recipe import DUTCH_RIDE, LAST_DEVELOPMENT_FRAME
from ..rounds import Round
from .labels import Labelled, read_label, read_picture
from .samples import Materials
from .scenes import scene

GRID = GridSpec(
    backbone="mobilenetv4_conv_small.e2400_r224_in1k",
    channels=48,
    area_px=640 * 288,
    stretch=1.25,
    threshold=0.3,
    track_threshold=0.65,
)
ROUNDS = {
    "labelled": (Round(steps=1400, batch=32, learning_rate=0.003, reuse=16),),
    "rides": (Round(steps=5200, batch=32, learning_rate=0.002, reuse=16),),
}
"""On the labelled frames, and then also on the rides as that first network labels them."""
SIZES_WH = ((640, 352), (640, 352), (544, 416), (416, 288))
"""Of the training pictures, in turn at random. With one size, the network would learn where its edges are."""


class Camera(StrEnum):
    dutch = "dutch"
    sydney = "sydney"
    tram = "tram"
    nordland = "nordland"
    alpine = "alpine"
    grey = "grey"


# How often a camera's labelled frames are drawn, and those of its ride that an earlier model labelled.
_WEIGHTS = {
    Camera.dutch: (3, 0.2),
    Camera.sydney: (2.5, 3),
    Camera.tram: (1, 1),
    Camera.nordland: (4.5, 1.2),
    Camera.alpine: (1.5, 0),
    Camera.grey: (0.8, 0),
}
_RIDES = {
    Camera.dutch: f"{DUTCH_RIDE}/frames",
    Camera.sydney: "rides/sydney",
    Camera.tram: "rides/tram/images",
    Camera.nordland: "rides/nordland",
}
_TERMS = {
    Camera.dutch: Source(name="Cabview Holland through wang0dong/locoEYE", terms="None stated"),
    Camera.sydney: Source(name="Sydney, CuongTranXuan/RailVision, model-labelled", terms="None stated"),
    Camera.tram: Source(name="Tram, marridG/2022-AU7009, model-labelled", terms="CC BY 4.0 stated"),
    Camera.nordland: Source(name="Nordland Line, by NRK, model-labelled", terms="Reported as CC BY-SA 3.0"),
    Camera.alpine: Source(name="akatsukikaede/chamfer_matching, model-labelled", terms="None stated"),
    Camera.grey: Source(
        name="shrirang3010/Rail_detect, federicafioretti/railway-detection, model-labelled",
        terms="None stated",
    ),
}


def sources(cameras: Collection[Camera]) -> tuple[Source, ...]:
    return (
        *(_TERMS[camera] for camera in cameras),
        Source(name="Simulated track, on curves from L4R_NLB by HTW Berlin", terms="CC BY 3.0"),
        Source(
            name="Backbone pretrained on ImageNet-1k, from timm", terms="Apache-2.0; ImageNet's terms apply"
        ),
    )


def held_out(camera: Camera, picture: Path) -> bool:
    """The Dutch ride's later frames serve for nothing but the final measurement."""
    return camera is Camera.dutch and picture.name > LAST_DEVELOPMENT_FRAME


def labelled(data: Path, camera: Camera, test: bool = False) -> list[Labelled]:
    """The frames that may be trained on, or else those that never are."""
    paths = sorted((data / "rails" / camera).glob("*.json"))
    if not paths:
        raise FileNotFoundError(f"There are no labels in {data / 'rails' / camera}.")
    return [each for each in map(read_label, paths) if held_out(camera, each.picture) == test]


def ride(data: Path, camera: Camera) -> list[Path]:
    """The frames that have no label and may be trained on."""
    paths = sorted((data / _RIDES[camera]).glob("*.jpg")) if camera in _RIDES else []
    known = {each.picture.name for each in labelled(data, camera)}
    return [path for path in paths if path.name not in known and not held_out(camera, path)]


def layouts(data: Path) -> list[Layout]:
    return read_layouts(data / "track-geometry" / "tracks.jsonl")


def materials(data: Path, cameras: Collection[Camera], ride_labels: Path | None = None) -> Materials:
    """`ride_labels` has a folder of labels for each camera's ride."""
    real = []
    for camera in cameras:
        paths = sorted((ride_labels / camera).glob("*.json")) if ride_labels else []
        for frames, weight in zip(
            (labelled(data, camera), [read_label(path) for path in paths]), _WEIGHTS[camera], strict=True
        ):
            if frames:
                real.append(([scene(read_picture(each.picture), each.rails) for each in frames], weight))
    return Materials(real, layouts(data))
