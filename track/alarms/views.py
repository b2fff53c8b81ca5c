"""What the rules read from a look."""

import numpy as np
from numpy.typing import NDArray

from ...schemas.evidence import Look, Moment
from ...schemas.rails import RailLines
from ...schemas.signatures import Signature

_DARK = 50
_LEAST_SPOTS = 24
_NOISE = 4
_SHARE_ALIKE = 0.95


def rails_of(look: Look) -> RailLines:
    return RailLines.model_validate(look.measured.get("rails", {}))


def signature_of(look: Look) -> Signature:
    return Signature.model_validate(look.measured["signature"])


def is_dark(signature: Signature) -> bool:
    return bool(np.median(_spots(signature.samples)) < _DARK)


def alike(first: str, second: str) -> bool:
    """Whether two signatures' samples show one scene from one spot. A clock in a corner may differ.

    Black and burnt-out spots look the same everywhere, so they prove nothing.
    """
    old, new = _spots(first), _spots(second)
    telling = (old > _DARK / 2) & (old < 250)
    same = np.count_nonzero(telling & (np.abs(new - old) <= _NOISE))
    return bool(same >= max(_LEAST_SPOTS, _SHARE_ALIKE * np.count_nonzero(telling)))


def travelled_m(first: Moment, second: Moment) -> float | None:
    if first.odometer_m is None or second.odometer_m is None:
        return None
    return abs(second.odometer_m - first.odometer_m)


def _spots(samples: str) -> NDArray[np.int16]:
    return np.frombuffer(bytes.fromhex(samples), np.uint8).astype(np.int16)
