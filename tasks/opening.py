"""From a batch's files to its pictures, a bounded number of bytes at a time."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import repeat, takewhile
from typing import NamedTuple

import numpy as np

from ..infra.frame_store import StoreAway, is_s3, read_frame
from ..infra.ledger.observations import Source
from ..infra.pictures import PictureError, decode, plain_jpeg_size
from ..models.ahead import ahead
from ..schemas.config import FrameRoot
from ..schemas.devices import Device
from ..schemas.pictures import Picture
from .detector import Decoding

Unopened = PictureError | StoreAway
Lot = dict[int, Picture | Unopened]
"""By frame id."""

_LOT_BYTES, _DEVICE_LOT_BYTES = 2**24, 2**28
_S3_READERS = 4
NO_PICTURE = Picture.full(np.zeros((0, 0, 1), np.uint8))


class _Jpeg(NamedTuple):
    """One that is left for the device to decode."""

    data: bytes
    size_wh: tuple[int, int]


def opened(
    sources: Sequence[Source], roots: Sequence[FrameRoot], how: Decoding, kept: Mapping[int, Picture]
) -> Iterator[Lot]:
    """Frames that are `kept` from the step before are not decoded again."""

    def read(source: Source) -> bytes | Unopened:
        try:
            return read_frame(source.uri, roots, source.sha256)
        except (PictureError, StoreAway) as error:
            return error

    if how.long_side_px == 0:
        kept = dict.fromkeys((source.id for source in sources), NO_PICTURE)
    if at_hand := {source.id: kept[source.id] for source in sources if source.id in kept}:
        yield {**at_hand}
    wanted = [source for source in sources if source.id not in kept]
    files = map(read, wanted)
    if any(is_s3(source.uri) for source in wanted):
        files = (each.result() for each in ahead(read, wanted, _S3_READERS, _S3_READERS))
    yield from decoded(zip((source.id for source in wanted), files, strict=True), how)


def decoded(files: Iterable[tuple[int, bytes | Unopened]], how: Decoding) -> Iterator[Lot]:
    """For a device, the next lot is read and decoded while the caller looks at this one."""
    lots = (_finished(lot, how.device) for lot in _begun(files, how))
    if how.device is None:
        return lots
    return takewhile(bool, (each.result() for each in ahead(lambda _: next(lots, {}), repeat(None), 1)))


def _begun(
    files: Iterable[tuple[int, bytes | Unopened]], how: Decoding
) -> Iterator[dict[int, Picture | _Jpeg | Unopened]]:
    lot: dict[int, Picture | _Jpeg | Unopened] = {}
    held = 0
    for frame_id, data in files:
        each = lot[frame_id] = _picture(data, how) if isinstance(data, bytes) else data
        if not isinstance(each, Unopened):
            held += each.pixels.nbytes if isinstance(each, Picture) else 3 * each.size_wh[0] * each.size_wh[1]
        if held >= (_DEVICE_LOT_BYTES if how.device else _LOT_BYTES):
            yield lot
            lot, held = {}, 0
    if lot:
        yield lot


def _picture(data: bytes, how: Decoding) -> Picture | _Jpeg | PictureError:
    try:
        if how.device and (size_wh := plain_jpeg_size(data)):
            return _Jpeg(data, size_wh)
        return decode(data, how.long_side_px, grey=how.grey)
    except PictureError as error:
        return error


def _finished(lot: Mapping[int, Picture | _Jpeg | Unopened], device: Device | None) -> Lot:
    there: dict[int, Picture] = {}
    if device and (jpegs := {key: each.data for key, each in lot.items() if isinstance(each, _Jpeg)}):
        from ..models.engines.tensors import decoded_jpegs

        # One damaged file fails them all. The CPU then tells which, and why.
        with suppress(RuntimeError):
            there = dict(
                zip(jpegs, map(Picture.full, decoded_jpegs(list(jpegs.values()), device)), strict=True)
            )
    finished = {key: there.get(key) or _by_the_cpu(each, device) for key, each in lot.items()}
    return {key: replace(it, shared={}) if isinstance(it, Picture) else it for key, it in finished.items()}


def _by_the_cpu(each: Picture | _Jpeg | Unopened, device: Device | None) -> Picture | Unopened:
    try:
        each = decode(each.data) if isinstance(each, _Jpeg) else each
    except PictureError as error:
        return error
    if device and isinstance(each, Picture):
        from ..models.engines.tensors import uploaded

        return replace(each, pixels=uploaded(each.pixels, device))
    return each
