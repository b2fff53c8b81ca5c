"""Answers that are files."""

from typing import Literal
from urllib.parse import quote

from fastapi import Response

Format = Literal["csv", "xlsx", "geojson"]
MEDIA_TYPES = {
    "csv": "text/csv",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
    "geojson": "application/geo+json",
    "html": "text/html",
}


class Jpeg(Response):
    media_type = "image/jpeg"


class Download(Response):
    """A browser saves it, and never shows it as one of the console's pages."""

    media_type = "application/octet-stream"

    @classmethod
    def of(cls, content: bytes, stem: str, ending: str) -> "Download":
        saved_as = f"attachment; filename*=UTF-8''{quote(stem, safe='')}.{ending}"
        return cls(content, media_type=MEDIA_TYPES[ending], headers={"Content-Disposition": saved_as})
