"""A webhook receiver, as a subscriber would write one: `receiver.py PORT FOLDER [CERTIFICATE]`.

It appends each request to FOLDER/requests, and answers as FOLDER/answers says for the event's sequence.
"""

import json
import os
import ssl
import sys
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from standardwebhooks import Webhook, WebhookVerificationError

FOLDER = Path(sys.argv[2])


class Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_POST(self):
        body = self.rfile.read(int(self.headers["content-length"]))
        try:
            event = Webhook(os.environ["SECRET"]).verify(body, dict(self.headers))
        except WebhookVerificationError:
            return self.answer(401, {})
        answers = json.loads((FOLDER / "answers").read_text())
        status, headers = answers.get(str(event["sequence"]), answers.get("all", (204, {})))
        request = {"path": self.path, "headers": dict(self.headers), "event": event}
        with (FOLDER / "requests").open("a") as requests:
            requests.write(json.dumps(request) + "\n")
        if status in ("drip", "endless"):
            self.wfile.write(b"HTTP/1.1 200 OK\r\n" + (b"\r\n" if status == "endless" else b"Slow: "))
        while status in ("hang", "drip", "endless"):
            self.wfile.write(b"" if status == "hang" else b"x")
            time.sleep(0.05)
        if status == "echo":
            self.close_connection = True
            return self.wfile.write(self.raw_requestline + b"\r\n")
        return self.answer(status, headers)

    def answer(self, status, headers):
        self.send_response(status)
        for name, value in (headers | {"content-length": "0"}).items():
            self.send_header(name, value)
        self.end_headers()

    def log_message(self, *_):
        pass


server = ThreadingHTTPServer(("127.0.0.1", int(sys.argv[1])), Handler)
if sys.argv[3:]:
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(sys.argv[3])
    server.socket = context.wrap_socket(server.socket, server_side=True)
server.serve_forever()
