"""Finding and reading `lineside.toml`."""

import os
import tomllib
from contextlib import suppress
from functools import partial
from pathlib import Path

from pydantic import ValidationError

from ..schemas.config import Config, FrameRoot
from ..schemas.detectors import check_names
from ..schemas.problems import explain
from ..schemas.settings import Settings

FILE_NAME = "lineside.toml"
TEMPLATE = Path(__file__).with_name("template.toml")


class ConfigError(ValueError):
    """The configuration cannot be used. The message names the file and the fault."""


def find_config(path: Path | None, settings: Settings) -> Path | None:
    usual = (Path(FILE_NAME), settings.home / FILE_NAME)
    return path or settings.config or next((place for place in usual if place.is_file()), None)


def load_config(path: Path | None, settings: Settings) -> Config | None:
    """Read the named file, else the one in the usual places. None if there is none."""
    path = find_config(path, settings)
    return None if path is None else parse_config(read_config(path), path)


def read_config(path: Path) -> str:
    try:
        return path.read_text(encoding="utf-8-sig")
    except OSError as error:
        raise ConfigError(f"{path} cannot be read: {error.strerror}") from None
    except UnicodeDecodeError:
        raise ConfigError(f"{path} is not UTF-8 text; save it with that encoding") from None


def rewrite_config(path: Path, content: str) -> None:
    """At one stroke, so that neither a running stack nor a power cut meets half a file."""
    path = path.resolve()
    before, beside = path.stat(), path.with_name(f".{path.name}.{os.getpid()}")
    try:
        with open(beside, "w", encoding="utf-8", opener=partial(os.open, mode=0o600)) as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        with suppress(PermissionError):
            os.chown(beside, before.st_uid if os.geteuid() == 0 else -1, before.st_gid)
        beside.chmod(before.st_mode)
        beside.replace(path)
    finally:
        beside.unlink(missing_ok=True)


def parse_config(content: str, path: Path) -> Config:
    """`path` is the file that it belongs in."""
    try:
        config = Config.model_validate(tomllib.loads(content), context=path.parent)
    except tomllib.TOMLDecodeError as error:
        raise ConfigError(f"{path} is not valid TOML: {error}") from None
    except ValidationError as error:
        raise ConfigError(f"{path}: {explain(error)}") from None
    for key, holder in {
        "": config,
        **{f"cameras.{name}.": it for name, it in config.cameras.items()},
    }.items():
        try:
            check_names(holder.detectors or ())
        except ValueError as error:
            raise ConfigError(f"{path}: {key}detectors: {error}") from None
    roots, owned = (_resolved(getattr(config, key), path, key) for key in ("frame_roots", "owned_roots"))
    for each in owned:
        if not any(f"{each}/".startswith(f"{str(root).rstrip('/')}/") for root in roots):
            raise ConfigError(f"{path}: owned_roots: {each} is not among the frame_roots, nor under one")
    return config.model_copy(update={"frame_roots": roots, "owned_roots": owned})


def _resolved(roots: tuple[FrameRoot, ...], path: Path, key: str) -> tuple[FrameRoot, ...]:
    try:
        return tuple(
            (path.parent / root.expanduser()).resolve() if isinstance(root, Path) else root for root in roots
        )
    except RuntimeError as error:
        raise ConfigError(f"{path}: {key}: {error}") from None
