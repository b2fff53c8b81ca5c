"""The log of a long-running process: a line of text, or of JSON, for each record."""

import json
import logging
from datetime import UTC, datetime

from ..schemas.settings import Settings
from ..schemas.text import printable

_FIELDS = ("run", "camera", "seq", "uri", "reason", "queue", "job", "frames", "subscriber", "sequence")
"""What a record may carry in `extra`."""


class _AsText(logging.Formatter):
    def formatMessage(self, record: logging.LogRecord) -> str:
        return printable(super().formatMessage(record))


class _AsJson(logging.Formatter):
    def __init__(self, service: str) -> None:
        super().__init__()
        self._service = service

    def format(self, record: logging.LogRecord) -> str:
        line = {
            "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname,
            "service": self._service,
            "pid": record.process,
            "logger": record.name,
            "message": record.getMessage(),
            **{name: value for name, value in vars(record).items() if name in _FIELDS},
        }
        if record.exc_info:
            line["exception"] = self.formatException(record.exc_info)
        return json.dumps(line, default=str)


def start_log(service: str, settings: Settings) -> None:
    """To standard error. Libraries report only warnings and worse."""
    handler = logging.StreamHandler()
    as_text = _AsText("%(asctime)s %(levelname)s %(message)s")
    handler.setFormatter(_AsJson(service) if settings.log_format == "json" else as_text)
    logging.basicConfig(handlers=[handler], level=logging.WARNING, force=True)
    logging.getLogger("lineside").setLevel(logging.INFO)
    logging.captureWarnings(True)
