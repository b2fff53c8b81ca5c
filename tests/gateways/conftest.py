import json
import os
import select
import socket
import subprocess
import sys
import threading
from contextlib import suppress
from pathlib import Path

import cv2
import numpy as np
import pytest
import waiting

from lineside.infra.servers.access import listen
from lineside.infra.servers.programs import downloaded
from lineside.schemas.settings import Settings


@pytest.fixture(scope="session")
def picture():
    """A small picture file's bytes, different for each number."""

    def draw(number, suffix=".jpg"):
        pixels = np.random.default_rng(number).integers(0, 255, (48, 64, 3), np.uint8)
        return cv2.imencode(suffix, pixels)[1].tobytes()

    return draw


class Cable:
    """Carries connections to a port on loopback. Its `state` is `whole`, `cut`, or `deaf` to answers."""

    def __init__(self, port):
        self.state, self.refused = "whole", 0
        self._far_port, self._listener = port, listen(0)
        self.port = self._listener.getsockname()[1]
        threading.Thread(target=self._accept, daemon=True).start()

    def _accept(self):
        with suppress(OSError):
            while True:
                threading.Thread(target=self._carry, args=self._listener.accept()[:1], daemon=True).start()

    def _carry(self, near):
        with suppress(OSError), near, socket.create_connection(("127.0.0.1", self._far_port)) as far:
            while True:
                for end in select.select([near, far], [], [])[0]:
                    data = end.recv(2**16)
                    if not data or self.state == "cut" or (self.state == "deaf" and end is far):
                        self.refused += bool(data)
                        return
                    (far if end is near else near).sendall(data)

    def close(self):
        self._listener.shutdown(socket.SHUT_RDWR)
        self._listener.close()


@pytest.fixture
def cable():
    laid = []
    yield lambda port: laid.append(Cable(port)) or laid[-1]
    for each in laid:
        each.close()


class Server:
    """A program of conda-forge's, on a port of loopback that it keeps when it is started again."""

    def __init__(self, package, version, program, folder):
        self.program = downloaded(Settings(), package, version) / "bin" / program
        self.folder = folder
        with listen(0) as free:
            self.port = free.getsockname()[1]

    def start(self, *arguments, **environment):
        self._how = (arguments, environment) if arguments else self._how
        with (self.folder / "log").open("a") as log:
            self._process = subprocess.Popen(
                [self.program, *self._how[0]],
                env={"HOME": str(self.folder)} | self._how[1],
                cwd=self.folder,
                stdout=log,
                stderr=log,
            )

        def listens():
            assert self._process.poll() is None, (self.folder / "log").read_text()
            with socket.socket() as probe:
                return probe.connect_ex(("127.0.0.1", self.port)) == 0

        waiting.until(listens)

    def stop(self):
        self._process.kill()
        self._process.wait()


@pytest.fixture(scope="session")
def server_from_conda_forge():
    return Server


class Send:
    """`lineside send`, as a process."""

    def __init__(self, arguments, env, log):
        self._log = log
        command = [Path(sys.executable).with_name("lineside"), "send", "--json", *map(str, arguments)]
        with log.open("w") as errors:
            self.process = subprocess.Popen(command, env=env, stdout=subprocess.PIPE, stderr=errors)

    @property
    def said(self):
        return self._log.read_text()

    def until(self, condition):
        waiting.until(lambda: condition() or self.process.poll() is not None)
        assert self.process.poll() is None, self.said

    def stop(self):
        self.process.terminate()
        output = self.process.communicate(timeout=60)[0]
        assert self.process.returncode == 0, self.said
        return json.loads(output)


@pytest.fixture
def start_send(tmp_path):
    started = []

    def start(*arguments, **variables):
        env = os.environ | {"LINESIDE_HOME": str(tmp_path / "gateway")} | variables
        started.append(Send(arguments, env, tmp_path / f"send-{len(started)}.log"))
        return started[-1]

    yield start
    for each in started:
        each.process.kill()
        each.process.communicate()
