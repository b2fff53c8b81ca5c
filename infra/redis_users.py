"""Gateways' Redis users. Each is a row of `tokens`, since Redis forgets its users when it restarts."""

import logging
import re
import time
from collections.abc import Sequence
from typing import cast

from redis import Redis, ResponseError
from sqlalchemy import Connection, Engine, text

from ..schemas.frames import FRAMES_STREAM, receipts_stream

log = logging.getLogger(__name__)

_COMMANDS = ("+xadd", "+xread", "+xrange", "+xrevrange", "+select", "+ping")
_ALIGN_EVERY_S = 1


def user_name(sha256: str) -> str:
    return f"lineside-gateway-{sha256[:12]}"


def _rules(sha256: str, cameras: Sequence[str]) -> list[str]:
    receipts = (f"%R~{receipts_stream(_pattern(camera))}" for camera in cameras)
    return ["reset", "resetchannels", "on", f"#{sha256}", f"%W~{FRAMES_STREAM}", *receipts, *_COMMANDS]


def _pattern(camera: str) -> str:
    """Only a last `*` is a wildcard. A rule can hold no space, so that is matched by what it is not."""
    literal = re.sub(r"[*?\[\]\\]", r"\\\g<0>", camera.removesuffix("*"))
    return literal.replace(" ", "[^!-~]") + "*" * camera.endswith("*")


def align(db: Connection, redis: Redis) -> None:
    """Add the valid users that Redis lacks, and delete revoked ones, which also ends their connections."""
    query = text("SELECT sha256, cameras, revoked_at FROM tokens WHERE role = 'redis-gateway'")
    if not (tokens := db.execute(query).all()):
        return
    present = set(cast(list[str], redis.acl_users()))
    for token in tokens:
        name = user_name(token.sha256)
        if token.revoked_at and name in present:
            redis.acl_deluser(name)
        elif not token.revoked_at and name not in present:
            redis.execute_command("ACL", "SETUSER", name, *_rules(token.sha256, token.cameras))


class UserKeeper:
    def __init__(self, engine: Engine, redis: Redis) -> None:
        self._engine, self._redis = engine, redis
        self._due_at, self._warned = 0.0, False

    def tend(self) -> None:
        """Call it often."""
        if time.monotonic() < self._due_at:
            return
        self._due_at = time.monotonic() + _ALIGN_EVERY_S
        try:
            with self._engine.begin() as db:
                align(db, self._redis)
        except ResponseError as error:  # As from a hosted Redis, which must not keep other frames out.
            if not self._warned:
                log.warning("Redis does not let gateways' users be set up: %s", error)
            self._warned = True
