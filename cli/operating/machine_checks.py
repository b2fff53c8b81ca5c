"""What `lineside doctor` can tell without a server."""

import os
import shutil
from collections.abc import Iterator
from importlib.util import find_spec
from pathlib import Path

from ...infra.config_file import ConfigError, load_config
from ...infra.pictures import PictureError
from ...infra.s3_frames import read_object
from ...infra.servers.access import check_certificate
from ...infra.servers.programs import StackError
from ...infra.uploads import uploads_folder
from ...models.bundles import BUNDLES, Bundle, BundleError, shipped
from ...schemas.config import Config
from ...schemas.settings import Settings
from ...tasks.loaded import NOT_FOR_WORKERS
from ...tasks.registry import PLUGIN_FAULTS
from ...workers.configurer import deliverers_for
from ...workers.home import followed_config
from ..setup import remarks_on_variables
from .findings import Finding, Remark, about

_LEAST_FREE_BYTES = 2 * 2**30


def check_machine(settings: Settings) -> Iterator[Finding]:
    yield from about("settings", _settings(settings), "Every LINESIDE_ variable is understood.")
    path = followed_config(settings)
    try:
        config = load_config(path, settings)
        if config is not None:
            deliverers_for(settings, config.subscribers)
    except ConfigError as error:
        yield Finding(level="fault", subject="configuration", message=f"{error}. Correct it.")
    else:
        is_sound = f"{path} is valid." if config else "There is no lineside.toml, and none is needed."
        yield from about("configuration", _cameras(config or Config()), is_sound)
        if config and config.frame_roots:
            yield from about("frame roots", _roots(config), "All can be read.")
    yield from about("storage", _storage(settings), "Uploads can be written, and there is room.")
    yield from about(
        "models", _models(settings), f"All {len(BUNDLES)} shipped bundles match their checksums."
    )


def _settings(settings: Settings) -> Iterator[Remark]:
    for is_fault, remark in remarks_on_variables():
        yield "fault" if is_fault else "warning", remark
    try:
        check_certificate(settings)
    except StackError as error:
        yield "fault", f"{error}. Give them readable PEM files that belong together."
    if settings.web_host not in ("127.0.0.1", "::1", "localhost") and not settings.web_certificate:
        yield (
            "warning",
            "HTTP is open to other machines without TLS. Set LINESIDE_WEB_CERTIFICATE, or use a proxy.",
        )


def _cameras(config: Config) -> Iterator[Remark]:
    for name, camera in config.cameras.items():
        if camera.view == "fixed" and camera.chainage_m is None:
            yield "warning", f"cameras.{name} has no chainage_m, so its alarms will have no place. Add it."
        if camera.view == "fixed" and camera.zone is None:
            yield (
                "warning",
                f"cameras.{name} has no zone, so it watches beside the track too. See `lineside zone`.",
            )


def _roots(config: Config) -> Iterator[Remark]:
    for root in config.frame_roots:
        if isinstance(root, Path):
            if not os.path.isdir(root):  # noqa: PTH112  Path.is_dir raises on a stale mount.
                yield "fault", f"{root} is not there, so its frames wait. Mount it, or correct frame_roots."
            elif not os.access(root, os.X_OK):
                yield "fault", f"{root} is closed to this user. Let the workers' user read it."
            continue
        try:
            read_object(f"{root.url}/lineside-doctor", root)
        except PictureError:
            pass  # The store has answered that there is no such object.
        except ConnectionError as error:
            yield "fault", f"{root} cannot be read: {error}. Check its endpoint and keys."


def _storage(settings: Settings) -> Iterator[Remark]:
    uploads = uploads_folder(settings)
    if settings.uploads and not uploads.is_dir():
        yield "fault", f"LINESIDE_UPLOADS is {uploads}, which is no folder. Mount or create it."
        return
    for folder in dict.fromkeys(_nearest(it) for it in (uploads, settings.home)):
        if folder == _nearest(uploads) and not os.access(folder, os.W_OK):
            yield "fault", f"{folder} cannot be written, so uploads fail. Set LINESIDE_UPLOADS to another."
        if (free := shutil.disk_usage(folder).free) < _LEAST_FREE_BYTES:
            yield "warning", f"{folder} has only {free / 2**30:.1f} GiB free. Make room."


def _nearest(path: Path) -> Path:
    return next(folder for folder in (path, *path.parents) if os.path.isdir(folder))  # noqa: PTH112


def _models(settings: Settings) -> Iterator[Remark]:
    for name in BUNDLES:
        try:
            bundle = Bundle.open(shipped(name))
            for file in bundle.manifest.sha256:
                bundle.verified(file)
        except BundleError as error:
            yield "fault", str(error)
    if settings.models:
        yield "warning", NOT_FOR_WORKERS
    for fault in PLUGIN_FAULTS:
        yield "fault", fault
    if settings.device == "cuda" and find_spec("torch") is None:
        yield "fault", "LINESIDE_DEVICE is cuda, but torch is not installed. Install the extra `gpu`."
    elif settings.device == "cuda":
        import torch

        if not torch.cuda.is_available():
            yield (
                "fault",
                "LINESIDE_DEVICE is cuda, but torch finds no GPU. Check the driver with nvidia-smi.",
            )
