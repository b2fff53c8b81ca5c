"""What differs from one machine to the next: the `LINESIDE_*` environment variables."""

import os
from difflib import get_close_matches
from pathlib import Path
from typing import Annotated, Literal, Self

from platformdirs import user_data_path
from pydantic import AfterValidator, Field, SecretStr
from pydantic_settings import BaseSettings, SettingsConfigDict

from .devices import Device
from .urls import DATABASE_SCHEMES, REDIS_SCHEMES, check_url

PREFIX = "LINESIDE_"
RUNNING_FILE = "stack.json"
"""In the home, while its stack runs."""
_OF_CLIENTS = ("WEB_URL", "FLOWER_URL", "FLOWER_LOGIN", "TOKEN")

AbsolutePath = Annotated[Path, AfterValidator(lambda path: path.expanduser().absolute())]


def _with_scheme(schemes: tuple[str, ...]) -> AfterValidator:
    def check(url: SecretStr) -> SecretStr:
        check_url(url.get_secret_value(), schemes)
        return url

    return AfterValidator(check)


DatabaseUrl = Annotated[SecretStr, _with_scheme(DATABASE_SCHEMES)]
RedisUrl = Annotated[SecretStr, _with_scheme(REDIS_SCHEMES)]


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_prefix=PREFIX,
        env_ignore_empty=True,
        frozen=True,
        use_attribute_docstrings=True,
        hide_input_in_errors=True,
    )

    home: AbsolutePath = Field(default_factory=lambda: user_data_path("lineside"))
    """Holds the embedded servers' data, the passwords and the logs. Default: `~/.local/share/lineside`."""
    config: AbsolutePath | None = None
    """The configuration file. Default: `lineside.toml` in the current folder, else in the home, else none."""
    database_url: DatabaseUrl | None = None
    """A PostgreSQL server to use, version 15 or later. Default: an embedded one."""
    redis_url: RedisUrl | None = None
    """A Redis server to use, version 7.0 or later. Default: an embedded one."""
    cache: AbsolutePath | None = None
    """Where downloaded servers are kept. Default: `~/.cache/lineside`, or `/var/cache/lineside` for root."""
    download_servers: bool = False
    """Use conda-forge's PostgreSQL and Redis even where others are installed."""
    device: Device | None = None
    """Where a worker runs its models: `cpu` or `cuda`. Default: a GPU that passes its check, else `cpu`."""
    concurrency: int | None = Field(default=None, ge=1)
    """How many processes a worker runs. Default: one per core; on `cuda`, up to 8 as memory allows."""
    models: AbsolutePath | None = None
    """A folder of bundles that `lineside detect` and `evaluate` load in place of the shipped ones."""
    models_kept: int = Field(default=8, ge=1)
    """How many stored models a worker process keeps loaded, beside the shipped ones."""
    log_format: Literal["text", "json"] = "text"
    """How long-running processes log: `text`, or `json` with an object on each line."""
    flower_port: int = Field(default=5555, ge=0, le=65535)
    """Flower's port. If `lineside up` finds it taken, a free one is used."""
    flower_host: str = "127.0.0.1"
    """The address of `lineside service flower`. In `lineside up`, Flower is always on loopback."""
    flower_password: SecretStr | None = None
    """Its password, of 12 characters or more. `lineside up` generates its own."""
    web_host: str = "127.0.0.1"
    """The address that HTTP is served on. `0.0.0.0` opens it to other machines."""
    web_port: int = Field(default=8470, ge=0, le=65535)
    """Its port. If the default is taken, a free one is used."""
    web_certificate: AbsolutePath | None = None
    """A PEM file with the certificate chain, to serve HTTPS."""
    web_key: AbsolutePath | None = None
    """That certificate's private key, unless it is in the same file."""
    uploads: AbsolutePath | None = None
    """The folder for uploaded pictures, which workers must see. Default: `uploads` in the home."""
    max_backlog_s: float = Field(default=60, gt=0)
    """When a camera's frames have waited this long, HTTP answers it with 429."""
    max_rate: float = Field(default=2000, gt=0)
    """How many messages a second one token may send to one HTTP server. Beyond that it gets 429."""
    lease_s: float = Field(default=10, ge=1)
    """How long a worker may be silent before its work goes to another. Give every process the same value."""
    task_limit_s: int = Field(default=300, ge=1)
    """How long one task may take before its process is killed as hung."""
    events_kept: int = Field(default=100_000, ge=1)
    """How many events stay in Redis, or up to twice as many for a consumer group that is behind."""

    def as_environment(self) -> dict[str, str]:
        """The variables that give another process these settings."""
        return {
            PREFIX + name.upper(): value.get_secret_value() if isinstance(value, SecretStr) else str(value)
            for name, value in self
            if value is not None
        }

    def urls(self) -> tuple[str, str]:
        """PostgreSQL's and Redis's, for a process that cannot start its own."""
        if self.database_url is None or self.redis_url is None:
            raise ValueError("set both LINESIDE_DATABASE_URL and LINESIDE_REDIS_URL")
        return self.database_url.get_secret_value(), self.redis_url.get_secret_value()

    def with_urls(self, database_url: str, redis_url: str) -> Self:
        return self.model_copy(
            update={"database_url": SecretStr(database_url), "redis_url": SecretStr(redis_url)}
        )


def unknown_variables() -> dict[str, str | None]:
    """The `LINESIDE_*` variables that mean nothing, each with the one that it is a misspelling of, if any."""
    known = [name.upper() for name in (*Settings.model_fields, *_OF_CLIENTS)]
    given = {
        name: name.upper().removeprefix(PREFIX) for name in os.environ if name.upper().startswith(PREFIX)
    }
    return {
        name: next((PREFIX + it for it in get_close_matches(ending, known, 1, cutoff=0.85)), None)
        for name, ending in sorted(given.items())
        if ending not in known
    }
