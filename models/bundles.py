"""A model bundle: a folder with a manifest and the weights that it names."""

import hashlib
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

from ..schemas.bundles import Manifest

MANIFEST = "manifest.json"
Spec = TypeVar("Spec")


class BundleError(Exception):
    """A bundle is missing, damaged or made for another detector."""


def sha256(path: Path) -> str:
    return hashlib.sha256(path.read_bytes()).hexdigest()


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
