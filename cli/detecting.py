"""The work behind `lineside detect`."""

import json
import os
import sys
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from ..infra.frame_store import read_frame
from ..infra.pictures import PictureError, decode, list_pictures
from ..models.posts.predictor import PostPredictor
from ..schemas.devices import Device
from ..schemas.pictures import Picture
from ..schemas.posts import Post
from .drawing import draw_posts, save_drawn

_DECODED_AHEAD = 4


class DetectError(Exception):
    """The command cannot run as it was given."""


def detect_posts(paths: Sequence[Path], as_json: bool, draw: Path | None, device: Device) -> int:
    """Prints a line for each picture, and returns how many could not be read."""
    files = [file for path in paths for file in (list_pictures(path) if path.is_dir() else [path])]
    if not files:
        raise DetectError(f"there are no pictures in {', '.join(map(str, paths))}.")
    names = _drawn_names(files, draw) if draw else {}
    predictor, failed = PostPredictor.load(device), 0
    for file, opened in _opened(files):
        try:
            if isinstance(opened, Exception):
                raise opened
            data, small = opened
            (search,) = predictor.detect([small])
            whole = decode(data) if search.candidates or draw else small
        except PictureError as error:
            failed += 1
            print(f"{file}: {error}", file=sys.stderr)
            if as_json:
                print(json.dumps({"file": str(file), "posts": [], "error": str(error)}))
            continue
        posts = predictor.read(whole, search.candidates)
        if as_json:
            print(
                json.dumps(
                    {"file": str(file), "posts": [p.model_dump() for p in posts], "unseen": search.unseen}
                )
            )
        else:
            print(f"{file}: {f'unseen ({search.unseen})' if search.unseen else _in_words(posts)}")
        if draw:
            save_drawn(draw_posts(whole.pixels, posts), draw, names[file])
    return failed


def _in_words(posts: Sequence[Post]) -> str:
    return ", ".join(f"{post.kind} {post.text} ({post.score:.0%})" for post in posts) or "no signs"


def _drawn_names(files: Sequence[Path], draw: Path) -> dict[Path, str]:
    """Each copy keeps its path below the pictures' common folder, so that equal names stay apart."""
    common = Path(os.path.commonpath([file.parent.resolve() for file in files]))
    names = {file: str(file.parent.resolve().relative_to(common) / file.name) for file in files}
    if {file.resolve() for file in files} & {(draw / name).resolve() for name in names.values()}:
        raise DetectError(f"--draw {draw} would write over the pictures. Choose another folder.")
    return names


def _open(file: Path) -> tuple[bytes, Picture] | PictureError:
    try:
        data = read_frame(file.absolute().as_uri(), [Path("/")], sha256=None)
        return data, decode(data, PostPredictor.LONG_SIDE_PX)
    except PictureError as error:
        return error


def _opened(files: Sequence[Path]) -> Iterator[tuple[Path, tuple[bytes, Picture] | PictureError]]:
    """Decodes on another core while the networks run."""
    with ThreadPoolExecutor(1) as pool:
        waiting = [pool.submit(_open, file) for file in files[:_DECODED_AHEAD]]
        for index, file in enumerate(files, _DECODED_AHEAD):
            waiting += [pool.submit(_open, later) for later in files[index : index + 1]]
            yield file, waiting.pop(0).result()
