"""Flower, on a socket that the supervisor has opened, with every page behind the password."""

import socket

from flower.app import Flower
from flower.inspector import Inspector
from flower.options import options
from flower.urls import settings as page_settings
from flower.views.monitor import Metrics
from kombu.utils.url import maybe_sanitize_url
from tornado.httpserver import HTTPServer

from ..schemas.settings import Settings
from ..tasks.app import create_app
from .home import FlowerLogin


class _PrivateMetrics(Metrics):
    """Flower's own page asks for no password."""

    def prepare(self) -> None:
        self.get_current_user()


class DiscreetInspector(Inspector):
    def _on_update(self, workername: str, method: str, response: dict[str, dict[str, str]]) -> None:
        if method == "stats" and (broker := response.get("broker")):
            # For a Unix socket, a worker reports the whole URL as its host, password and all.
            broker["hostname"] = maybe_sanitize_url(broker["hostname"]) or ""
        super()._on_update(workername, method, response)


def serve_flower(settings: Settings, listener: socket.socket, login: FlowerLogin) -> None:
    options.basic_auth = [f"{login.user}:{login.password}"]
    options.max_tasks = 2_000
    options.purge_offline_workers = 600
    options.tasks_columns = "name,args,state,received,runtime,worker"
    # Revoking a task or adding a queue there would act behind the ledger's back.
    options.read_only = True
    flower = Flower(capp=create_app(settings), options=options, **page_settings)
    flower.inspector = DiscreetInspector(flower.io_loop, flower.capp, flower.inspector.timeout)
    flower.add_handlers(".*", [("/metrics", _PrivateMetrics)])
    listener.setblocking(False)
    HTTPServer(flower).add_socket(listener)
    flower.start()
