"""A deliverer: sends one subscriber its events, in order, from PostgreSQL."""

import logging
import random
import time
from functools import partial

from sqlalchemy import Connection

from ...infra import outbox, subscribers
from ...infra.config_file import ConfigError
from ...infra.status.reading import deliverer_of
from ...infra.subscribers import Turn
from ...schemas.events import Event
from ...schemas.settings import Settings
from ...schemas.subscribers import Broker, Subscribers, Webhook
from ..children import Child
from ..service import Service
from .destination import Destination, Failure, Refusal
from .mqtt import BrokerDestination
from .webhook import WebhookDestination

log = logging.getLogger(__name__)

_BATCH = 100
_TURN_S = 0.25
"""How long it sends before it commits, which is how much is repeated if it is killed."""
_IDLE_S = 1


def open_destination(name: str, subscriber: Webhook | Broker) -> Destination:
    is_webhook = isinstance(subscriber, Webhook)
    try:
        return WebhookDestination(subscriber) if is_webhook else BrokerDestination(subscriber)
    except ValueError as error:
        raise ConfigError(f"subscribers.{'webhooks' if is_webhook else 'mqtt'}.{name}.{error}") from None


def deliverers(settings: Settings, configured: Subscribers) -> list[Child]:
    """A process for each subscriber, so that none can delay another. Raises if any secret is amiss."""

    def serve(name: str, subscriber: Webhook | Broker) -> None:
        Deliverer(settings, name, subscriber).serve()

    children: list[Child] = []
    for name, subscriber in configured.by_name().items():
        open_destination(name, subscriber).close()
        children.append(Child(name=deliverer_of(name), body=partial(serve, name, subscriber)))
    return children


def backoff_s(failures: int, longest_s: float) -> float:
    """A little under 1, 2, 4 … seconds, so that those who failed together do not all return together."""
    return min(longest_s, 2 ** min(failures - 1, 20)) * random.uniform(0.75, 1)


class Deliverer(Service):
    """An event is sent only after the one before it was acknowledged, so no fault can break their order."""

    name = "deliverer"

    def __init__(self, settings: Settings, name: str, subscriber: Webhook | Broker) -> None:
        super().__init__(settings)
        self._name, self._subscriber, self.title = name, subscriber, deliverer_of(name)
        self.destination = open_destination(name, subscriber)

    def step(self) -> None:
        if wait_s := self.deliver():
            self.sleeper.wait(min(wait_s, _IDLE_S), "deliverers")

    def deliver(self) -> float:
        """Take one turn. Returns how long the next can wait, unless an event comes."""
        with self.engine.begin() as db:
            # A turn's last event and a heartbeat may each take twice the limit: to connect, and for TLS.
            turn = subscribers.take_turn(db, self._name, 4 * self._subscriber.timeout_s + 5)
            if turn is None:
                return _IDLE_S
            if turn.wait_s:
                return turn.wait_s
            # Dead letters wait until no new event does.
            events = outbox.events_after(db, turn.cursor, _BATCH)
            if not events and turn.replays:
                events = outbox.events_numbered(db, turn.replays)
            cursor, failure = self._send(db, turn, events)
            if cursor != turn.cursor:
                subscribers.advance(db, self._name, cursor)
            if failure is None:
                self._beat(db, cursor)
            return 0 if events else _IDLE_S

    def _send(self, db: Connection, turn: Turn, events: list[Event]) -> tuple[int, Failure | None]:
        """As many as there is time for. Returns the new cursor, and what stopped it."""
        cursor, failure, answered = turn.cursor, None, False
        delivered: list[int] = []
        deadline = time.monotonic() + _TURN_S
        for event in events:
            if event.sequence <= turn.cursor or self._subscriber.passes(event):
                try:
                    self.destination.send(event)
                    delivered.append(event.sequence)
                except Refusal as refusal:
                    about = {"subscriber": self._name, "sequence": event.sequence}
                    log.warning("Event %d is dead-lettered: %s", event.sequence, refusal, extra=about)
                    subscribers.bury(db, self._name, event.sequence, str(refusal))
                except Failure as error:
                    failure = error
                    self._back_off(db, event, failure, 1 if answered else turn.failures + 1)
                    break
                answered = True
            cursor = max(cursor, event.sequence)
            if time.monotonic() > deadline:
                break
        if delivered:
            subscribers.discard(db, self._name, delivered)
        # A new filter may have passed over the event that kept failing.
        if failure is None and (answered or turn.failures):
            subscribers.report(db, self._name, None)
            if turn.failures:
                log.warning("Working again.")
        return cursor, failure

    def _back_off(self, db: Connection, event: Event, failure: Failure, failures: int) -> None:
        pause_s = max(failure.retry_after_s, backoff_s(failures, self._subscriber.max_backoff_s))
        subscribers.report(db, self._name, str(failure), failures, pause_s)
        if failures.bit_count() == 1:  # Ever more rarely, since a subscriber may be away for months.
            about = {"subscriber": self._name, "sequence": event.sequence}
            log.warning("Event %d waits after attempt %d: %s", event.sequence, failures, failure, extra=about)

    def _beat(self, db: Connection, cursor: int) -> None:
        """A heartbeat that fails is reported, but holds up no event."""
        try:
            if self.destination.beat(partial(outbox.heartbeat, db, cursor)):
                subscribers.report(db, self._name, None)
        except (Failure, Refusal) as error:
            subscribers.report(db, self._name, f"heartbeat: {error}")
