"""One turn of the alarm rules at one run."""

from ...infra.alarms import marks, standing, watches
from ...infra.defects import register
from ..rule_call import RuleCall
from .cases import settle_anew, settle_cases
from .conditions import settle_mileage, settle_silence
from .defects import settle_defects
from .keeper import Keeper
from .rewinding import look_again

ASSESS = "alarms.assess"


def assess(call: RuleCall) -> None:
    """The last pass goes over the whole run, so that it is right even if a turn failed or a rule changed."""
    keeper, bed = Keeper(call), None
    for watch, stretches in watches.affected(call.db, call.run_id, None if call.final else call.frame_ids):
        before = marks.all_marks(watch) if call.reprocessed and watch.run_id else None
        removed, added = look_again(watch, stretches, call.config)
        others = standing.things_of_run(call.db, watch.id, call.run_id) if call.final else []
        if call.final and watch.camera == watches.BED:
            register.hold(call.db)
            bed, others = watch, marks.marked_things(watch) + others
        if before is not None and (removed or added):
            settle_anew(keeper, watch, call.run_id, before)
        else:
            settle_cases(keeper, watch, removed, added, others)
    settle_mileage(keeper, call)
    settle_silence(keeper, call)
    if call.final:
        keeper.place_again()
        settle_defects(keeper, call, bed)
