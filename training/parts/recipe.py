"""What the shipped finder is, and what it is made from."""

from collections.abc import Collection
from pathlib import Path

from ...schemas.bundles import BoxSpec, Source
from ..rounds import Round
from ..trackbed.photos import load_photos
from .mosaics import Mosaics, Shelf
from .pieces import CLASSES, piece, read_relabellings

PARTS = BoxSpec(
    backbone="mobilenetv4_conv_small.e2400_r224_in1k",
    channels=64,
    classes=CLASSES,
    long_side_px=416,
    threshold=0.45,
    grey=True,
    rails=True,
)
ROUNDS = Round(steps=8350, batch=16, learning_rate=0.002), Round(steps=6000, batch=16, learning_rate=0.0012)
SIMULATED_SHARE = 0.4
SOURCES = (
    Source(name="Simulated track", terms="Lineside's own"),
    Source(
        name="Fasteners, by Roboflow users w-t-a and own-zsacw, through DEMACARTI/Code_on_track",
        terms="CC BY 4.0 stated, origin unconfirmed",
    ),
    Source(
        name="E-clips and spikes, jonguo111/Rail_components_image_data, model-labelled", terms="None stated"
    ),
    Source(name="W-clips, DEMACARTI/Code_on_track, model-labelled", terms="None stated"),
    Source(
        name="Sleepers, by Roboflow user daksh-e0zes, through DEMACARTI/Code_on_track, model-labelled",
        terms="CC BY 4.0 stated",
    ),
    Source(name="Backbone pretrained on ImageNet-1k, from timm", terms="Apache-2.0; ImageNet's terms apply"),
)
# Each set's weight, and the least and the greatest side at which its photos are shown.
_SETS = {
    "fasteners": (3.8, (96, 190)),
    "fasteners-wide": (2.8, (130, 340)),
    "clips/e-clips": (1.7, (220, 460)),
    "clips/w-clips": (1.6, (150, 400)),
    "landmarks/sleepers": (0.5, (360, 600)),
}
ONLY_RELABELLED = ("fasteners-wide", "landmarks/sleepers")
"""The one has loose and misplaced boxes, and the other none."""


def mosaics(data: Path, left_out: Collection[int] = ()) -> Mosaics:
    """Of every photo but those in the folds `left_out`. No figure is taken on the sleepers, so they stay."""
    relabellings = read_relabellings()
    shelves: list[Shelf] = []
    for name, (weight, sides_px) in _SETS.items():
        pieces = [
            piece(photo, relabellings.get(photo.name))
            for photo in load_photos(data, name)
            if photo.fold not in left_out or name == "landmarks/sleepers"
            if photo.name in relabellings or name not in ONLY_RELABELLED
        ]
        shelves.append(Shelf(pieces, weight, sides_px))
    return Mosaics(shelves)
