"""What `lineside.models` gives for one picture. Those of clips and fasteners are in `trackbed`."""

from pydantic import computed_field

from .clearance import Placement
from .posts import Post
from .rails import Obstacle, RailLines
from .record import Record
from .trackbed import Landmark


class PostSearch(Record):
    posts: tuple[Post, ...]
    unseen: str | None
    """Why the picture could not be inspected, if it could not."""


class PlacedObstacle(Placement, Obstacle):
    @computed_field
    @property
    def intrudes(self) -> bool:
        return super().intrudes


class TrackSearch(RailLines):
    obstacles: tuple[PlacedObstacle, ...]
    unseen: str | None
    """Why finding no obstacle does not mean that the track is clear."""


class LandmarkSearch(Record):
    landmarks: tuple[Landmark, ...]
