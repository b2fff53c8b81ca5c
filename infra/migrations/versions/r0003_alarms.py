"""Alarms with their evidence, pictures and history; possessions; measurements of every frame."""

import sqlalchemy as sa
from alembic import op
from sqlalchemy.dialects.postgresql import ARRAY, JSONB

revision = "0003"
down_revision = "0002"

_MOMENT = sa.DateTime(timezone=True)


def _key() -> sa.Column[int]:
    return sa.Column("id", sa.BigInteger(), sa.Identity(), primary_key=True)


def _of(name: str, table: str, *, primary_key: bool = False, nullable: bool = False) -> sa.Column[int]:
    owner = sa.ForeignKey(f"{table}.id", ondelete="CASCADE")
    return sa.Column(name, sa.BigInteger(), owner, primary_key=primary_key, nullable=nullable)


def _words(*names: str, nullable: bool = False) -> list[sa.Column[str]]:
    return [sa.Column(name, sa.Text(), nullable=nullable) for name in names]


def _numbers(*names: str, nullable: bool = False) -> list[sa.Column[float]]:
    return [sa.Column(name, sa.Double(), nullable=nullable) for name in names]


def upgrade() -> None:
    _ledger()
    _evidence()
    _alarms()


def _ledger() -> None:
    op.add_column("runs", sa.Column("simulated", sa.Boolean(), server_default="false", nullable=False))
    op.add_column("observations", sa.Column("camera", sa.Text()))
    op.add_column("observations", sa.Column("measured", JSONB()))
    measured = sa.text("measured IS NOT NULL")
    op.create_index(
        "observations_measured", "observations", ["camera", "captured_at"], postgresql_where=measured
    )
    op.create_index("parts_of_camera", "parts", ["camera", "id"])
    op.create_table(
        "deferred",
        _key(),
        _of("run_id", "runs"),
        sa.Column("part_id", sa.BigInteger(), nullable=False),
        sa.Column("stages", ARRAY(sa.Text()), nullable=False),
        sa.Column("frame_ids", ARRAY(sa.BigInteger()), nullable=False),
        sa.Column("since", _MOMENT, server_default=sa.func.now(), nullable=False),
    )


def _evidence() -> None:
    op.create_table(
        "watches",
        _key(),
        *_words("camera"),
        _of("run_id", "runs", nullable=True),
        sa.UniqueConstraint("camera", "run_id", name="watches_identity", postgresql_nulls_not_distinct=True),
    )
    op.create_table(
        "checkpoints",
        _of("watch_id", "watches", primary_key=True),
        sa.Column("time_s", sa.Double(), primary_key=True),
        sa.Column("seq", sa.BigInteger(), primary_key=True, autoincrement=False),
        sa.Column("memory", JSONB(), nullable=False),
    )
    op.create_table(
        "marks",
        _key(),
        _of("watch_id", "watches"),
        *_numbers("made_s", "quality", "time_s"),
        sa.Column("made_seq", sa.BigInteger(), nullable=False),
        sa.Column("rank", sa.BigInteger(), nullable=False),
        *_words("thing"),
        sa.Column("body", JSONB(), nullable=False),
    )
    op.create_index("marks_as_made", "marks", ["watch_id", "made_s", "made_seq"])
    op.create_index("marks_by_time", "marks", ["watch_id", "thing", "rank", "time_s"])
    op.create_index(
        "marks_by_quality", "marks", ["watch_id", "thing", "rank", "quality", sa.text("time_s DESC")]
    )


def _alarms() -> None:
    op.create_table(
        "alarms",
        _key(),
        sa.Column("revision", sa.BigInteger(), server_default="0", nullable=False),
        sa.Column("announced", sa.Boolean(), server_default="false", nullable=False),
        _of("watch_id", "watches", nullable=True),
        _of("run_id", "runs"),
        *_words("camera", "kind", "cause", "message", "severity"),
        sa.Column("state", sa.Text(), server_default="active", nullable=False),
        *_words("thing", "resolution", "acknowledged_by", "verdict", "line", "track", nullable=True),
        *(sa.Column(name, sa.BigInteger()) for name in ("merged_into", "shelved_by", "stretch")),
        *_numbers("chainage_m", "uncertainty_m", "distance_m", nullable=True),
        sa.Column("anchor", JSONB()),
        sa.Column("acknowledged_at", _MOMENT),
        sa.Column("first_seen_at", _MOMENT, nullable=False),
        sa.Column("last_seen_at", _MOMENT, nullable=False),
        sa.UniqueConstraint("watch_id", "thing", name="alarms_thing"),
    )
    op.create_index("alarms_of_run", "alarms", ["run_id", "last_seen_at"])
    op.create_index("alarms_of_camera", "alarms", ["camera", "cause", "first_seen_at"])
    op.create_index("alarms_of_mileage", "alarms", ["run_id"], postgresql_where=sa.text("kind = 'mileage'"))
    active = sa.text("state = 'active'")
    op.create_index("alarms_active", "alarms", ["kind", "cause", "id"], postgresql_where=active)
    op.create_table(
        "alarm_pictures",
        _of("alarm_id", "alarms", primary_key=True),
        sa.Column("jpeg", sa.LargeBinary(), nullable=False),
    )
    op.create_table(
        "alarm_history",
        _of("alarm_id", "alarms", primary_key=True),
        sa.Column("revision", sa.BigInteger(), primary_key=True, autoincrement=False),
        sa.Column("time", _MOMENT, server_default=sa.func.now(), nullable=False),
        *_words("action", "note"),
        *_words("by", nullable=True),
    )
    op.create_table(
        "possessions",
        _key(),
        *_words("line", "track", "lifted_by", nullable=True),
        *_numbers("from_m", "to_m"),
        sa.Column("starts_at", _MOMENT, nullable=False),
        sa.Column("ends_at", _MOMENT, nullable=False),
        sa.Column("kinds", ARRAY(sa.Text()), nullable=False),
        *_words("by", "note"),
    )
    op.create_index("possessions_by_end", "possessions", ["ends_at"])
