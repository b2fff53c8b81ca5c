"""The webhooks and MQTT brokers that events are sent to, and how far each subscriber has come."""

from typing import Annotated, Literal, Self
from urllib.parse import SplitResult, urlsplit
from uuid import UUID

from pydantic import AfterValidator, AwareDatetime, BeforeValidator, Field, model_validator

from .events import Start
from .filters import Filter
from .record import Record
from .secrets import FilePath, Secret


def _simple(name: str) -> str:
    if not (name.replace("-", "").replace("_", "").isalnum() and len(name) <= 50):
        raise ValueError("a subscriber's name has up to 50 letters, digits, - and _")
    return name


SubscriberName = Annotated[str, AfterValidator(_simple)]
"""It also names a process and its log."""


def split_url(url: str, *schemes: str) -> SplitResult:
    """Raises a `ValueError` that quotes no part of the URL."""
    try:
        parts = urlsplit(url)
        sound = parts.scheme in schemes and (parts.hostname or "").encode("idna") and parts.port != 0
    except ValueError:
        parts, sound = None, False
    if parts is None or not sound or not url.isprintable() or " " in url:
        forms = " or ".join(f"{scheme}://HOST" for scheme in schemes)
        raise ValueError(f"must be a URL that starts with {forms}, with any port after a colon")
    return parts


def _webhook_url(url: str) -> str:
    parts = split_url(url, "https", "http")
    if "@" in parts.netloc or parts.query:
        raise ValueError("a login or query may be a secret, so give this URL as secret_url")
    return url


def _broker_url(url: str) -> str:
    parts = split_url(url, "mqtts", "mqtt")
    if "@" in parts.netloc or parts.query or parts.path.strip("/"):
        raise ValueError("must end with the host or port; use the keys username, password and topic")
    return url


def _topic(topic: str) -> str:
    if not topic.isprintable() or topic.startswith("$") or {"+", "#"} & set(topic) or not topic.strip("/"):
        raise ValueError("must be a topic with no + or # in it, and no $ at its start")
    return topic.rstrip("/")


class Subscriber(Filter):
    start: Start = "now"
    """Where a new name begins: `now`, or at the `first` event on record."""
    timeout_s: float = Field(default=10, ge=0.1, le=60)
    """How long one attempt may take, from connecting to the answer."""
    max_backoff_s: float = Field(default=30, ge=0.1, le=3600)
    """The longest pause between attempts. Pauses start at a second, and double."""
    ca_file: FilePath | None = None
    """The certificates to trust for TLS, as PEM. Default: the system's."""


class Webhook(Subscriber):
    url: Annotated[str, AfterValidator(_webhook_url)] | None = None
    """Where events are posted: `https://` or `http://`, with no login or query."""
    secret_url: Secret | None = None
    """In place of `url`, where the URL holds a login, a query or a token."""
    secret: Secret
    """The signing secret: `whsec_` and at least 24 bytes in base64. During a change, two with a space."""

    @model_validator(mode="after")
    def _has_one_url(self) -> Self:
        if (self.url is None) == (self.secret_url is None):
            raise ValueError("give either url or secret_url")
        return self


class Broker(Subscriber):
    url: Annotated[str, AfterValidator(_broker_url)]
    """`mqtts://HOST` or `mqtt://HOST`, with the port if it is not 8883 or 1883."""
    topic: Annotated[str, Field(max_length=1000), AfterValidator(_topic)] = "lineside"
    """What every topic starts with."""
    username: str | None = Field(default=None, max_length=1000)
    """For a broker that asks for a login."""
    password: Secret | None = None
    """That user's password."""
    version: Annotated[Literal["5", "3.1.1"], BeforeValidator(str)] = "5"
    """MQTT's version. In `3.1.1` a broker cannot refuse a message, and may acknowledge one that it drops."""
    heartbeat_s: float = Field(default=10, ge=1, le=3600)
    """The time between heartbeats."""

    @model_validator(mode="after")
    def _password_has_a_user(self) -> Self:
        if self.password and not self.username:
            raise ValueError("a password needs a username")
        return self


class Subscribers(Record):
    webhooks: dict[SubscriberName, Webhook] = Field(default_factory=dict, max_length=32)
    """Webhooks by name."""
    mqtt: dict[SubscriberName, Broker] = Field(default_factory=dict, max_length=32)
    """MQTT brokers by name."""

    @model_validator(mode="after")
    def _names_differ(self) -> Self:
        for name in self.webhooks.keys() & self.mqtt.keys():
            raise ValueError(f"{name!r} names both a webhook and a broker")
        return self

    def by_name(self) -> dict[str, Webhook | Broker]:
        return {**self.webhooks, **self.mqtt}


class Heartbeat(Record):
    """Says that Lineside is alive. It is no event, and so has no `id` or `sequence`."""

    type: Literal["lineside.heartbeat"] = "lineside.heartbeat"
    time: AwareDatetime
    interval_s: float
    cursor: int
    """The last event that was sent or filtered out."""
    lag: int
    """How many events have yet to be."""


class Standing(Record):
    """How far a subscriber has come."""

    name: str
    channel: Literal["webhook", "mqtt", "stream", "unconfigured"]
    cursor: int
    lag: int
    """How many events come after the cursor, before any filter."""
    lag_s: float
    """The age of the oldest of them."""
    dead_letters: int = 0
    failures: int = 0
    """Attempts that have failed in a row."""
    retry_at: AwareDatetime | None = None
    problem: str | None = None


class DeadLetter(Record):
    """An event that a subscriber has refused for good."""

    subscriber: str
    sequence: int
    id: UUID
    type: str
    reason: str
    refused_at: AwareDatetime
    replay: bool
    """It waits to be sent again."""
