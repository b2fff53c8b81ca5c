"""The base of every type here."""

from pydantic import BaseModel, ConfigDict


class Record(BaseModel):
    """Frozen, with no unknown fields and no NaN, which PostgreSQL's jsonb would refuse.

    An error quotes no input, since a traceback must not show a password.
    """

    model_config = ConfigDict(
        frozen=True,
        extra="forbid",
        allow_inf_nan=False,
        use_attribute_docstrings=True,
        hide_input_in_errors=True,
    )
