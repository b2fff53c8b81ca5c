"""The whole status. It goes by progress: a process that answers but does no work is at fault."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from datetime import UTC, datetime
from typing import cast

from redis import Redis, RedisError
from sqlalchemy import Connection, text

from ...schemas.config import Config
from ...schemas.frames import FRAMES_STREAM
from ...schemas.status import STALL_S, Halt, ServiceStatus, Status, WorkerStatus
from ..ledger import halts
from ..retention.stops import storage
from ..subscribers import standings
from . import flows
from .reports import CONFIGURER

CORE_SERVICES = ("dispatcher", "sweeper", "relay")
NO_REDIS = "Redis does not answer. Start it, or correct LINESIDE_REDIS_URL."
_MAKE_ROOM = "Make room; `lineside retention` shows what takes it."

_SERVICES = text("""
    SELECT name AS service, round(extract(epoch FROM now() - stepped_at), 1) AS idle_s
    FROM unnest(CAST(:names AS text[])) AS name LEFT JOIN services USING (name)
""")
_WORKERS = text(f"""
    SELECT node, count(*) AS processes, max(idle_since) < now() - interval '{STALL_S} s' AND bool_or(EXISTS (
        SELECT FROM jobs
        WHERE stages[1] = ANY(queues) AND state <> 'running' AND since < now() - interval '{STALL_S} s'
    )) AS stuck
    FROM workers WHERE alive_until > now() GROUP BY node ORDER BY node
""")
_REFUSALS = text("""
    SELECT reason FROM (SELECT * FROM refusals ORDER BY id DESC LIMIT 1000) AS latest
    WHERE received_at > now() - interval '15 min' ORDER BY id DESC
""")


def deliverer_of(subscriber: str) -> str:
    return f"deliverer-{subscriber}"


def services(db: Connection, names: Sequence[str]) -> list[ServiceStatus]:
    return [ServiceStatus(**row) for row in db.execute(_SERVICES, {"names": list(names)}).mappings()]


def workers(db: Connection) -> list[WorkerStatus]:
    return [WorkerStatus(**row) for row in db.execute(_WORKERS).mappings()]


def read_status(db: Connection, redis: Redis, config: Config) -> Status:
    lanes, queues = flows.lanes_and_queues(db)
    refusals = db.scalars(_REFUSALS).all()
    unread = None
    with suppress(RedisError):
        unread = cast(int, redis.xlen(FRAMES_STREAM))
    facts = Status(
        time=datetime.now(UTC),
        ready=True,
        faults=(),
        warnings=(),
        queues=tuple(queues),
        cameras=tuple(flows.cameras(db, lanes)),
        lanes=tuple(lanes),
        subscribers=tuple(standings(db, config.subscribers)),
        services=tuple(services(db, [*CORE_SERVICES, *map(deliverer_of, config.subscribers.by_name())])),
        workers=tuple(workers(db)),
        halts=tuple(halts.standing(db)),
        storage=storage(db),
        unread=unread,
        refused=len(refusals),
        config_refused=db.scalar(text("SELECT problem FROM services WHERE name = :it"), {"it": CONFIGURER}),
    )
    faults, warnings = tuple(_faults(facts)), tuple(_warnings(facts, refusals))
    return facts.model_copy(update={"ready": not faults, "faults": faults, "warnings": warnings})


def _faults(status: Status) -> Iterator[str]:
    if status.unread is None:
        yield NO_REDIS
    yield from (f"Frames are refused: {it}. {_MAKE_ROOM}" for it in status.storage.refused)
    for service in status.services:
        if not service.works:
            since = "yet" if service.idle_s is None else f"for {service.idle_s:.0f} s"
            yield f"The {service.service} has done no work {since}. Read its log, and start it."
    if not status.workers:
        yield "No worker is running. Start one with `lineside worker`."
    yield from (_halted(halt) for halt in status.halts if halt.everywhere)
    for queue in status.queues:
        if status.workers and not queue.workers and queue.oldest_s:
            yield f"No worker serves {queue.queue}. Start one: `lineside worker --queues {queue.queue}`."
        elif queue.workers and queue.stalled:
            yield (
                f"{queue.queue} has finished nothing for {STALL_S} s, though work waits. Read its workers' "
                "logs: a frame root may be away, or a later queue may have no worker."
            )


def _halted(halt: Halt) -> str:
    return f"{halt.queue} crashes on every frame on {halt.node}. No frame is failed for it: {halt.cause}"


def _warnings(status: Status, refusals: Sequence[str]) -> Iterator[str]:
    yield from (_halted(halt) for halt in status.halts if not halt.everywhere)
    if status.config_refused:
        yield f"The changed configuration was refused, and the old one stays: {status.config_refused}"
    yield from (f"Uploads are slowed: {it}. {_MAKE_ROOM}" for it in status.storage.slowed)
    for place in status.storage.places:
        if place.problem:
            yield f"Pictures in {place.place} cannot be deleted: {place.problem}"
    if (status.storage.idle_s or 0) > 10 * STALL_S:
        yield "Retention has stopped, so nothing expires. It runs in `lineside up`, or as a service."
    for worker in status.workers:
        if worker.stuck:
            yield f"The worker {worker.node} is alive but takes no work. Restart it."
    for camera, age_s in {
        it.camera: it.live_oldest_s for it in status.lanes if it.live_oldest_s > STALL_S
    }.items():
        whose = f"Frames of {camera}" if camera else "The rules"
        yield f"{whose} have waited {age_s:.0f} s. Add workers if that keeps growing."
    if failed := sum(camera.failed for camera in status.cameras):
        yield f"Failed frames in open runs and those of the last day: {failed:,}. See `lineside failed list`."
    if refusals:
        yield f"Messages refused in the last 15 minutes: {len(refusals):,}. The latest: {refusals[0]}"
    for each in status.subscribers:
        if each.channel != "unconfigured" and (each.problem or each.dead_letters or each.lag_s > STALL_S):
            state = each.problem or f"{each.lag:,} events behind, {each.dead_letters:,} dead letters"
            yield f"Subscriber {each.name}: {state}. See `lineside subscribers`."
