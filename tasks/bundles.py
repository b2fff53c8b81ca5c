"""Which model bundles a worker loads."""

from importlib.resources import files
from pathlib import Path

from ..schemas.settings import Settings

BUNDLES = ("posts", "rails", "obstacles", "fixed", "parts", "fasteners", "landmarks")


def bundle_folder(name: str) -> Path:
    """The folder of that name in LINESIDE_MODELS if there is one, else the shipped bundle."""
    own = Settings().models
    if own is not None and not own.is_dir():
        raise FileNotFoundError(f"LINESIDE_MODELS is {own}, which is no folder")
    if own is not None and (own / name).exists():
        return own / name
    return Path(str(files(f"lineside.models.{name}") / "weights"))
