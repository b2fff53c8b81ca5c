"""Fastener and clip alarms, defects across runs, coverage, and frames' GNSS positions."""

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    for name in ("latitude", "longitude"):
        op.add_column("frames", sa.Column(name, sa.Double()))
    op.create_table(
        "defects",
        sa.Column("id", sa.BigInteger(), sa.Identity(), primary_key=True),
        sa.Column("simulated", sa.Boolean(), nullable=False, server_default="false"),
        sa.Column("state", sa.Text(), nullable=False, server_default="open"),
        *(sa.Column(name, sa.Text()) for name in ("verdict", "line", "track", "rail", "side", "repaired_by")),
        *(sa.Column(name, sa.Double()) for name in ("chainage_m", "uncertainty_m", "latitude", "longitude")),
        *(sa.Column(name, sa.BigInteger()) for name in ("stretch", "alarm_id")),
        sa.Column("repaired_run_id", sa.BigInteger(), sa.ForeignKey("runs.id", ondelete="SET NULL")),
        sa.Column("repaired_at", sa.DateTime(timezone=True)),
    )
    op.create_index("defects_by_chainage", "defects", ["chainage_m", "id"])
    op.create_index("defects_by_state", "defects", ["state", "chainage_m"])
    order = "coalesce(line, '')", "coalesce(track, '')", "coalesce(chainage_m, 'Infinity'::float8)", "id"
    op.create_index("defects_in_order", "defects", [*map(sa.text, order)])
    op.create_index(
        "observations_of_bed",
        "observations",
        ["run_id", "captured_at"],
        postgresql_where=sa.text("detector IN ('fasteners', 'clips')"),
    )
    op.create_index("defects_repaired_in", "defects", ["repaired_run_id"])
    for column in (
        sa.Column("rail", sa.Text()),
        sa.Column("side", sa.Text()),
        sa.Column("length_m", sa.Double()),
        sa.Column("review", sa.Boolean(), nullable=False, server_default="false"),
        sa.Column("defect_id", sa.BigInteger(), sa.ForeignKey("defects.id", ondelete="SET NULL")),
    ):
        op.add_column("alarms", column)
    op.create_index("alarms_of_defect", "alarms", ["defect_id"])
    _create_extents(
        "coverage",
        *(sa.Column(name, sa.Text(), nullable=False) for name in ("camera", "view", "sight")),
        sa.Column("reason", sa.Text()),
        sa.Column("frames", sa.BigInteger(), nullable=False),
        *(sa.Column(name, sa.DateTime(timezone=True), nullable=False) for name in ("first_at", "last_at")),
    )
    _create_extents(
        "lanes", *(sa.Column(name, sa.Text(), nullable=False) for name in ("detector", "rail", "side"))
    )


def _create_extents(table: str, *columns: sa.schema.SchemaItem) -> None:
    op.create_table(
        table,
        sa.Column("run_id", sa.BigInteger(), sa.ForeignKey("runs.id", ondelete="CASCADE"), primary_key=True),
        sa.Column("number", sa.BigInteger(), primary_key=True, autoincrement=False),
        *(sa.Column(name, sa.Text()) for name in ("line", "track")),
        sa.Column("stretch", sa.BigInteger()),
        *(sa.Column(name, sa.Double()) for name in ("from_m", "to_m")),
        *columns,
    )
