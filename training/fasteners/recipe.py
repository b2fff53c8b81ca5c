"""What the shipped model is, and what it is made from."""

from typing import get_args

from ...models.fasteners.states import NO_SEAT
from ...schemas.bundles import SeatSpec, Source
from ...schemas.trackbed import FastenerState
from ..rounds import Round

SEAT = SeatSpec(
    backbone="efficientnet_lite0.ra_in1k",
    channels=48,
    classes=(*get_args(FastenerState), NO_SEAT),
    size_px=96,
    features=48,
    threshold=0.75,
)
ROUNDS = {
    "all": (Round(steps=12200, batch=64, learning_rate=0.002, reuse=4),),
    "fold": (Round(steps=850, batch=64, learning_rate=0.0015, reuse=4),),
}
"""Of the shipped network, and of the three that each leave out a fold, to calibrate its scores on."""
SET_WEIGHTS = {
    "fasteners": 0.44,
    "fasteners-wide": 0.34,
    "clips/e-clips": 0.09,
    "clips/w-clips": 0.09,
    "landmarks/sleepers": 0.04,
}
"""How often each set of real photos is drawn."""
SOURCES = (
    Source(
        name="E-clip photos, DEMACARTI/Code_on_track, labelled by Roboflow users w-t-a and own-zsacw; "
        "the wide views' boxes redrawn by a model",
        terms="CC BY 4.0 stated; the terms of the Kaggle set that the photos come from are unconfirmed",
    ),
    Source(name="E-clips, jonguo111/Rail_components_image_data, model-labelled", terms="None stated"),
    Source(name="W-clips, DEMACARTI/Code_on_track, model-labelled", terms="None stated"),
    Source(name="Track bed, by Roboflow user daksh-e0zes, model-labelled", terms="CC BY 4.0 stated"),
    Source(
        name="Every broken, displaced and covered fastener: simulated, or a real one edited. "
        "Every fast clip and rail-edge mask: simulated",
        terms="Made by Lineside",
    ),
    Source(name="Backbone pretrained on ImageNet-1k, from timm", terms="Apache-2.0; ImageNet's terms apply"),
)
