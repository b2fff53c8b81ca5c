"""Servers' URLs, checked before a library can quote a part of the password as a host or a port."""

import re

DATABASE_SCHEMES = ("postgresql://", "postgres://", "postgresql+psycopg://")
REDIS_SCHEMES = ("redis://", "rediss://", "unix://")

_HOST = r"(\[[^\]]+\]|[^\[\]:,]*)(:[0-9]*)?"


def check_url(url: str, schemes: tuple[str, ...]) -> None:
    """Raises a `ValueError` that quotes none of it."""
    if not url.startswith(schemes):
        raise ValueError(f"must start with {' or '.join(schemes)}")
    login, _, place = url.partition("://")[2].rpartition("@")
    if re.search(r"[/?#@;\[\]\s]", login):
        raise ValueError("has / ? # @ ; [ ] or a space before its last @; percent-encode them, as %2F for /")
    if not re.fullmatch(f"{_HOST}(,{_HOST})*", re.split("[/?]", place)[0]):
        raise ValueError(f"must be like {schemes[0]}USER:PASSWORD@HOST:PORT, with a number as the port")
    if schemes == REDIS_SCHEMES and re.search("[?&](ssl_)?password=", place):  # Flower would show it.
        raise ValueError("must have its password before an @, and none after the ?")
