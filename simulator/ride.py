"""The pictures of a simulated drive."""

from collections.abc import Iterator, Sequence

import numpy as np

from ..schemas.pictures import Pixels
from . import routes
from .chance import pick
from .drives import Drive
from .intruders import Intruder
from .optics import Optics, relit
from .scenery import Scenery
from .signs.kilometres import kilometre_sign
from .signs.lettering import Typeface
from .signs.lookalikes import gradient_sign, other_sign
from .signs.placing import Look, place
from .signs.plates import Sign
from .tunnel import Tunnel

IN_SERVICE = 0.5
"""The harshness at which posts fade, flake, soil and glare, but keep all their strokes."""
_GOOD_CAMERA = Optics(
    blur_px=0.6, shake_px=0, haze=0, noise=2, sharpening=0, quality=90, smoothed=False, grey=False
)


class Ride:
    """Each sign is painted once, so it looks the same from frame to frame."""

    def __init__(
        self,
        drive: Drive,
        seed: int,
        night: bool,
        optics: Optics,
        harshness: float,
        typefaces: Sequence[Typeface] = (Typeface(),),
    ) -> None:
        self._drive, self._seed, self._night, self._optics, self._typefaces = (
            drive,
            seed,
            night,
            optics,
            typefaces,
        )
        self._harshness = harshness
        self._painted: dict[routes.Sign, tuple[Sign, Look]] = {}

    def _paint(self, sign: routes.Sign) -> tuple[Sign, Look]:
        rng = np.random.default_rng([self._seed, 3, round(sign.distance_m * 1000)])
        typeface = pick(rng, self._typefaces)
        if sign.kind == "km":
            painted = kilometre_sign(self._drive.route.style, sign.text, typeface, rng, self._harshness)
        else:
            painted = (gradient_sign if sign.kind == "gradient" else other_sign)(typeface, rng)
        return painted, Look.random(rng, self._night, self._harshness)

    def picture(self, frame: int, background: Pixels, origin_xy: tuple[int, int] = (0, 0)) -> Pixels:
        """Draws on `background`, which may be just the part of the frame that starts at `origin_xy`."""
        views = self._drive.views(frame)
        self._painted = {view.sign: self._painted.get(view.sign) or self._paint(view.sign) for view in views}
        for view in views:
            x1, y1, x2, y2 = view.box
            centre = (x1 + x2) / 2 - origin_xy[0], (y1 + y2) / 2 - origin_xy[1]
            place(background, *self._painted[view.sign], centre, x2 - x1, self._optics.blur_px)
        return self._optics.record(background, np.random.default_rng([self._seed, 4, frame]))


def render_ride(
    drive: Drive, seed: int, night: bool = False, intruders: Sequence[Intruder] = ()
) -> Iterator[Pixels]:
    """Whole frames through drawn scenery, at the size of the drive's camera."""
    camera, ride = drive.camera, Ride(drive, seed, night, _GOOD_CAMERA, IN_SERVICE)
    scenery = Scenery(
        np.random.default_rng(seed), camera.size_wh, camera.focal_px, camera.height_m, camera.vanishing_xy
    )
    tunnel = drive.route.tunnel_m and Tunnel(camera, drive.route.tunnel_m)
    for frame, distance_m in enumerate(drive.distance_m.tolist()):
        background = scenery.view(distance_m)
        if tunnel:
            tunnel.draw(background, distance_m)
        for intruder in sorted(intruders, key=lambda each: -each.distance_m):
            intruder.draw(background, drive, frame)
        yield ride.picture(
            frame, relit(background, np.random.default_rng(seed), night) if night else background
        )
