from pathlib import Path

from lineside.infra import runs
from lineside.infra.ledger import failures


def gaps(summary):
    return [(gap["boot"], gap["first_seq"], gap["last_seq"]) for gap in summary["gaps"]]


def finish_after(ledger, seconds):
    ledger.process()
    ledger.pass_time(seconds)
    return ledger.finish()


def test_a_run_finishes_when_every_camera_has_ended_and_every_frame_is_processed(ledger):
    ledger.send(ledger.frame(0), ledger.frame(0, camera="rear"), ledger.end(0))
    assert finish_after(ledger, 5) == []
    ledger.send(ledger.frame(1, camera="rear"), ledger.end(1, camera="rear"))
    ledger.pass_time(5)
    assert ledger.finish() == []
    [summary] = finish_after(ledger, 5)
    assert (summary["cameras"], summary["frames"]["done"], summary["missing"]) == (["front", "rear"], 3, 0)
    assert ledger.progress().finished


def test_a_silent_camera_is_closed_after_the_configured_time(ledger):
    ledger.configure(rules={"run_idle_s": 1000})
    ledger.send_frames([0])
    assert finish_after(ledger, 500) == []
    assert len(finish_after(ledger, 600)) == 1


def test_gaps_are_reported_and_a_late_frame_reopens_the_run(ledger):
    ledger.send_frames([5, 6, 9])
    ledger.send(ledger.end(11))
    [first] = finish_after(ledger, 5)
    assert (gaps(first), first["missing"]) == ([(None, 7, 8), (None, 10, 11)], 4)

    assert [receipt.status for receipt in ledger.send(ledger.frame(5), ledger.end(11))] == ["duplicate"] * 2
    assert ledger.progress().finished
    ledger.send_frames([7])
    assert not ledger.progress().finished
    _, second = finish_after(ledger, 5)
    assert (gaps(second), second["revision"]) == ([(None, 8, 8), (None, 10, 11)], 2)


def test_an_end_message_with_no_boot_speaks_of_the_latest(ledger):
    ledger.send_frames([0, 1], boot="z")
    ledger.send_frames([0], boot="a")
    ledger.send(ledger.end(3))
    assert gaps(finish_after(ledger, 5)[0]) == [("a", 1, 3)]


def test_a_camera_that_goes_on_past_its_end_is_open_again(ledger):
    ledger.send(ledger.frame(0), ledger.end(0))
    ledger.send_frames([1])
    assert finish_after(ledger, 5) == []


def test_a_frame_that_comes_during_the_last_pass_gets_another(ledger):
    ledger.send(ledger.frame(0), ledger.frame(2), ledger.end(2))
    ledger.process()
    ledger.pass_time(5)
    ledger.sweep()
    ledger.send_frames([1])
    assert finish_after(ledger, 5) == []
    [summary] = ledger.finish()
    assert summary["frames"]["done"] == 3


def test_a_run_with_no_frames_finishes_when_cancelled(ledger):
    run_id = ledger.do(runs.open_replay, "empty", [Path("/srv")])
    assert ledger.finish() == []
    ledger.do(runs.cancel, run_id)
    assert ledger.finish()[0]["frames"]["accepted"] == 0


def test_failed_frames_are_listed_and_logged_with_their_reasons_up_to_a_limit(ledger, caplog, monkeypatch):
    monkeypatch.setattr(failures.failure_log, "_minute_ends", 0)
    ledger.send_frames([0], boot="a")
    ledger.process()
    ledger.send_frames([0], boot="a", captured_at="2027-01-03T00:00:00Z")
    ledger.send_frames(range(1, 150))
    ledger.commit(ledger.claim(ledger.cut(size=200)), "failed", "the file is missing")
    [summary] = finish_after(ledger, 10_000)

    clash, first, *others = summary["failures"]
    assert (summary["frames"]["failed"], len(others)) == (150, 98)
    assert (clash["boot"], clash["seq"], "another captured_at" in clash["reason"]) == ("a", 0, True)
    uri = "file:///srv/frames/1.jpg"
    assert first == {"camera": "front", "boot": None, "seq": 1, "uri": uri, "reason": "the file is missing"}
    assert "another captured_at" in caplog.messages[0]
    assert caplog.messages[1].startswith("Frame 1 of camera 'front' in run 'trip' failed: 'the file is miss")
    assert len(caplog.messages) == failures.MOST_A_MINUTE + 1


def test_winding_down_lets_the_batches_in_hand_end_in_any_order(ledger):
    ledger.send_frames(range(6))
    first, second = (ledger.claim(ledger.cut(size=2)) for _ in range(2))
    ledger.commit(second)
    ledger.do(runs.wind_down, first.run_id)
    assert ledger.finish() == []
    ledger.commit(first)
    assert ledger.sql("SELECT state FROM frames ORDER BY seq") == [("done",)] * 4 + [("cancelled",)] * 2
    assert {"done": 4, "cancelled": 2}.items() <= ledger.finish()[0]["frames"].items()
