"""Every detector and rule. A new one is an entry here, and gets its tasks and queues from it."""

from collections.abc import Callable
from typing import get_args

from ..models.bundles import BUNDLES_OF
from ..schemas.frames import View
from ..schemas.mileage import MILEAGE_RULE
from .alarms.assess import ASSESS, assess
from .clips import load_clips
from .detector import Detector
from .fasteners import load_fasteners
from .landmarks import load_landmarks
from .mileage import correct
from .plugins import plugged_in, with_stand_ins
from .posts import load_posts
from .rails import load_rails
from .rule_call import RuleCall

BUILT_IN_DETECTORS = (
    Detector(
        name="posts",
        views=("forward",),
        stages=("posts.detect", "posts.read"),
        rules=(MILEAGE_RULE,),
        frame_cost_s=0.012,
        shares=True,
        load=load_posts,
        bundles=BUNDLES_OF["posts"],
    ),
    Detector(
        name="rails",
        views=("forward", "fixed"),
        stages=("rails.detect",),
        rules=(ASSESS,),
        frame_cost_s=0.02,
        shares=True,
        urgent=True,
        load=load_rails,
        bundles=(*BUNDLES_OF["rails"], "fixed"),
    ),
    Detector(
        name="fasteners",
        views=("downward",),
        stages=("fasteners.detect",),
        rules=(ASSESS,),
        frame_cost_s=0.013,
        shares=True,
        load=load_fasteners,
        bundles=BUNDLES_OF["fasteners"],
    ),
    Detector(
        name="clips",
        views=("downward",),
        stages=("clips.detect",),
        rules=(ASSESS,),
        frame_cost_s=0.002,
        shares=True,
        load=load_clips,
        bundles=BUNDLES_OF["clips"],
    ),
    Detector(
        name="landmarks",
        views=("downward",),
        stages=("landmarks.detect",),
        rules=(MILEAGE_RULE,),
        frame_cost_s=0.002,
        shares=True,
        load=load_landmarks,
        bundles=BUNDLES_OF["landmarks"],
    ),
)
_PLUGINS, PLUGIN_FAULTS = plugged_in()
DETECTORS = (*with_stand_ins(BUILT_IN_DETECTORS), *_PLUGINS)

RULES: dict[str, Callable[[RuleCall], None]] = {MILEAGE_RULE: correct, ASSESS: assess}
"""In the order of a run's last pass."""

STAGE_OWNERS = {stage: detector for detector in DETECTORS for stage in detector.stages}
QUEUES = (*STAGE_OWNERS, *RULES)
DETECTORS_BY_VIEW: dict[View, list[str]] = {
    view: [detector.name for detector in DETECTORS if view in detector.views] for view in get_args(View)
}
