"""A model bundle: a folder with a manifest and the weights that it names."""

import hashlib
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

from ..schemas.bundles import MANIFEST, Manifest

BUNDLES = ("posts", "rails", "obstacles", "fixed", "parts", "fasteners", "landmarks")
BUNDLES_OF = {
    "posts": ("posts",),
    "rails": ("rails", "obstacles"),
    "fasteners": ("parts", "fasteners"),
    "clips": ("parts",),
    "landmarks": ("landmarks",),
}
"""What each detector needs for one picture. A fixed camera's frames need `fixed` as well."""
Folders = Mapping[str, Path]
"""By the bundle's name. One that is left out is the shipped one."""
Spec = TypeVar("Spec")


class BundleError(Exception):
    """A bundle is missing, damaged or made for another detector."""


def sha256(path: Path) -> str:
    return hashlib.sha256(path.read_bytes()).hexdigest()


def shipped(name: str) -> Path:
    return Path(__file__).parent / name / "weights"


def find_bundles(path: Path) -> dict[str, Path]:
    """`path` is one bundle, or has bundles as its sub-folders. Each manifest says which bundle it is."""
    if not path.is_dir():
        raise BundleError(f"{path} is no folder.")
    found: dict[str, Path] = {}
    within = (it for it in sorted(path.iterdir()) if it.name in BUNDLES or (it / MANIFEST).exists())
    for folder in [path] if (path / MANIFEST).exists() else within:
        name = Bundle.open(folder).manifest.detector
        if name not in BUNDLES:
            raise BundleError(f"{folder} holds a model for {name!r}, which is none of {', '.join(BUNDLES)}.")
        if folder != path and folder.name in BUNDLES and folder.name != name:
            raise BundleError(f"{folder} holds a model for {name}, not for {folder.name}.")
        if found.setdefault(name, folder) != folder:
            raise BundleError(f"{found[name]} and {folder} both hold a model for {name}. Name one of them.")
    if not found:
        raise BundleError(f"{path} is not a model bundle, and holds none: there is no {MANIFEST}.")
    return found


@dataclass(frozen=True)
class Bundle:
    folder: Path
    manifest: Manifest
    checksum: str
    """Of the manifest, which holds the checksums of everything else."""

    @classmethod
    def open(cls, folder: Path) -> "Bundle":
        try:
            manifest = Manifest.model_validate_json((folder / MANIFEST).read_bytes())
        except (OSError, ValueError) as error:
            raise BundleError(f"{folder} is not a model bundle: {error}") from error
        return cls(folder, manifest, sha256(folder / MANIFEST))

    @property
    def version(self) -> str:
        """Its name until somebody gives it one. That of a shipped bundle changes with its weights."""
        is_shipped = self.folder == shipped(self.manifest.detector)
        return f"shipped-{self.checksum[:8]}" if is_shipped else self.checksum[:8]

    @property
    def label(self) -> str:
        return f"{self.manifest.detector}:{self.version}"

    def spec(self, network: str, kind: type[Spec], wanted_for: str) -> Spec:
        """Refuses a bundle that has no such network. `wanted_for` names the detector in that message."""
        spec = self.manifest.networks.get(network)
        if not isinstance(spec, kind):
            raise BundleError(
                f"{self.folder} holds a model for {self.manifest.detector}, not for {wanted_for}."
            )
        return spec

    def verified(self, name: str) -> Path:
        path = self.folder / name
        if not path.is_file() or sha256(path) != self.manifest.sha256.get(name):
            raise BundleError(f"{path} is missing or does not match the bundle's manifest. Install it again.")
        return path
