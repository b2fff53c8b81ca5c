"""The rules that are shown frames."""

from .blinded import Blinded
from .fixed import FixedIntrusions
from .frozen import Frozen
from .intrusion import Intrusion
from .knocked import Knocked
from .rule import Rule

RULES: dict[str, type[Rule]] = {
    "intrusion": Intrusion,
    "fixed": FixedIntrusions,
    "blinded": Blinded,
    "frozen": Frozen,
    "knocked": Knocked,
}
"""By the name under which each one's memory is stored."""
