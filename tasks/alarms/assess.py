"""One turn of the alarm rules at one run."""

from ...infra.alarms import standing, watches
from ..rule_call import RuleCall
from .cases import settle_cases
from .conditions import settle_mileage, settle_silence
from .keeper import Keeper
from .rewinding import look_again

ASSESS = "alarms.assess"


def assess(call: RuleCall) -> None:
    """The last pass goes over the whole run, so that it is right even if a turn failed or a rule changed."""
    keeper = Keeper(call)
    for watch, stretches in watches.affected(call.db, call.run_id, None if call.final else call.frame_ids):
        removed, added = look_again(watch, stretches, call.config)
        others = standing.things_of_run(call.db, watch.id, call.run_id) if call.final else []
        settle_cases(keeper, watch, removed, added, others)
    settle_mileage(keeper, call)
    settle_silence(keeper, call)
    if call.final:
        keeper.place_again()
