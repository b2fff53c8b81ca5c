"""Where a model runs."""

from typing import Literal

Device = Literal["cpu", "cuda"]
