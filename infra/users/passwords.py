"""Hashing and checking passwords."""

import threading
import unicodedata

from argon2 import PasswordHasher
from argon2.exceptions import VerificationError

from ...schemas.access import SHORTEST_PASSWORD

_HASHER = PasswordHasher()
_FEW_AT_ONCE = threading.Semaphore(2)
"""Each hash takes 64 MiB."""


class UserError(ValueError):
    """What was asked cannot be done. The message says why."""


def hashed(password: str) -> str:
    if len(password) < SHORTEST_PASSWORD:
        raise UserError(f"a password needs at least {SHORTEST_PASSWORD} characters")
    if len(set(password)) < 5:
        raise UserError("this password is too easy to guess")
    with _FEW_AT_ONCE:
        return _HASHER.hash(_typed(password))


def matches(password: str, stored: str | None) -> bool:
    """It takes as long with nothing stored, so that the time does not tell which names exist."""
    with _FEW_AT_ONCE:
        if stored is None:
            _HASHER.hash(_typed(password))
            return False
        try:
            return _HASHER.verify(stored, _typed(password))
        except VerificationError:
            return False


def _typed(password: str) -> str:
    """The same from any keyboard: a Chinese one may give full-width letters."""
    return unicodedata.normalize("NFKC", password)
