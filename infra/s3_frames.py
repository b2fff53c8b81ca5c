"""Reading frames from S3-compatible storage."""

import time
from collections.abc import Iterable
from functools import lru_cache
from typing import TYPE_CHECKING

from ..schemas.buckets import Bucket, s3_fault, split_s3
from .pictures import MAX_FILE_BYTES, IncompletePicture, PictureError
from .secrets import reveal

if TYPE_CHECKING:
    from obstore.store import S3Store

_LEFT_ALONE_S = 2.0
"""After a failure, so that a batch waits out one timeout and not one for each frame."""
_failures: dict[Bucket, tuple[float, str]] = {}


def bucket_of(uri: str, roots: Iterable[object]) -> Bucket:
    """The frame root that holds `uri`. Asks no server."""
    try:
        split_s3(uri)
    except ValueError as error:
        raise PictureError(f"the uri {error}") from None
    holders = [root for root in roots if isinstance(root, Bucket) and root.holds(uri)]
    if not holders:
        raise PictureError("the object is not under a frame root; list its bucket in frame_roots")
    return max(holders, key=lambda root: len(root.url))


def keys_of(bucket: Bucket) -> tuple[str, str] | None:
    if bucket.access_key is None or bucket.secret_key is None:
        return None
    return reveal(bucket.access_key), reveal(bucket.secret_key)


@lru_cache(maxsize=32)
def _client(bucket: Bucket, keys: tuple[str, str] | None) -> "S3Store":
    return bucket.connect(keys)


def read_object(uri: str, bucket: Bucket) -> bytes:
    """Raises `ConnectionError` if the store is at fault: away, without the bucket, or refusing our keys."""
    from obstore.exceptions import BaseError

    failed_at, fault = _failures.get(bucket, (-_LEFT_ALONE_S, ""))
    if time.monotonic() < failed_at + _LEFT_ALONE_S:
        raise ConnectionError(fault)
    try:
        found = _client(bucket, keys_of(bucket)).get(split_s3(uri)[1])
        if found.meta["size"] <= MAX_FILE_BYTES:
            return bytes(found.bytes())
    except (BaseError, OSError, ValueError) as error:
        fault = s3_fault(error)
        if fault == "NoSuchKey":
            raise IncompletePicture("the object is not there") from None
        if fault.startswith(("KeyTooLong", "InvalidObjectState", "InvalidURI", "XMinioInvalidObjectName")):
            raise PictureError(f"the object cannot be read: {fault}") from None
        _failures[bucket] = time.monotonic(), fault
        raise ConnectionError(fault) from None
    raise PictureError(f"the object is larger than the limit of {MAX_FILE_BYTES // 2**20} MiB")
