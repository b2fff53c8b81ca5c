"""The rules that are shown frames."""

from .blinded import Blinded
from .downward import DownwardFaults
from .fastenings import Fastenings
from .fixed import FixedIntrusions
from .frozen import Frozen
from .intrusion import Intrusion
from .knocked import Knocked
from .reported import Reported
from .rule import Rule

RULES: dict[str, type[Rule]] = {
    "intrusion": Intrusion,
    "fixed": FixedIntrusions,
    "blinded": Blinded,
    "frozen": Frozen,
    "knocked": Knocked,
    "fastenings": Fastenings,
    "downward": DownwardFaults,
    "reported": Reported,
}
"""By the name under which each one's memory is stored."""
