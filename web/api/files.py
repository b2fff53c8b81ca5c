"""Answers that are files."""

from typing import Literal
from urllib.parse import quote

import cv2
from fastapi import Response

from ...schemas.pictures import Pixels

Format = Literal["csv", "xlsx", "geojson"]
MEDIA_TYPES = {
    "csv": "text/csv",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
    "geojson": "application/geo+json",
    "html": "text/html",
}


class Jpeg(Response):
    media_type = "image/jpeg"

    @classmethod
    def kept(cls, jpeg: bytes) -> "Jpeg":
        """A browser may keep it for a while."""
        return cls(jpeg, headers={"Cache-Control": "private, max-age=300"})

    @classmethod
    def within(cls, pixels: Pixels, long_side_px: int) -> "Jpeg":
        scale = min(1, long_side_px / max(pixels.shape[:2]))
        size_wh = max(1, round(pixels.shape[1] * scale)), max(1, round(len(pixels) * scale))
        shown = cv2.resize(pixels, size_wh, interpolation=cv2.INTER_AREA)
        return cls.kept(cv2.imencode(".jpg", shown, [cv2.IMWRITE_JPEG_QUALITY, 85])[1].tobytes())


class Download(Response):
    """A browser saves it, and never shows it as one of the console's pages."""

    media_type = "application/octet-stream"

    @classmethod
    def of(cls, content: bytes, stem: str, ending: str) -> "Download":
        saved_as = f"attachment; filename*=UTF-8''{quote(stem, safe='')}.{ending}"
        return cls(content, media_type=MEDIA_TYPES[ending], headers={"Content-Disposition": saved_as})
