"""What a rule is given."""

from dataclasses import dataclass

from pydantic import BaseModel
from sqlalchemy import Connection

from ..infra import outbox
from ..schemas.config import Config
from ..schemas.lines import Line


@dataclass(frozen=True, kw_only=True)
class RuleCall:
    """One turn of a rule at one run, under the run's lock. It commits with its job, or not at all."""

    db: Connection
    run_id: int
    run: str
    frame_ids: tuple[int, ...]
    """The frames in which something was found since the rule's last turn."""
    final: bool
    """Whether this is the last pass before the run finishes. It comes again after a late frame."""
    config: Config
    line: Line | None
    track: str | None
    reprocessed: bool = False
    """In this last pass, new observations have taken the place of those that the alarms rest on."""
    patient: bool = False
    """It is put off if a picture that it needs lies in a frame store that is away."""

    def emit(self, type: str, data: BaseModel) -> None:
        outbox.emit(self.db, type, self.run, data)
