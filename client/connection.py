"""Finding Lineside's Redis, and connecting to it."""

import json

from redis import Redis
from redis.backoff import NoBackoff
from redis.retry import Retry

from ..schemas.settings import RUNNING_FILE, Settings
from ..schemas.urls import REDIS_SCHEMES, check_url


def connect(url: str) -> Redis:
    try:
        check_url(url, REDIS_SCHEMES)
    except ValueError as error:
        raise ValueError(f"Redis's URL {error}") from None
    return Redis.from_url(
        url, protocol=2, socket_timeout=10, socket_connect_timeout=5, retry=Retry(NoBackoff(), 1)
    )


def usual_url() -> str:
    settings = Settings()
    if settings.redis_url is not None:
        return settings.redis_url.get_secret_value()
    try:
        return json.loads((settings.home / RUNNING_FILE).read_bytes())["redis_url"]
    except FileNotFoundError:
        raise FileNotFoundError(
            f"no stack is running in {settings.home}: run `lineside up`, or set LINESIDE_REDIS_URL"
        ) from None
