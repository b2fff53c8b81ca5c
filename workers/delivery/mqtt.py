"""Publishing events to an MQTT broker at QoS 1, one at a time, so that each is known to have arrived."""

import math
import socket
import time
from collections.abc import Callable
from contextlib import suppress
from urllib.parse import quote, urlsplit
from uuid import uuid4

from paho.mqtt.client import Client, MQTTv5, MQTTv311, error_string
from paho.mqtt.enums import CallbackAPIVersion
from paho.mqtt.properties import Properties
from paho.mqtt.reasoncodes import ReasonCode

from ...infra.secrets import reveal
from ...schemas.events import Event
from ...schemas.filters import family
from ...schemas.subscribers import Broker, Heartbeat
from .destination import Failure, Refusal, cause_of, setting, trusting

_ABOUT_THE_MESSAGE = {0x90, 0x99}
"""MQTT 5's reasons for an invalid topic and an invalid payload."""
_MOST_OVERHEAD = 10
"""What a PUBLISH packet adds to its topic and payload, in bytes."""


def topic_of(event: Event) -> str:
    """What follows the configured start. An alarm keeps its topic, as MQTT keeps order only within one."""
    names = (event.data["kind"], event.data["camera"]) if family(event) == "alarm" else (event.subject,)
    return "/".join([family(event), *(_level(str(name or "")) for name in names)])


def _level(name: str) -> str:
    """Percent-encodes what would add a level, act as a wildcard or make a broker hang up."""
    return "".join(
        quote(char, safe="") if char in "/+#%" or not char.isprintable() else char for char in name
    )


class BrokerDestination:
    def __init__(self, broker: Broker) -> None:
        self._broker = broker
        self._url = urlsplit(broker.url)
        with setting("password"):
            self._password = reveal(broker.password) if broker.password else None
        self._tls = trusting(broker.ca_file) if self._url.scheme == "mqtts" else None
        self._client: Client | None = None
        self._answer: tuple[ReasonCode, Properties | None] | None = None
        self._largest_packet = math.inf
        self._beat_at = 0.0

    def send(self, event: Event) -> None:
        self._publish(topic_of(event), event.model_dump_json())

    def beat(self, heartbeat: Callable[[float], Heartbeat]) -> bool:
        self._tend()
        if time.monotonic() < self._beat_at:
            return False
        self._beat_at = time.monotonic() + self._broker.heartbeat_s
        self._publish("heartbeat", heartbeat(self._broker.heartbeat_s).model_dump_json())
        return True

    def close(self) -> None:
        """A client is never used again, as it would resend what it holds behind the cursor's back."""
        client, self._client = self._client, None
        if client is not None:
            with suppress(OSError):
                client.disconnect()
            if connection := client.socket():
                connection.close()

    def _tend(self) -> None:
        """Keep the connection alive, and drop it if the broker has."""
        with suppress(Exception):
            if self._client is None or not self._client.loop(0):
                return
        self.close()

    def _publish(self, subtopic: str, payload: str) -> None:
        topic = f"{self._broker.topic}/{subtopic}"
        deadline = time.monotonic() + self._broker.timeout_s
        self._tend()
        try:
            client = self._client or self._connect(deadline)
            if len(topic.encode()) + len(payload.encode()) + _MOST_OVERHEAD > self._largest_packet:
                raise Refusal(f"the broker takes no packet over {self._largest_packet} bytes")
            self._answer = None
            client.publish(topic, payload, qos=1)
            code, _ = self._await(client, deadline)
        except Refusal:
            raise
        # What paho raises for a packet that it cannot read is not documented.
        except Exception as error:
            self.close()
            raise (error if isinstance(error, Failure) else Failure(cause_of(error))) from None
        if code.is_failure:
            raise (Refusal if code.value in _ABOUT_THE_MESSAGE else Failure)(f"the broker says: {code}")

    def _connect(self, deadline: float) -> Client:
        broker = self._broker
        self._client = client = Client(
            CallbackAPIVersion.VERSION2,
            client_id=f"lineside{uuid4().hex[:15]}",  # Every broker must take 23 letters and digits.
            protocol=MQTTv5 if broker.version == "5" else MQTTv311,
            reconnect_on_failure=False,
        )
        client.on_connect = client.on_publish = self._hear
        client.connect_timeout = broker.timeout_s
        client.username_pw_set(broker.username, self._password)
        if self._tls:
            client.tls_set_context(self._tls)
        self._answer = None
        port = self._url.port or (8883 if self._tls else 1883)
        # paho also limits the TLS handshake by the keep-alive time.
        client.connect(self._url.hostname or "", port, keepalive=max(3, math.ceil(broker.timeout_s)))
        if isinstance(connection := client.socket(), socket.socket):
            connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        code, properties = self._await(client, deadline)
        if code.is_failure:
            raise Failure(f"the broker refuses the connection: {code}")
        self._largest_packet = getattr(properties, "MaximumPacketSize", math.inf)
        return client

    def _hear(
        self, _client: Client, _user: object, _about: object, code: ReasonCode, properties: Properties | None
    ) -> None:
        self._answer = code, properties

    def _await(self, client: Client, deadline: float) -> tuple[ReasonCode, Properties | None]:
        while self._answer is None:
            if (left_s := deadline - time.monotonic()) <= 0:
                raise Failure(f"no answer within {self._broker.timeout_s:g} s")
            if (status := client.loop(min(left_s, 1))) and self._answer is None:
                raise Failure(error_string(status))
        return self._answer
