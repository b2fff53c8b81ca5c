"""Which of a sleeper's four seats is meant."""

from typing import Literal, get_args

Hand = Literal["left", "right"]
Side = Literal["gauge", "field"]
"""Of a rail: towards the other rail, or away from it."""
HANDS: tuple[Hand, ...] = get_args(Hand)
SIDES: tuple[Side, ...] = get_args(Side)
