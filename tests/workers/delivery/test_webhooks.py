from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime, timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lineside.infra import subscribers
from lineside.workers.delivery.deliverer import backoff_s
from lineside.workers.delivery.webhook import retry_after_s

LONG_PAUSE = {"retry-after": "600"}


def test_wanted_events_arrive_signed_and_in_order_from_the_moment_of_enrolment(events, receiver, subscriber):
    events.emit(numbered=True)
    office = subscriber(url=receiver.url, kinds=["intrusion"])
    events.emit(2, numbered=True, camera="车头 é")
    events.emit(150, numbered=True, kind="camera")
    events.emit(numbered=True)
    assert office.standing().lag == 153
    assert (office.drain().cursor, office.standing().lag) == (154, 0)
    assert receiver.seen() == [2, 3, 154]
    first = receiver.requests()[0]
    assert first["headers"]["webhook-id"] == first["event"]["id"] == events.ids()[1]
    assert first["event"]["data"]["camera"] == "车头 é"
    office.replay(after=0)
    assert receiver.seen()[3:] == [1, 2, 3, 154]


def test_only_a_permanent_refusal_is_dead_lettered_and_it_can_be_replayed(events, receiver, subscriber):
    office = subscriber(url=receiver.url)
    events.emit(5, numbered=True)
    for status in (301, 307, 401, 403, 404, 408, 429, 500, 503):
        receiver.answer({1: (status, {"location": "/elsewhere"})})
        standing = office.replay()
        assert (standing.cursor, standing.dead_letters) == (0, 0)
        assert standing.problem.startswith(f"HTTP {status}")
    assert {(request["path"], request["event"]["sequence"]) for request in receiver.requests()} == {
        ("/hook", 1)
    }

    receiver.answer({1: 400, 2: 410, 4: 422})
    standing = office.replay()
    assert (standing.cursor, standing.failures, standing.problem) == (5, 0, None)
    assert list(office.dead()) == [1, 2, 4]
    assert office.dead()[1] == "HTTP 400 Bad Request"

    before = len(receiver.seen())
    receiver.answer({2: 413, 4: (503, LONG_PAUSE)})
    events.emit(numbered=True)
    assert office.replay(1, 2, 4).cursor == 6
    assert list(office.dead()) == [2, 4]
    receiver.answer({})
    office.replay()
    assert receiver.seen()[before:] == [6, 1, 2, 4, 4]
    assert list(office.dead()) == [2]


def test_the_back_off_honours_retry_after_and_outlives_the_deliverer(events, receiver, subscriber):
    office = subscriber(url=receiver.url)
    events.emit(3, numbered=True)
    receiver.answer({2: (429, LONG_PAUSE)})
    standing = office.drain()
    assert (standing.cursor, standing.failures, standing.lag) == (1, 1, 2)
    assert standing.retry_at > datetime.now(UTC) + timedelta(seconds=300)
    receiver.answer({})
    assert subscriber(url=receiver.url).deliver() > 300
    assert receiver.seen() == [1, 2]


def test_a_receiver_is_tried_until_it_is_there(events, new_receiver, subscriber, until):
    receiver = new_receiver()
    office = subscriber(url=receiver.url, max_backoff_s=0.1)
    events.emit(numbered=True)
    until(lambda: office.drain().failures >= 3)
    assert office.standing().problem == "Connection refused"
    receiver.start()
    until(lambda: office.drain().cursor)
    assert (office.standing().retry_at, office.standing().problem, receiver.seen()) == (None, None, [1])


def test_no_way_of_answering_slowly_outlasts_the_time_limit(events, receiver, subscriber):
    office = subscriber(url=receiver.url, timeout_s=1)
    events.emit(numbered=True)
    for manner in ("hang", "drip"):
        receiver.answer({"all": manner})
        assert office.replay().problem == "no answer within 1 s"
    receiver.answer({"all": "endless"})
    assert office.replay().cursor == 1


def test_two_deliverers_send_each_event_once_and_in_order(events, receiver, subscriber, until):
    pair = subscriber(url=receiver.url), subscriber(url=receiver.url)
    with ThreadPoolExecutor(2) as pool:
        running = [pool.submit(until, lambda one=one: one.drain().cursor == 120) for one in pair]
        for _ in range(30):
            events.emit(4, numbered=True)
        assert all(future.result() for future in running)
    assert receiver.seen("id") == events.ids()


def test_a_paused_deliverer_loses_its_turn(database, events, receiver, subscriber, until):
    office = subscriber(url=receiver.url)
    events.emit(numbered=True)
    with database.connect() as paused:
        assert subscribers.take_turn(paused, "office", 1)
        until(lambda: office.drain().cursor)
        paused.invalidate()
    assert receiver.seen() == [1]


def test_a_receiver_may_know_either_secret_during_a_change(events, receiver, subscriber, tmp_path):
    file = tmp_path / "secret"
    file.touch(0o600)
    file.write_text("whsec_" + "A" * 44)
    office = subscriber(url=receiver.url, secret={"file": file})
    events.emit(numbered=True)
    assert office.drain().problem == "HTTP 401 Unauthorized"
    file.write_text(f"whsec_{'A' * 44}\r\n{receiver.secret}\r\n", encoding="utf-8-sig")
    assert subscriber(url=receiver.url, secret={"file": file}).replay().cursor == 1


def test_a_secret_url_is_used_and_never_quoted(events, receiver, subscriber, monkeypatch, caplog):
    monkeypatch.setenv("HOOK_URL", receiver.url.replace("//", "//me:hush@") + "?token=hush")
    caplog.set_level("DEBUG")
    office = subscriber(secret_url={"env": "HOOK_URL"})
    events.emit(numbered=True)
    receiver.answer({"all": "echo"})
    assert "hush" not in office.drain().problem + caplog.text
    receiver.answer({})
    assert office.replay().cursor == 1
    assert "hush" not in caplog.text
    assert receiver.requests()[0]["path"] == "/hook?token=hush"
    assert receiver.requests()[0]["headers"]["Authorization"] == "Basic bWU6aHVzaA=="


def test_a_certificate_is_checked(events, new_receiver, subscriber, certificate):
    url = new_receiver().start(certificate).url.replace("http:", "https:")
    office = subscriber(url=url)
    events.emit(numbered=True)
    assert "certificate is not trusted" in office.drain().problem
    assert subscriber(url=url, ca_file=certificate).replay().cursor == 1


@pytest.mark.parametrize(
    ("header", "seconds"),
    [
        ("120", 120),
        ("Sat, 02 Jan 2027 08:01:30 GMT", 90),
        ("Sat, 02 Jan 2027 07:00:00 GMT", 0),
        ("Sat, 02 Jan 99999999999 07:00:00 GMT", 0),
        ("9" * 500, 3600),
        *((nonsense, 0) for nonsense in ("", "-5", "nan", "soon")),
    ],
)
def test_retry_after_is_read_in_both_forms(header, seconds):
    assert retry_after_s(header, datetime(2027, 1, 2, 8, tzinfo=UTC)) == seconds


@given(st.integers(1, 10**9), st.floats(0.1, 3600))
def test_the_back_off_grows_to_its_limit_and_no_further(failures, longest_s):
    pause_s = backoff_s(failures, longest_s)
    assert 0 < pause_s <= longest_s
    assert pause_s <= 1 or failures > 1
    assert pause_s > longest_s / 2 or failures < 13
