"""`POST /api/frames`: making out what a request holds, and answering it."""

from fastapi import APIRouter, HTTPException, Request, Response
from fastapi.concurrency import run_in_threadpool
from pydantic import JsonValue
from pydantic_core import from_json, to_json
from starlette.datastructures import UploadFile
from starlette.requests import ClientDisconnect

from ...schemas.frames import MAX_BATCH, MAX_BATCH_BYTES, MAX_UPLOAD_BYTES, Receipt
from ..access import Gateway
from ..context import AppContext
from ..receiving import NOT_YOURS, OTHERS_RUN, Parcel, receive

router = APIRouter(prefix="/api", tags=["frames"])

_STATUS = {"accepted": 200, "duplicate": 200, "clash": 409, "refused": 422}
_BODIES = {
    "application/json": {"schema": {"description": "A message, or a list of them."}},
    "image/*": {"schema": {"description": "The picture. The message's fields are in the query."}},
    "multipart/form-data": {"schema": {"description": "`json`, and a `picture` for each frame with no uri."}},
}


@router.post(
    "/frames",
    response_model=Receipt | list[Receipt],
    max_body_size=MAX_UPLOAD_BYTES + 2 * MAX_BATCH_BYTES,
    openapi_extra={"requestBody": {"required": True, "content": _BODIES}},
    responses={
        429: {"description": "Too fast, or the server is behind. Send it again after `Retry-After` seconds."}
    },
)
async def add_frames(request: Request, context: AppContext, caller: Gateway) -> Response:
    """The receipt comes after the frame, and its picture if one was sent, are safe on disk."""
    context.rates.admit(caller.name)
    context.rates.count(caller.name, 1)  # Even if it cannot be made out.
    try:
        content, pictures = await _contents(request)
    except ClientDisconnect:
        return Response(status_code=400)
    messages: list[JsonValue] = content if isinstance(content, list) else [content]
    if len(messages) > MAX_BATCH:
        raise HTTPException(413, f"a request may hold {MAX_BATCH} messages")
    context.rates.count(caller.name, max(0, len(messages) - 1))
    receipts = await run_in_threadpool(receive, context, caller, _paired(messages, pictures))
    if isinstance(content, list):
        return Response(to_json(receipts), media_type="application/json")
    status = 403 if receipts[0].reason in (NOT_YOURS, OTHERS_RUN) else _STATUS[receipts[0].status]
    return Response(to_json(receipts[0]), status, media_type="application/json")


async def _contents(request: Request) -> tuple[JsonValue, list[bytes]]:
    kind = request.headers.get("Content-Type", "").partition(";")[0].strip().lower()
    if kind == "multipart/form-data":
        async with request.form(max_files=MAX_BATCH + 1, max_fields=1, max_part_size=MAX_BATCH_BYTES) as form:
            fields, pictures = form.get("json"), form.getlist("picture")
            files = [picture for picture in pictures if isinstance(picture, UploadFile)]
            if fields is None or len(files) < len(pictures):
                raise HTTPException(400, "the form needs a field json, and each picture as a file")
            raw = fields.encode() if isinstance(fields, str) else await fields.read(MAX_BATCH_BYTES + 1)
            return _json(raw), [await file.read() for file in files]
    if kind.startswith("image/") or request.query_params:
        fields = dict[str, JsonValue](request.query_params)
        return fields, [] if "end" in fields else [await _body(request, MAX_UPLOAD_BYTES)]
    return _json(await _body(request, MAX_BATCH_BYTES)), []


async def _body(request: Request, limit: int) -> bytes:
    """One that is too long is refused on its headers, or else as soon as it shows."""
    body = bytearray()
    if int(request.headers.get("Content-Length", 0)) <= limit:
        async for chunk in request.stream():
            body += chunk
            if len(body) > limit:
                break
        else:
            return bytes(body)
    raise HTTPException(413, f"the body is larger than the limit of {limit // 2**20} MiB")


def _json(raw: bytes) -> JsonValue:
    if len(raw) > MAX_BATCH_BYTES:
        raise HTTPException(413, f"the JSON is larger than the limit of {MAX_BATCH_BYTES // 2**20} MiB")
    try:
        return from_json(raw)
    except ValueError as error:
        hint = "A picture needs its fields in the query, such as ?camera=…"
        raise HTTPException(400, f"the message is not JSON: {error}. {hint}") from None


def _paired(messages: list[JsonValue], pictures: list[bytes]) -> list[Parcel]:
    """Pictures go, in their order, to the frames that have no `uri`."""
    takers = [i for i, m in enumerate(messages) if isinstance(m, dict) and not {"uri", "end"} & m.keys()]
    if pictures and len(pictures) != len(takers):
        raise HTTPException(400, f"there are {len(pictures)} pictures for {len(takers)} frames with no uri")
    picture_of = dict(zip(takers, pictures, strict=False))
    return [Parcel(message, picture_of.get(index)) for index, message in enumerate(messages)]
