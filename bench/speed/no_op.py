"""Stand-ins that find nothing, at once."""

from ...tasks.detector import Decoding, Finding, Model, Step


def _load(*_: object) -> Model:
    step = Step(look=lambda pictures, _: [Finding(found=[])] * len(pictures), decoding=Decoding(0))
    return Model(checksum="no-op", steps=(step, step))


posts = rails = fasteners = clips = landmarks = _load
