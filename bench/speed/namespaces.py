"""A worker in a network namespace of its own, which reaches the servers only through a line that we hold.

Inside the namespace, `main` opens the servers' ports there, hands them out, and starts the worker.
"""

import fcntl
import select
import socket
import struct
import sys
import threading
from collections import Counter
from collections.abc import Mapping
from contextlib import suppress

from ...infra.servers.launch import LOOPBACK
from ...infra.servers.programs import StackError
from ..stacks import END_WITH_PARENT, OwnStack

_SET_FLAGS, _UP = 0x8914, 1


class Host:
    def __init__(self, stack: OwnStack, name: str, ports: Mapping[str, int], **variables: str) -> None:
        self.carried = Counter[str]()
        """Bytes both ways, by server."""
        self.connected = threading.Event()
        """While it is clear nothing passes, and no connection is told."""
        self.connected.set()
        with socket.socket(socket.AF_UNIX) as door:
            door.bind(path := str(stack.folder / f"{name}.socket"))
            door.listen()
            door.settimeout(30)
            command = [
                "-c",
                f"{END_WITH_PARENT}; from {__name__} import main; main()",
                path,
                *map(str, ports.values()),
            ]
            stack.launch(
                name, "unshare", "--map-root-user", "--net", sys.executable, "-P", *command, **variables
            )
            try:
                with door.accept()[0] as caller:
                    _, descriptors, _, _ = socket.recv_fds(caller, 1, len(ports))
            except TimeoutError:
                said = (stack.folder / f"{name}.log").read_text(encoding="utf-8")[-300:]
                raise StackError(f"no network namespace could be made: {said}") from None
        self._listeners = [socket.socket(fileno=each) for each in descriptors]
        for listener, server in zip(self._listeners, ports.items(), strict=True):
            threading.Thread(target=self._accept, args=(listener, *server), daemon=True).start()

    def close(self) -> None:
        self.connected.set()
        for listener in self._listeners:
            listener.shutdown(socket.SHUT_RDWR)
            listener.close()

    def _accept(self, listener: socket.socket, server: str, port: int) -> None:
        with suppress(OSError):
            while True:
                threading.Thread(
                    target=self._carry, args=(listener.accept()[0], server, port), daemon=True
                ).start()

    def _carry(self, inner: socket.socket, server: str, port: int) -> None:
        with suppress(OSError), inner, socket.create_connection((LOOPBACK, port)) as outer:
            for end in inner, outer:
                end.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            while data := (source := select.select([inner, outer], [], [])[0][0]).recv(2**18):
                self.connected.wait()
                self.carried[server] += len(data)
                (inner if source is outer else outer).sendall(data)


def main() -> None:
    from ...cli.main import main as lineside

    path, *ports = sys.argv[1:]
    with socket.socket(socket.AF_UNIX) as door:
        fcntl.ioctl(door, _SET_FLAGS, struct.pack("16sH22x", b"lo", _UP))
        listeners = [socket.create_server((LOOPBACK, int(port))) for port in ports]
        door.connect(path)
        socket.send_fds(door, [b"."], [listener.fileno() for listener in listeners])
    sys.argv[1:] = ["worker", "--concurrency", "1"]
    lineside()
