"""The dispatcher: from the frame stream into the ledger, and from the ledger to Celery."""

import logging
import time
from collections.abc import Sequence

from ..infra import streams
from ..infra.ledger import jobs
from ..infra.ledger.intake import Intake, Refusal, record_refusals
from ..infra.ledger.messages import parse
from ..infra.redis_users import UserKeeper
from ..infra.streams import BellName, Entry
from ..schemas.frames import FRAMES_STREAM, EndMessage, Receipt, receipts_stream
from ..schemas.settings import Settings
from ..tasks.app import create_app
from ..tasks.registry import DETECTORS, DETECTORS_BY_VIEW
from .scheduler import Scheduler
from .service import Service

log = logging.getLogger(__name__)

RECEIPTS_KEPT_S = 600
"""A gateway that comes back later sends again, and is told `duplicate`."""
MOST_RECEIPTS = 10_000
"""Of one camera, so that a flood of messages cannot fill Redis with its answers."""
_MOST_ENTRIES, _FLOOD = 1000, 50
_GATHER_S = 0.1
# One command for a camera's receipts, which costs far less than one each. Their ids are by Redis's clock.
_ADD_RECEIPTS = """
    for receipt in string.gmatch(ARGV[1], '[^\\n]+') do redis.call('XADD', KEYS[1], '*', 'json', receipt) end
    redis.call('XTRIM', KEYS[1], 'MINID', '~', (redis.call('TIME')[1] - ARGV[2]) .. '000')
    redis.call('XTRIM', KEYS[1], 'MAXLEN', '~', ARGV[3])
    redis.call('EXPIRE', KEYS[1], 86400)
"""


class Dispatcher(Service):
    name = "dispatcher"
    keeps_plans = True

    def __init__(self, settings: Settings) -> None:
        super().__init__(settings)
        self._app = create_app(settings)
        self._intake = Intake(DETECTORS_BY_VIEW)
        self._scheduler = Scheduler(DETECTORS, settings.lease_s)
        self._users = UserKeeper(self.engine, self.redis)
        self._next_warning, self._is_flooded = 0.0, False

    def step(self) -> None:
        self._users.tend()
        bells: list[BellName] = ["dispatcher", "room"] if self._scheduler.holds_back else ["dispatcher"]
        wait_s = _GATHER_S if self._scheduler.holds_back else 0.5
        # Frames that are taken together cost far less. With no room, none can be sent before a batch ends.
        if not self._is_flooded and (self._scheduler.is_full or self._scheduler.is_behind):
            self.sleeper.wait(_GATHER_S, "room")
            wait_s = 0
        # An entry is deleted only after its commit, so whatever the stream holds is still to be done.
        entries = self.sleeper.wait(wait_s, *bells, inbox=FRAMES_STREAM, limit=_MOST_ENTRIES)
        self._is_flooded = len(entries) >= _FLOOD
        if entries:
            self._take(entries)
        with self.engine.begin() as db:
            prompts = self._scheduler.plan(db)
        for place, (ticket, stages) in enumerate(prompts):
            try:
                self._app.send(ticket, stages)
            except Exception:
                with self.engine.begin() as db:
                    jobs.unsend(db, [each["job"] for each, _ in prompts[place:]])
                raise

    def _take(self, entries: Sequence[Entry]) -> None:
        messages = [parse(fields.get(b"json")) for _, fields in entries]
        with self.engine.begin() as db:
            receipts = self._intake.accept(db, messages)
            refusals = [
                Refusal(
                    entry=entry.decode(),
                    camera=message.camera,
                    raw=fields.get(b"json") or b" ".join(fields),
                    reason=receipt.reason or "",
                )
                for (entry, fields), message, receipt in zip(entries, messages, receipts, strict=True)
                if receipt.status == "refused"
            ]
            if refusals:
                record_refusals(db, refusals)
                self._warn(refusals[0])
        self._answer(entries, [(m.camera, r) for m, r in zip(messages, receipts, strict=True) if m.camera])
        if any(isinstance(message, EndMessage) for message in messages):
            streams.ring(self.redis, "sweeper")

    def _answer(self, entries: Sequence[Entry], receipts: Sequence[tuple[str, Receipt]]) -> None:
        pipeline = self.redis.pipeline(transaction=False)
        # Deleting comes first: it is what makes room in a Redis that is full.
        pipeline.xdel(FRAMES_STREAM, *(entry for entry, _ in entries))
        by_camera: dict[str, list[str]] = {}
        for camera, receipt in receipts:
            by_camera.setdefault(camera, []).append(receipt.model_dump_json())
        for camera, own in by_camera.items():
            pipeline.eval(
                _ADD_RECEIPTS, 1, receipts_stream(camera), "\n".join(own), RECEIPTS_KEPT_S, MOST_RECEIPTS
            )
        pipeline.execute()

    def _warn(self, refusal: Refusal) -> None:
        """A misconfigured gateway is refused many times a second, which must not fill the disk with log."""
        if time.monotonic() >= self._next_warning:
            self._next_warning = time.monotonic() + 60
            log.warning(
                "Refused a message of camera %r: %r. All are in the table refusals.",
                refusal.camera,
                refusal.reason,
                extra={"camera": refusal.camera, "reason": refusal.reason},
            )
