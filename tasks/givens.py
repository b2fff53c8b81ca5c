"""What the mileage estimator is told of a run besides its frames."""

from sqlalchemy import text

from ..infra.decisions import list_decisions
from ..infra.landmarks import register
from ..schemas.lines import Line
from ..track.chainage import Ruler
from ..track.judging import Givens
from ..track.landmarks.register import NO_LANDMARKS, Register
from .rule_call import RuleCall

_MOST_KEPT = 16
_registers: dict[object, Register] = {}


def load_givens(call: RuleCall, *, with_register: bool = False) -> Givens:
    line = call.line or Line()
    decisions = [each for each in list_decisions(call.db, call.run_id) if each.undone_at is None]
    landmarks = _register(call, line) if with_register else NO_LANDMARKS
    return Givens(line, call.config.rules.mileage, landmarks, decisions)


def _register(call: RuleCall, line: Line) -> Register:
    """Read once for each revision, so that a turn costs the same however long the register is."""
    db = call.db
    declared = db.execute(text("SELECT line FROM runs WHERE id = :run"), {"run": call.run_id}).scalar()
    if (name := declared or register.implied_line(db, call.config)) is None:
        return NO_LANDMARKS
    if (key := (register.revision(db), name, line.breaks)) not in _registers:
        if len(_registers) >= _MOST_KEPT:
            del _registers[next(iter(_registers))]
        _registers[key] = Register(register.surveys(db, name), register.appearances(db, name), Ruler(line))
    return _registers[key]
