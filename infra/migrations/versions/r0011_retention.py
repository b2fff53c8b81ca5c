"""What retention keeps track of."""

import sqlalchemy as sa
from alembic import op
from sqlalchemy.dialects.postgresql import INT8MULTIRANGE

revision = "0011"
down_revision = "0010"


def _flag(name: str) -> sa.Column:
    return sa.Column(name, sa.Boolean(), server_default="false", nullable=False)


def _counter(name: str) -> sa.Column:
    return sa.Column(name, sa.BigInteger(), server_default="0", nullable=False)


def _owner(name: str, target: str, *, primary_key: bool = False) -> sa.Column:
    key = sa.ForeignKey(target, ondelete="CASCADE")
    return sa.Column(name, sa.BigInteger(), key, nullable=False, primary_key=primary_key)


def upgrade() -> None:
    _pictures()
    op.add_column("runs", sa.Column("rested_s", sa.Double()))
    op.add_column("runs", _flag("sealed"))
    op.add_column("runs", _flag("thinned"))
    op.create_index(
        "runs_resting", "runs", ["rested_s"], postgresql_where="state = 'finished' AND NOT sealed"
    )
    op.add_column("checkpoints", _flag("settled"))
    op.add_column("marks", _flag("settled"))
    op.create_index("marks_of_frame", "marks", [sa.text("((body #>> '{at,2}'::text[])::bigint)")])
    op.create_index("alarms_of_frame", "alarms", [sa.text("((anchor #>> '{at,2}'::text[])::bigint)")])
    op.create_table(
        "milestones",
        sa.Column("age_s", sa.Double(), primary_key=True),
        sa.Column("made_at", sa.DateTime(timezone=True), server_default=sa.func.now(), nullable=False),
        _flag("lasting"),
        *map(_counter, ("frame_id", "refusal_id", "alarm_id", "sequence")),
    )
    op.create_table(
        "expired_frames",
        _owner("part_id", "parts.id", primary_key=True),
        sa.Column("boot", sa.Text(), primary_key=True),
        sa.Column("last_seq", sa.BigInteger(), primary_key=True),
        sa.Column("last_at", sa.DateTime(timezone=True), primary_key=True),
        sa.Column("first_at", sa.DateTime(timezone=True), nullable=False),
        sa.Column("seqs", INT8MULTIRANGE(), nullable=False),
    )
    op.create_table(
        "stops",
        sa.Column("scope", sa.Text(), primary_key=True),
        sa.Column("camera", sa.Text(), primary_key=True),
        sa.Column("reason", sa.Text(), nullable=False),
        sa.Column("renewed_at", sa.DateTime(timezone=True), server_default=sa.func.now(), nullable=False),
    )


def _pictures() -> None:
    op.create_table(
        "places",
        sa.Column("id", sa.BigInteger(), sa.Identity(), primary_key=True),
        sa.Column("name", sa.Text(), nullable=False),
        _counter("noted_id"),
        sa.Column("free_bytes", sa.BigInteger()),
        sa.Column("problem", sa.Text()),
        sa.UniqueConstraint("name", name="places_name"),
    )
    op.create_table(
        "files",
        _owner("place_id", "places.id", primary_key=True),
        sa.Column("frame_id", sa.BigInteger(), primary_key=True),
        *(sa.Column(name, sa.Text(), nullable=False) for name in ("camera", "name", "stamp")),
        _counter("bytes"),
        _flag("held"),
    )
    op.create_index("files_by_name", "files", ["name"], postgresql_using="hash")
    op.create_index("files_of_camera", "files", ["place_id", "camera", "held", "frame_id"])
    op.create_table(
        "holdings",
        _owner("place_id", "places.id", primary_key=True),
        sa.Column("camera", sa.Text(), primary_key=True),
        *map(_counter, ("files", "bytes", "held_bytes")),
    )
