"""Whether a model was trained on the pictures that it is measured on."""

import hashlib
from collections.abc import Sequence
from pathlib import Path

from ...schemas.bundles import Manifest


def fingerprint(picture: Path | bytes) -> str:
    """Of the encoded picture, for `Manifest.trained_pictures`. A copy that was saved anew has another."""
    return hashlib.sha256(picture.read_bytes() if isinstance(picture, Path) else picture).hexdigest()[:16]


def trained_on(manifest: Manifest, pictures: Sequence[tuple[str, str]]) -> tuple[int, int]:
    """Of fingerprints with their scenes: how many were trained on, and how many more share those scenes."""
    listed = set(manifest.trained_pictures)
    scenes = [scene for mark, scene in pictures if mark in listed]
    leaked = set(scenes)
    return len(scenes), sum(scene in leaked for _, scene in pictures) - len(scenes)
