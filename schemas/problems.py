"""Validation errors in words that a user can act on."""

from pydantic import ValidationError

_PLAINER = {"extra_forbidden": "unknown key", "tuple_type": "must be a list, in square brackets"}


def explain(error: ValidationError) -> str:
    """Each field's name and fault. Values are left out, since one may be a secret."""
    faults: list[str] = []
    for detail in error.errors()[:10]:
        where = ".".join(str(step) for step in detail["loc"])
        what = _PLAINER.get(detail["type"], detail["msg"]).removeprefix("Value error, ")
        faults.append(f"{where}: {what}" if where else what)
    return "; ".join(faults)
