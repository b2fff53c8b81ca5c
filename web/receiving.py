"""Taking what a gateway has posted into the ledger: the pictures first, and then the commit."""

import hashlib
import logging
from collections.abc import Mapping, Sequence
from typing import NamedTuple
from uuid import uuid4

from fastapi import HTTPException
from pydantic import JsonValue
from pydantic_core import to_json
from sqlalchemy import Connection

from ..infra import streams
from ..infra.configs import shared_config_id
from ..infra.ledger.intake import Refusal, record_refusals
from ..infra.ledger.messages import BadMessage, Parsed, parse, refused
from ..infra.retention import stops
from ..infra.tokens import closed_to
from ..infra.uploads import upload_store
from ..schemas.access import Caller
from ..schemas.frames import MAX_UPLOAD_BYTES, RETRY_AFTER_S, EndMessage, FrameMessage, Receipt
from ..schemas.stores import Store, picture_name
from .context import Context

log = logging.getLogger(__name__)

NOT_YOURS = "the token is not for this camera"
OTHERS_RUN = (
    "the run is of other cameras, and closed to new ones; use a token that covers them, or another run"
)


class Parcel(NamedTuple):
    fields: JsonValue
    picture: bytes | None


def receive(context: Context, caller: Caller, parcels: Sequence[Parcel]) -> list[Receipt]:
    messages = [_checked(caller, parcel) for parcel in parcels]
    frames = {index: message for index, message in enumerate(messages) if isinstance(message, FrameMessage)}
    with context.engine.begin() as db:
        for index, reason in _admit(context, db, frames, parcels).items():
            messages[index] = refused(frames.pop(index), reason)
        config = context.configs.get(db, shared_config_id(db))

    # Each copy has a name of its own, so that discarding one can never take an accepted frame's picture.
    pictures = {index: picture for index in frames if (picture := parcels[index].picture)}
    names = {index: picture_name(frames[index], uuid4().hex[:16], pictures[index]) for index in pictures}
    store: Store | None = None
    try:
        if names:
            store = upload_store(context.settings, config)
            store.put({names[index]: picture for index, picture in pictures.items()})
            for index, name in names.items():
                messages[index] = frames[index].model_copy(update={"uri": store.uri(name)})
    except OSError as error:
        log.warning("Uploaded pictures cannot be stored: %s", error)
        if store:
            store.discard(names.values())
        raise HTTPException(503, "the server cannot store pictures", headers={"Retry-After": "5"}) from None

    receipts = _commit(context, caller, parcels, messages, uploaded=set(names))
    if store:
        store.discard(name for i, name in names.items() if receipts[i].status in ("duplicate", "refused"))
    return receipts


def _admit(
    context: Context, db: Connection, frames: Mapping[int, FrameMessage], parcels: Sequence[Parcel]
) -> dict[int, str]:
    """Raises if the whole request must wait. Returns why single frames must, so that the others need not."""
    uploading = {index: frame.camera for index, frame in frames.items() if parcels[index].picture}
    no_room = stops.of_uploads(db, set(uploading.values())) if uploading else {}
    if "" in no_room:
        raise HTTPException(503, no_room[""], headers={"Retry-After": "5"})
    limit_s = context.settings.max_backlog_s
    if context.intake.must_wait(db, list(frames.values()), limit_s, no_room):
        reason = next(iter(no_room.values()), f"frames have been waiting for over {limit_s:g} s")
        raise HTTPException(429, reason, headers={"Retry-After": str(RETRY_AFTER_S)})
    slowed = {index: no_room[camera] for index, camera in uploading.items() if camera in no_room}
    return slowed if len(slowed) < len(frames) else {}


def _checked(caller: Caller, parcel: Parcel) -> Parsed:
    fields, picture = parcel
    message = parse(
        to_json(fields | {"uri": ""} if picture is not None and isinstance(fields, dict) else fields)
    )
    if message.camera is not None and not caller.may_send_for(message.camera):
        return refused(message, NOT_YOURS)
    if picture is None or not isinstance(message, FrameMessage):
        return message
    if not 0 < len(picture) <= MAX_UPLOAD_BYTES:
        return refused(message, f"the picture is empty, or larger than {MAX_UPLOAD_BYTES // 2**20} MiB")
    sha256 = hashlib.sha256(picture).hexdigest()
    if message.sha256 not in (None, sha256):
        return refused(message, "the picture does not match its sha256")
    return message.model_copy(update={"sha256": sha256})


def _commit(
    context: Context,
    caller: Caller,
    parcels: Sequence[Parcel],
    messages: Sequence[Parsed],
    uploaded: set[int],
) -> list[Receipt]:
    with context.engine.begin() as db:
        closed = closed_to(db, caller, (each.run for each in messages if not isinstance(each, BadMessage)))
        messages = [
            refused(each, OTHERS_RUN) if each.run in closed and not isinstance(each, BadMessage) else each
            for each in messages
        ]
        receipts = context.intake.accept(db, messages, uploaded)
        if refusals := [
            Refusal(
                entry=f"http-{uuid4().hex}",
                camera=message.camera,
                raw=to_json(parcel.fields),
                reason=receipt.reason or "",
            )
            for parcel, message, receipt in zip(parcels, messages, receipts, strict=True)
            if receipt.status == "refused"
        ]:
            record_refusals(db, refusals)
    streams.ring(context.redis, "dispatcher")
    if any(isinstance(message, EndMessage) for message in messages):
        streams.ring(context.redis, "sweeper")
    return receipts
