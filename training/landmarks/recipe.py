"""What the shipped model is, and what it is made from."""

from ...schemas.bundles import AppearanceSpec, BoxSpec, Prior, Source
from ..rounds import Round
from .scenes import CLASSES

_THIN_PX = (15, 7), (52, 11), (197, 27)
PRIORS = (
    *(Prior(stride_px=16, width_px=w, height_px=h) for size in _THIN_PX for w, h in (size, size[::-1])),
    Prior(stride_px=32, width_px=40, height_px=49),
)
"""The four that the `priors` step gives. The thin ones come twice, for rails that run across the picture."""
FINDER = BoxSpec(
    backbone="mobilenetv4_conv_small.e2400_r224_in1k",
    channels=64,
    classes=CLASSES,
    long_side_px=256,
    threshold=0.7,
    grey=True,
    priors=PRIORS,
    most_overlap=0.25,
    suppress_by_class=True,
)
DESCRIBER = AppearanceSpec(channels=16, size_px=64, length=32)
ROUNDS = {
    "finder": (Round(steps=4900, batch=32, learning_rate=0.002, reuse=6),),
    "describer": (Round(steps=2400, batch=12, learning_rate=0.005, reuse=12),),
    "every-turn": (Round(steps=250, batch=12, learning_rate=0.001, reuse=6),),
}
"""A batch is of half frames, or of groups of four look-alikes. The describer ends by seeing every turn."""
REAL_SHARE = 0.65
"""Of the finder's pictures."""
SOURCES = (
    Source(name="Simulated track bed", terms="Drawn by Lineside"),
    Source(
        name="Striped sleepers, cables and balises: DEMACARTI/Code_on_track, Roboflow user daksh-e0zes; "
        "model-labelled",
        terms="CC BY 4.0 stated",
    ),
    Source(name="Rail joints: sirlis/RailDefect", terms="Repository LGPL-3.0; none stated for the data"),
    Source(
        name="Close-ups with no landmark: DEMACARTI/Code_on_track",
        terms="CC BY 4.0 stated for the fasteners, origin unconfirmed; none stated for the W-clips",
    ),
    Source(name="Close-ups with no landmark: jonguo111/Rail_components_image_data", terms="None stated"),
    Source(name="Backbone pretrained on ImageNet-1k, from timm", terms="Apache-2.0; ImageNet's terms apply"),
)
