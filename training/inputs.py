"""What a shipped model is rebuilt from."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from .rounds import TrainingError

FONTS = Path("/usr/share/fonts")
VIDEO = Path("/usr/share/doc/opencv-doc/examples/data/vtest.avi")


@dataclass(frozen=True, kw_only=True)
class Inputs:
    data: Path
    """The public pictures."""
    leave_out: Sequence[str] = ()
    """Cameras or folds, to measure on."""
    start: Mapping[str, Path] = field(default_factory=dict)
    """Weights to use instead of ImageNet's, by network."""
    fonts: Path = FONTS
    video: Path = VIDEO
    """People who walk past a fixed camera."""

    def left_out(self, choices: Sequence[object]) -> list[int]:
        """Their places in `choices`."""
        names = list(map(str, choices))
        if not set(self.leave_out) < set(names) and self.leave_out:
            allowed = f"some of {', '.join(names)}" if names else "nothing"
            raise TrainingError(f"For this model, --leave-out can name {allowed}.")
        return [names.index(name) for name in self.leave_out]
