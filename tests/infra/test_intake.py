import json
import random
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from lineside.infra import runs
from lineside.infra.ledger.intake import Refusal, record_refusals


def statuses(receipts):
    return [receipt.status for receipt in receipts]


def test_a_frame_sent_again_is_recorded_once(ledger):
    assert statuses(ledger.send_frames([0, 1, 0])) == ["accepted", "accepted", "duplicate"]
    same_moment = ledger.frame(1, captured_at="2027-01-02T08:00:01+08:00")
    assert statuses(ledger.send(same_moment)) == ["duplicate"]
    assert ledger.sql("SELECT count(*) FROM backlog") == [(2,)]
    assert ledger.progress().accepted == 2


def test_a_restarted_counter_clashes_unless_boot_changes(ledger):
    ledger.send(ledger.frame(0, sha256="a" * 64))
    later = ledger.frame(0, captured_at="1970-01-01T00:00:00Z")
    receipts = ledger.send(
        later, later, ledger.frame(0, sha256="B" * 64), ledger.frame(0), later | {"boot": 2}
    )
    assert statuses(receipts) == ["clash", "clash", "clash", "duplicate", "accepted"]
    assert "captured_at" in receipts[0].reason
    assert "sha256" in receipts[2].reason
    assert receipts[4].boot == 2
    progress = ledger.progress()
    assert (progress.accepted, progress.failed) == (4, 2)
    assert ledger.sql("SELECT count(*) FROM backlog") == [(2,)]


def test_each_bad_message_is_refused_with_its_cause_and_its_batch_goes_on(ledger):
    bad = {
        "not JSON": b"\xff{",
        "not a JSON object": b"[1]",
        "seq": ledger.frame(1, seq=-1),
        "true or false": ledger.frame(1, seq=True),
        "timezone": ledger.frame(2, captured_at="2027-01-02T08:00:00"),
        "year": ledger.frame(2, captured_at="0001-01-01T00:00:00+08:00"),
        "odometer_m": ledger.frame(3, odometer_m=float("nan")),
        "odometer: unknown key": ledger.frame(3, odometer=5),
        "camera": ledger.frame(4, camera="a\0b"),
        "view": ledger.frame(5, view=None),
        "not under a frame root": ledger.frame(6, uri="file:///srv/frames/../other/1.jpg"),
        "list its bucket": ledger.frame(7, uri="s3://bucket/1.jpg"),
        "absolute path": ledger.frame(8, uri="/srv/frames/1.jpg"),
        "limit of 16384": ledger.frame(9) | {"picture": "x" * 20_000},
    }
    *refusals, good = ledger.send(*bad.values(), ledger.frame(10))
    for cause, receipt in zip(bad, refusals, strict=True):
        assert (receipt.status, cause in receipt.reason) == ("refused", True), receipt
    assert (refusals[-1].run, refusals[-1].seq) == ("trip", 9)
    assert good.status == "accepted"
    assert ledger.sql("SELECT seq FROM frames") == [(10,)]


def test_a_refused_frame_opens_no_run(ledger):
    ledger.configure(frame_roots=[])
    assert "frame_roots" in ledger.send_frames([0])[0].reason
    assert ledger.sql("SELECT count(*) FROM runs") == [(0,)]


def test_the_configuration_gives_what_a_frame_leaves_out(ledger):
    ledger.configure(cameras={"front": {"view": "forward", "line": "main", "track": "up"}})
    ledger.send(ledger.frame(0, view=None), ledger.frame(1, track="down"))
    assert ledger.sql("SELECT view, track FROM frames ORDER BY seq") == [
        ("forward", "up"),
        ("forward", "down"),
    ]
    assert ledger.sql("SELECT line, track FROM runs") == [("main", "up")]


def test_a_replays_root_opens_nothing_to_other_runs(ledger):
    ledger.do(runs.open_replay, "mine", [Path("/srv/private")])
    private = "file:///srv/private/1.jpg"
    receipts = ledger.send(
        ledger.frame(0, run="mine", uri=private), ledger.frame(0, uri=private), ledger.frame(1, run="mine")
    )
    assert statuses(receipts) == ["accepted", "refused", "refused"]


def test_a_frame_whose_view_has_no_detector_ends_as_unseen(ledger):
    ledger.send_frames([0], view="downward")
    progress = ledger.progress()
    assert (progress.accepted, progress.done, progress.unseen) == (1, 1, 1)


def test_a_receipt_says_how_long_the_oldest_frame_has_waited(ledger):
    assert ledger.send_frames([0])[0].backlog_s == 0
    ledger.sql("UPDATE backlog SET received_at = received_at - interval '1 hour'")
    assert ledger.send_frames([1])[0].backlog_s >= 3600
    ledger.process()
    assert ledger.send_frames([2])[0].backlog_s == 0


def test_two_dispatchers_accept_each_frame_once(ledger):
    def send_all(seed):
        seqs = random.Random(seed).sample(range(120), 120)
        return [r for start in range(0, 120, 10) for r in ledger.send_frames(seqs[start : start + 10])]

    with ThreadPoolExecutor() as pool:
        receipts = [receipt for batch in pool.map(send_all, range(3)) for receipt in batch]
    assert sorted(receipt.seq for receipt in receipts if receipt.status == "accepted") == list(range(120))
    assert ledger.progress().accepted == 120


ODD_TEXT = st.text(st.characters(exclude_categories=()) | st.sampled_from("\0%/\\'\"\ud800"), max_size=12)
ODD_VALUES = (
    ODD_TEXT | st.integers() | st.floats() | st.none() | st.booleans() | st.lists(st.integers(), max_size=1)
)
FIELDS = ["camera", "run", "boot", "seq", "end", "view", "captured_at", "odometer_m", "line", "sha256", "\0"]


@pytest.mark.filterwarnings("error")
@settings(max_examples=150, deadline=None, derandomize=True, suppress_health_check=list(HealthCheck))
@given(
    changes=st.dictionaries(st.sampled_from(FIELDS), ODD_VALUES, max_size=2), name=ODD_TEXT, junk=st.binary()
)
def test_no_message_can_fail_a_batch(ledger, changes, name, junk):
    odd = [ledger.frame(1, **changes), ledger.end(1, **changes), ledger.frame(2, uri=f"file:///srv/{name}")]
    raw = [*(json.dumps(message).encode() for message in odd), junk]
    *receipts, good = ledger.send(*raw, ledger.frame(0, run="good"))
    assert good.status in ("accepted", "duplicate")
    refusals = [
        Refusal(entry=str(hash(message)), camera=None, raw=message, reason=receipt.reason)
        for message, receipt in zip(raw, receipts, strict=True)
        if receipt.status == "refused"
    ]
    ledger.do(record_refusals, refusals)
