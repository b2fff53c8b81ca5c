"""An evaluation as one page that needs no network and no script."""

from collections.abc import Iterator, Sequence
from pathlib import Path

import cv2
import numpy as np

from ...infra.drawing import draw_box, draw_line
from ...infra.pictures import PictureError, decode
from ...schemas.pictures import Pixels
from ...training.evaluation.marking import NOTHING, Mistake
from ...training.evaluation.results import Evaluation
from ...training.labels.sets import Labelled
from ...web.report.page import environment

_MOST_PICTURES = 24
_SHOWN_WH = np.array([480, 360])
_AROUND, _LEAST_PX = 2.2, 160
"""How much is shown round a box, in its own size, and the least width of that."""
_LABELLED_BGR, _REPORTED_BGR = (255, 200, 40), (30, 120, 255)


def render_page(evaluation: Evaluation, pictures: Sequence[Labelled], data: str) -> str:
    confusion = evaluation.confusion
    called = {name for row in confusion.values() for name in row}
    order = sorted({*confusion, *called}, key=lambda name: (name == NOTHING, name))
    return (
        environment(Path(__file__).parent)
        .get_template("evaluation.html")
        .render(
            evaluation=evaluation,
            data=data,
            lines=sorted({line for curve in evaluation.curves.values() for line in curve.lines}),
            truths=[name for name in order if name in confusion],
            calls=[name for name in order if name in called or name in confusion],
            shown=list(_worst(evaluation.mistakes, pictures)),
        )
    )


def _worst(mistakes: Sequence[Mistake], pictures: Sequence[Labelled]) -> Iterator[tuple[Mistake, str, bytes]]:
    """The worst one of each picture, with the file's name. Only these pictures are read again."""
    by_file = {str(picture.path): picture for picture in pictures}
    worst: dict[str, Mistake] = {}
    for mistake in mistakes:
        worst.setdefault(mistake.file, mistake)
    for file, mistake in list(worst.items())[:_MOST_PICTURES]:
        try:
            pixels = decode(by_file[file].data()).pixels
        except (OSError, PictureError):
            continue  # It has gone since, and the figures still stand.
        yield mistake, Path(file).name, _drawn(pixels, mistake)


def _drawn(pixels: Pixels, mistake: Mistake) -> bytes:
    boxes, lines = (
        (mistake.labelled_box, mistake.reported_box),
        (mistake.labelled_line, mistake.reported_line),
    )
    corners = np.concatenate([np.reshape(each or (), (-1, 2)) for each in (*boxes, *lines)])
    low, high, size = corners.min(axis=0), corners.max(axis=0), np.array(pixels.shape[1::-1])
    zoom = max(*((high - low) * (_AROUND if any(boxes) else 1.1) / _SHOWN_WH), _LEAST_PX / _SHOWN_WH[0])
    span = np.minimum(zoom * _SHOWN_WH, size).astype(int)
    start = np.clip((low + high - span) / 2, 0, size - span).astype(int)
    (left, top), (right, bottom), scale = start, start + span, min(_SHOWN_WH / span)
    shown_wh = np.maximum(1, np.rint(span * scale)).astype(int).tolist()
    method = cv2.INTER_AREA if scale < 1 else cv2.INTER_CUBIC
    shown = np.asarray(cv2.resize(pixels[top:bottom, left:right], shown_wh, interpolation=method), np.uint8)
    for box, line, colour in zip(boxes, lines, (_LABELLED_BGR, _REPORTED_BGR), strict=True):
        draw_line(shown, ((np.reshape(line, (-1, 2)) - start) * scale).tolist(), colour)
        if box:
            # The two are a little apart, so that both show where they agree.
            inset = np.array([3, 3, -3, -3]) * (colour == _LABELLED_BGR)
            draw_box(shown, tuple((np.subtract(box, np.tile(start, 2)) * scale + inset).tolist()), "", colour)
    return cv2.imencode(".jpg", shown, [cv2.IMWRITE_JPEG_QUALITY, 85])[1].tobytes()
