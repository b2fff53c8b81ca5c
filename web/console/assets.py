"""The console's styles and scripts. It shares the report's, for the charts."""

from pathlib import Path

from fastapi import APIRouter, HTTPException, Request, Response

from ...infra.tokens import digest

router = APIRouter()

_HERE = Path(__file__).parent
_TYPES = {".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}
_FILES = {file.name: file for file in (*(_HERE / "static").iterdir(), _HERE.parent / "report" / "report.css")}


@router.get("/static/{name}")
def asset(name: str, request: Request) -> Response:
    if (file := _FILES.get(name)) is None or file.suffix not in _TYPES:
        raise HTTPException(404)
    content = file.read_text("utf-8")
    headers = {"ETag": f'"{digest(content)[:16]}"', "Cache-Control": "no-cache"}
    if request.headers.get("If-None-Match") == headers["ETag"]:
        return Response(status_code=304, headers=headers)
    return Response(content, media_type=_TYPES[file.suffix], headers=headers)
