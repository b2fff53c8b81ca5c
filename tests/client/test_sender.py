from datetime import UTC, datetime

import pytest
from redis import Redis

from lineside.client.sender import Sender
from lineside.infra.configs import share_config
from lineside.schemas.config import Config
from lineside.schemas.frames import FRAMES_STREAM, EndMessage, FrameMessage
from lineside.schemas.settings import Settings
from lineside.workers.dispatcher import Dispatcher


@pytest.fixture
def dispatcher(database, blank_database_url, redis_url):
    with database.begin() as db:
        share_config(db, Config(frame_roots=("/srv",)))
    dispatcher = Dispatcher(Settings().with_urls(blank_database_url, redis_url))
    yield dispatcher
    dispatcher.engine.dispose()


def frame(seq, camera="front", uri="file:///srv/1.jpg"):
    moment = datetime(2027, 1, 2, tzinfo=UTC)
    return FrameMessage(
        camera=camera, run="trip", boot=7, seq=seq, view="forward", captured_at=moment, uri=uri
    )


def test_each_message_gets_its_own_receipt(redis_url, dispatcher):
    redis = Redis.from_url(redis_url)
    sender = Sender(redis, on_wait=dispatcher.step)
    end = EndMessage(camera="front", run="trip", end=1)
    receipts = sender.send([frame(0), frame(0, "rear"), frame(0), frame(1, uri="s3://a/b"), end])
    assert [r.status for r in receipts] == ["accepted", "accepted", "duplicate", "refused", "accepted"]
    assert [r.status for r in sender.send([frame(1), frame(0)])] == ["accepted", "duplicate"]
    assert redis.xlen(FRAMES_STREAM) == 0


@pytest.mark.parametrize(("lost", "status"), [("message", "accepted"), ("receipt", "duplicate")])
def test_it_sends_again_until_it_has_a_receipt(redis, dispatcher, lost, status):
    losses = [lost]

    def lose_once():
        if losses != ["message"]:
            dispatcher.step()
        if losses:
            losses.clear()
            redis.flushdb()

    [receipt] = Sender(redis, resend_s=0.5, on_wait=lose_once).send([frame(0)])
    assert receipt.status == status
