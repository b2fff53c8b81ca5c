"""A way to PostgreSQL that cuts connections at the commit of a transaction that has written something."""

import re
import select
import socket
import threading
from collections import Counter
from contextlib import suppress
from random import Random
from urllib.parse import urlsplit

from ...infra.servers.launch import LOOPBACK

_WROTE = re.compile(rb"(INSERT 0|UPDATE|DELETE) [1-9]")
_COMMIT = b"COMMIT\0"


class CuttingProxy:
    def __init__(self, database_url: str, seed: float) -> None:
        self.share = 0.0
        """Of the commits, how many are cut."""
        self.cuts = Counter[str]()
        """`before` the server has the commit, or `after` it has carried it out."""
        self._rng, self._port = Random(seed), urlsplit(database_url).port
        self._listener = socket.create_server((LOOPBACK, 0))
        self.url = database_url.replace(f":{self._port}/", f":{self._listener.getsockname()[1]}/")
        threading.Thread(target=self._accept, daemon=True).start()

    def close(self) -> None:
        self._listener.shutdown(socket.SHUT_RDWR)
        self._listener.close()

    def _accept(self) -> None:
        with suppress(OSError):
            while True:
                threading.Thread(target=self._carry, args=[self._listener.accept()[0]], daemon=True).start()

    def _carry(self, client: socket.socket) -> None:
        with suppress(OSError), client, socket.create_connection((LOOPBACK, self._port)) as server:
            for end in (client, server):
                end.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            has_written = False
            while data := (source := select.select([client, server], [], [])[0][0]).recv(65_536):
                if source is server:
                    has_written = _COMMIT not in data and (has_written or bool(_WROTE.search(data)))
                elif has_written and data.endswith(_COMMIT) and self._rng.random() < self.share:
                    if (when := self._rng.choice(["before", "after"])) == "after":
                        server.sendall(data)
                        server.recv(65_536)
                    self.cuts[when] += 1
                    return
                (client if source is server else server).sendall(data)
