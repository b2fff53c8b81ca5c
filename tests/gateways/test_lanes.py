from collections import deque

from lineside.client.journal import Entry
from lineside.client.lanes import REFUSED_S, Lanes
from lineside.schemas.frames import Receipt


def frames(ids, camera="front", captured_s=0.0):
    return [Entry(id, camera, "trip", captured_s, "", None) for id in ids]


def answer(lanes, entries, now, status="accepted", backlog_s=0.0):
    receipt = Receipt(run="trip", boot=None, seq=0, end=None, status=status, reason=None, backlog_s=backlog_s)
    lanes.answered([(entry, receipt) for entry in entries], now)
    return [entry.id for entry in entries]


def test_cameras_take_turns_with_their_newest_frames_and_end_last():
    lanes = Lanes(live=True)
    lanes.add([*frames(range(5)), *frames([5], captured_s=None), *frames([6, 7], "rear")])
    batches = [answer(lanes, lanes.choose(3, 10**6, now, 100), now) for now in range(4)]
    assert batches == [[3, 4, 7], [1, 2, 6], [0], [5]]


def test_a_recording_goes_in_order():
    lanes = Lanes(live=False)
    lanes.add(frames(range(5), captured_s=100))
    assert answer(lanes, lanes.choose(3, 10**6, 0, 100), 0) == [0, 1, 2]


def test_one_refused_frame_is_tried_again_and_brings_the_others_after_it():
    lanes = Lanes(live=True)
    lanes.add(frames(range(4)))
    answer(lanes, lanes.choose(9, 10**6, 0, 100), 0, "refused")
    assert (lanes.choose(9, 10**6, 1, 100), lanes.waiting, lanes.refused) == ([], 0, 4)
    assert answer(lanes, lanes.choose(9, 10**6, REFUSED_S, 100), REFUSED_S, "refused") == [0]
    assert lanes.choose(9, 10**6, REFUSED_S + 1, 100) == []
    assert answer(lanes, lanes.choose(9, 10**6, 2 * REFUSED_S, 100), 2 * REFUSED_S) == [1]
    assert answer(lanes, lanes.choose(9, 10**6, 2 * REFUSED_S, 100), 2 * REFUSED_S) == [0, 2, 3]


def play(capacity_per_s, seconds):
    """A camera of 20 frames a second leaves a tunnel with 6,000 frames. The clock is simulated."""
    lanes, at_server, worst_s, late = Lanes(live=True), deque(), 0, 0
    lanes.add(frames(range(6000), captured_s=-100))
    for step in range(20 * seconds):
        now = step / 20
        lanes.add(frames([6000 + step], captured_s=now))
        for _ in range(min(len(at_server), capacity_per_s // 20)):
            at_server.popleft()
        backlog_s = now - at_server[0] if at_server else 0
        sent = answer(lanes, lanes.choose(256, 10**6, now, now), now, backlog_s=backlog_s)
        at_server += [now] * len(sent)
        worst_s, late = max(worst_s, backlog_s), late + (6000 + step not in sent)
    return lanes.waiting, len(at_server), worst_s, late


def test_catching_up_uses_the_servers_spare_capacity_and_delays_no_live_frame():
    for capacity_per_s in (60, 200, 2000):
        waiting, _, worst_s, late = play(capacity_per_s, 8 + round(1.3 * 6000 / (capacity_per_s - 20)))
        assert (waiting, late) == (0, 0)
        assert worst_s < 15


def test_a_server_that_has_stopped_working_gets_only_a_trickle():
    (_, after_40_s, *_), (_, after_100_s, *_) = play(0, 40), play(0, 100)
    assert after_40_s < 1500
    assert 25 <= after_100_s - after_40_s <= 30
