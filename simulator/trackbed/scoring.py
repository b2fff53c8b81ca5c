"""Which alarms belong to which faults."""

from collections.abc import Sequence
from dataclasses import dataclass

from ...schemas.seats import Hand, Side
from .stretch import Seat


@dataclass(frozen=True, kw_only=True)
class Report:
    """A fault or an alarm, by one measure of distance and facing one way."""

    at_m: float
    rail: Hand | None
    side: Side | None
    cause: str
    length_m: float = 0
    review: bool = False

    @classmethod
    def of(cls, seat: Seat) -> "Report":
        return cls(
            at_m=seat.along_m, rail=seat.rail, side=seat.side, cause="loose" if seat.slide_m else seat.state
        )

    def covers(self, fault: "Report", within_m: float) -> bool:
        """Only a covered stretch may leave out its rail and side."""
        wild = (None,) if self.cause == "covered" else ()
        return (
            abs(self.at_m - fault.at_m) <= max(within_m, self.length_m / 2)
            and self.rail in (fault.rail, *wild)
            and self.side in (fault.side, *wild)
        )


def paired(
    faults: Sequence[Report], alarms: Sequence[Report], within_m: float
) -> tuple[list[list[Report]], list[Report]]:
    """Each fault's alarms, and the alarms of no fault. Only a covered stretch serves more than one."""
    own: list[list[Report]] = [[] for _ in faults]
    strays = []
    for alarm in alarms:
        near = sorted(
            (index for index, fault in enumerate(faults) if alarm.covers(fault, within_m)),
            key=lambda index: abs(faults[index].at_m - alarm.at_m),
        )
        hidden = [index for index in near if faults[index].cause == alarm.cause == "covered"]
        for index in hidden or near[:1]:
            own[index].append(alarm)
        if not near:
            strays.append(alarm)
    return own, strays
