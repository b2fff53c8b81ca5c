"""One turn of any rule at one run."""

from ..infra import streams
from ..infra.database import allow_pauses
from ..infra.ledger import clocks, jobs, rules
from ..infra.ledger.jobs import Job, NotNow, Onward
from .member import Member
from .registry import RULES
from .rule_call import RuleCall

_STORE_WAIT_S = 300
"""For how long a last pass waits for the frames that its alarms' pictures are made from."""


def apply_rule(member: Member, job: Job) -> list[Onward]:
    with member.engine.begin() as db:
        if (turn := rules.begin_turn(db, job)) is None:
            # The dispatcher sends it again when that turn is over, and this process need not wait for it.
            raise NotNow(delay_s=0)
        config = member.configs.get(db, job.config_id)
        call = RuleCall(
            db=db,
            run_id=job.run_id,
            run=turn.run,
            frame_ids=turn.frame_ids,
            final=job.part_id is None,
            config=config,
            line=config.line(turn.line),
            track=turn.track,
            reprocessed=turn.reprocessing,
            patient=job.part_id is None and not job.replay and job.waited_s < _STORE_WAIT_S,
        )
        if call.final and job.stages == list(RULES):
            clocks.settle(db, job.run_id)
        if call.final or not turn.reprocessing:
            RULES[job.stages[0]](call)
        # The job's row is locked only now, so that the heartbeat can renew its lease through a long rule.
        # The sweeper passes over a locked row, so from here on the server must end a pause.
        allow_pauses(db, member.lease_s)
        if len(job.stages) > 1:
            jobs.advance(db, job, turn.frame_ids, None, member.lease_s)
        else:
            jobs.finish(db, job)
        rules.end_turn(db, turn)
    member.tally(job.stages[0], "", len(turn.frame_ids))
    streams.ring(member.redis, "relay", "sweeper")
    return [Onward(job, len(turn.frame_ids))] if len(job.stages) > 1 else []
