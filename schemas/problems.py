"""Validation errors in words that a user can act on."""

from collections.abc import Sequence

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from .frames import PRINTABLE

_PLAINER = {"extra_forbidden": "unknown key", "tuple_type": "must be a list, in square brackets"}


def explain(error: ValidationError | Sequence[ErrorDetails]) -> str:
    """Each field's name and fault. Values are left out, since one may be a secret."""
    faults: list[str] = []
    for detail in (error.errors() if isinstance(error, ValidationError) else error)[:10]:
        where = ".".join(str(step) for step in detail["loc"])
        what = _PLAINER.get(detail["type"], detail["msg"]).removeprefix("Value error, ")
        if detail.get("ctx", {}).get("pattern") == PRINTABLE:
            what = "String should have no control character, such as a tab or a line break"
        faults.append(f"{where}: {what}" if where else what)
    return "; ".join(faults)
