"""Models that hang or crash, and frames that come in disorder or by a clock that jumps."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from ...infra.configs import shared_config
from ...infra.status.reading import read_status
from ...schemas.frames import Receipt, receipts_stream
from .process_faults import Proof, spell_s
from .rig import Rig
from .trips import FRONT, Take

_BUSY_STAGES = ("posts.detect", "posts.read", "rails.detect")
_OF_RUN = "FROM frames JOIN runs ON runs.id = run_id WHERE name = :run"


def hang_model(rig: Rig, rng: Random) -> Proof | None:
    """One call never returns. The fault counts as over when that call begins."""
    (switch := rig.switches / f"hang {rng.choice(_BUSY_STAGES)}").touch()
    before = rig.logged("worker", "hangs")
    if not rig.until(lambda: not switch.exists(), rig.patience_s, 0.05):
        switch.unlink(missing_ok=True)
        return None
    return lambda: "its process was ended" if rig.logged("worker", "hangs") > before else None


def break_model(rig: Rig, rng: Random) -> str | None:
    """It raises, or kills its process. It is mended only once the status has told of it."""

    def alerts() -> list[str]:
        with rig.engine.begin() as db:
            return [it for it in read_status(db, rig.redis, shared_config(db)).faults if "crashes" in it]

    (switch := rig.switches / f"{rng.choice(['raise', 'die'])} {rng.choice(_BUSY_STAGES)}").touch()
    try:
        is_told = rig.until(alerts, rig.patience_s, 1)
        rig.sleep(spell_s(rig, rng))
    finally:
        switch.unlink()
    return f"{switch.name}: the status raised a fault" if is_told else None


def poison_frame(rig: Rig, rng: Random) -> str | None:
    """The fault lasts until the frame has failed."""
    trip = rng.choice(rig.traffic.trips)
    rig.traffic.poisoned.add(run := rig.traffic.open_run(trip, "poisoned"))
    same = trip.poisoned.camera, trip.poisoned.seq
    rig.play(run, [trip.poisoned if (take.camera, take.seq) == same else take for take in trip.takes])
    failed = rig.until(
        lambda: rig.sql(f"SELECT reason {_OF_RUN} AND reason > ''", run=run), rig.patience_s, 0.5
    )
    return failed[0].reason if failed else None


def shuffle(rig: Rig, rng: Random) -> Proof:
    def proof() -> str | None:
        rig.await_end(run)
        seqs = [
            row.seq
            for row in rig.sql(f"SELECT seq {_OF_RUN} AND view = 'forward' ORDER BY frames.id", run=run)
        ]
        return "they were accepted out of order" if seqs != sorted(seqs) else None

    run = rig.traffic.open_run(trip := rng.choice(rig.traffic.trips), "shuffled")
    rig.play(run, _shuffled(trip.takes, rng))
    return proof


def repeat(rig: Rig, rng: Random) -> Proof:
    def proof() -> str | None:
        rig.await_end(run)
        entries = rig.redis.xrevrange(receipts_stream(FRONT), count=2000)
        receipts = (Receipt.model_validate_json(fields[b"json"]) for _, fields in entries)  # pyright: ignore
        repeats = sum((each.run, each.status) == (run, "duplicate") for each in receipts)
        return f"{repeats} were answered as duplicates" if repeats else None

    run = rig.traffic.open_run(trip := rng.choice(rig.traffic.trips), "repeated")
    takes = list(trip.takes)
    for take in rng.sample(trip.takes, len(takes) // 3):
        takes.insert(rng.randint(takes.index(take), len(takes)), take)
    rig.play(run, takes)
    return proof


def delay(rig: Rig, rng: Random) -> str | None:
    """A stretch, and single frames, come only after their run has finished."""
    run = rig.traffic.open_run(trip := rng.choice(rig.traffic.trips), "late")
    first, count = rng.randrange(len(trip.takes) * 3 // 4), len(trip.takes) // 8
    late = {*trip.takes[first : first + count], *rng.sample(trip.takes, count)}
    rig.play(run, [take for take in trip.takes if take not in late])
    has_finished = rig.await_end(run)
    rig.traffic.send(run, [take for take in trip.takes if take in late], end=trip.takes)
    return f"{len(late)} came after the run had finished" if has_finished else None


def step_camera_clock(way: int, rig: Rig, rng: Random) -> Proof:
    """The vehicle's clock jumps, as at the end of summer time, after a restart or when it is first set."""

    def proof() -> str | None:
        rig.await_end(run)
        shifted = len(rig.sql(f"SELECT {_OF_RUN} AND clock_shift IS NOT NULL", run=run))
        return f"by {way * by_s:+.0f} s; {shifted} frames were retimed" if shifted else None

    run = rig.traffic.open_run(trip := rng.choice(rig.traffic.trips), "clock")
    at_s, since_1970_s = rng.choice(trip.takes[10:-10]).time_s, trip.takes[0].time_s - 60
    by_s = rng.choice([7, 3600, since_1970_s])
    before_s, after_s = (-by_s, 0) if way > 0 and by_s == since_1970_s else (0, way * by_s)
    takes = [replace(it, time_s=it.time_s + (before_s if it.time_s < at_s else after_s)) for it in trip.takes]
    rig.play(run, _shuffled(takes, rng) if rng.random() < 0.5 else takes)
    return proof


def _shuffled(takes: Sequence[Take], rng: Random) -> list[Take]:
    return rng.sample(takes, len(takes))
