"""A trial's two subscribers, which note each event that they are handed."""

import json
import logging
import threading
from base64 import b64encode
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, HTTPServer
from secrets import token_bytes

from ...client.subscription import subscribe
from ...infra.servers.launch import LOOPBACK
from ...schemas.events import RUN_FINISHED

Heard = list[tuple[int, str]]
"""Events' numbers and ids, as they came."""


class Listeners:
    def __init__(self) -> None:
        self.heard: dict[str, Heard] = {"stream": [], "webhook": []}
        self.finished: set[str] = set()
        """The runs whose end the stream has told."""
        self.secret = f"whsec_{b64encode(token_bytes(24)).decode()}"
        self._closing = threading.Event()
        posted = self.heard["webhook"]

        class Handler(BaseHTTPRequestHandler):
            def do_POST(self) -> None:
                with suppress(ValueError, OSError):  # The sender was killed.
                    event = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
                    posted.append((int(event["sequence"]), event["id"]))
                    self.send_response_only(204)
                    self.end_headers()

        self._server = HTTPServer((LOOPBACK, 0), Handler)
        self.url = f"http://{LOOPBACK}:{self._server.server_port}/"
        threading.Thread(target=self._server.serve_forever, daemon=True).start()

    def follow(self, redis_url: str) -> None:
        logging.getLogger(subscribe.__module__).setLevel(logging.ERROR)  # Outages are no news here.
        threading.Thread(target=self._follow, args=[redis_url], daemon=True).start()

    def close(self) -> None:
        self._closing.set()
        self._server.shutdown()
        self._server.server_close()

    def _follow(self, redis_url: str) -> None:
        while not self._closing.is_set():
            with suppress(TimeoutError):
                events = subscribe("trial", url=redis_url, idle_s=5)
                for event in events:
                    self.heard["stream"].append((event.sequence, str(event.id)))
                    if event.type == RUN_FINISHED and event.subject:
                        self.finished.add(event.subject)
                events.close()
