"""Who may do what over HTTP."""

import unicodedata
from typing import Annotated, Literal, Self

from pydantic import AwareDatetime, StringConstraints, model_validator

from .frames import Name
from .record import Record

Role = Literal["gateway", "redis-gateway", "viewer", "reviewer"]


class Caller(Record):
    name: Name
    """What its actions are recorded under."""
    role: Role
    """A gateway sends frames and reads nothing. A viewer reads. A reviewer reads and acts.

    A `redis-gateway` is a user of Redis, and can do nothing over HTTP.
    """
    cameras: tuple[Name, ...] = ()
    """Those that a gateway may send for. A name that ends in `*` stands for all that begin so."""

    @model_validator(mode="after")
    def _only_gateways_have_cameras(self) -> Self:
        if self.role.endswith("gateway") != bool(self.cameras):
            raise ValueError("a gateway needs at least one camera, and no other role takes any")
        return self

    def may_send_for(self, camera: str) -> bool:
        return any(camera.startswith(own[:-1]) if own[-1] == "*" else camera == own for own in self.cameras)


class Token(Caller):
    """All that is known of a token. The secret is not."""

    created_at: AwareDatetime
    revoked_at: AwareDatetime | None


UserRole = Literal["viewer", "reviewer"]
Password = Annotated[str, StringConstraints(max_length=200)]
SHORTEST_PASSWORD = 12


class User(Record):
    name: Name
    role: UserRole
    has_password: bool
    """False until the user has followed an invitation."""
    created_at: AwareDatetime


def folded(name: str) -> str:
    """The form in which two people's names count as the same."""
    return unicodedata.normalize("NFKC", name).strip().casefold()
