"""Where pictures that arrive over HTTP are kept."""

from functools import lru_cache
from pathlib import Path

from ..schemas.config import Config
from ..schemas.settings import Settings
from ..schemas.stores import BucketStore, FolderStore, Store, sync_folder
from .s3_frames import bucket_of, keys_of

UPLOAD_SCHEME = "upload:"
"""Begins the `uri` of a picture in the uploads folder, which each machine may have in another place."""


def uploads_folder(settings: Settings) -> Path:
    return settings.uploads or settings.home / "uploads"


class _UploadsFolder(FolderStore):
    def uri(self, name: str) -> str:
        return UPLOAD_SCHEME + name


def upload_store(settings: Settings, config: Config) -> Store:
    """Raises `OSError` if it cannot be used."""
    if config.uploads is None:
        folder = uploads_folder(settings)
        if settings.uploads is None and not folder.is_dir():
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            sync_folder(folder.parent)
        return _UploadsFolder(folder)
    try:
        root = bucket_of(f"{config.uploads}/picture", config.frame_roots)
        return _bucket_store(root.model_copy(update={"url": config.uploads}), keys_of(root))
    except ValueError as error:
        raise OSError(f"{config.uploads} cannot be used: {error}") from None


_bucket_store = lru_cache(maxsize=4)(BucketStore)
