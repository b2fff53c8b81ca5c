"""Finding and reading `lineside.toml`."""

import tomllib
from pathlib import Path

from pydantic import ValidationError

from ..schemas.config import Config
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
    if path is None:
        return None
    try:
        content = tomllib.loads(path.read_text(encoding="utf-8-sig"))
        config = Config.model_validate(content, context=path.parent)
    except OSError as error:
        raise ConfigError(f"{path} cannot be read: {error.strerror}") from None
    except UnicodeDecodeError:
        raise ConfigError(f"{path} is not UTF-8 text; save it with that encoding") from None
    except tomllib.TOMLDecodeError as error:
        raise ConfigError(f"{path} is not valid TOML: {error}") from None
    except ValidationError as error:
        raise ConfigError(f"{path}: {explain(error)}") from None
    try:
        roots = tuple(
            (path.parent / root.expanduser()).resolve() if isinstance(root, Path) else root
            for root in config.frame_roots
        )
    except RuntimeError as error:
        raise ConfigError(f"{path}: frame_roots: {error}") from None
    return config.model_copy(update={"frame_roots": roots})
