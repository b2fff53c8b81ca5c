"""`GET /api/frames/{id}/picture`."""

from typing import Annotated

from fastapi import APIRouter, HTTPException, Query
from pydantic import Field

from ...infra import runs
from ...infra.alarms import frames
from ...infra.alarms.queries import NotThere
from ...infra.crops import crop_jpeg
from ...infra.frame_store import StoreAway, read_frame
from ...infra.pictures import PictureError, decode
from ..access import Viewer
from ..context import AppContext
from .asking import Asked, Id
from .files import Jpeg

router = APIRouter(prefix="/api", tags=["frames"])

_LONGEST_JPEG_PX = 65_500


class WantedView(Asked):
    long_side_px: int = Field(default=_LONGEST_JPEG_PX, ge=16, le=_LONGEST_JPEG_PX)
    """A larger picture is shrunk to this."""
    box: str | None = Field(default=None, pattern=r"^[0-9]{1,5}(,[0-9]{1,5}){3}$")
    """`x1,y1,x2,y2` in the frame's pixels, for a small close-up of that."""


@router.get("/frames/{frame_id}/picture", response_class=Jpeg)
def frame_picture(
    frame_id: Id, context: AppContext, _: Viewer, wanted: Annotated[WantedView, Query()]
) -> Jpeg:
    """Upright and in 8 bits, as the detectors saw it, for as long as its file is kept."""
    with context.engine.begin() as db:
        if (frame := frames.frame(db, frame_id)) is None:
            raise NotThere(f"there is no frame {frame_id}")
        roots = context.configs.get(db, runs.about(db, frame.run_id).config_id).frame_roots
    try:
        data = read_frame(frame.uri, roots, frame.sha256)
        pixels = decode(data, None if wanted.box else wanted.long_side_px).pixels
    except (PictureError, StoreAway):
        raise NotThere(f"the file of frame {frame_id} is gone or cannot be read") from None
    if not wanted.box:
        return Jpeg.within(pixels, wanted.long_side_px)
    x1, y1, x2, y2 = map(int, wanted.box.split(","))
    x2, y2 = min(x2, pixels.shape[1]), min(y2, len(pixels))
    if x1 >= x2 or y1 >= y2 or max(x2 - x1, y2 - y1) > 4096:
        raise HTTPException(422, "the box must lie in the picture, and be 1 to 4096 px a side")
    return Jpeg.kept(crop_jpeg(pixels, (x1, y1, x2, y2)))
