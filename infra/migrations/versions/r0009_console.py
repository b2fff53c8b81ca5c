"""Users and their logins, each defect's urgency, and the indexes of the console's lists."""

import sqlalchemy as sa
from alembic import op

revision = "0009"
down_revision = "0008"

_URGENCY = "CASE severity WHEN 'critical' THEN 2 WHEN 'warning' THEN 1 ELSE 0 END"
_OPEN = "shelved_by IS NULL AND (state = 'active' OR resolution = 'gone' AND acknowledged_at IS NULL)"
_UNJUDGED = """
    verdict IS NULL AND defect_id IS NULL AND shelved_by IS NULL AND coalesce(resolution, 'gone') = 'gone'
    AND kind IN ('intrusion', 'fastener', 'clip') AND cause <> 'covered'
"""


def upgrade() -> None:
    _users()
    op.add_column("defects", sa.Column("urgency", sa.BigInteger(), server_default="0", nullable=False))
    op.execute(f"UPDATE defects SET urgency = {_URGENCY} FROM alarms WHERE alarms.id = alarm_id")
    on_track = [sa.text("coalesce(line, '')"), sa.text("coalesce(track, '')")]
    for name, table, columns, where in (
        ("alarms_open", "alarms", ["id"], _OPEN),
        ("alarms_open_by_severity", "alarms", ["severity", "id"], _OPEN),
        ("alarms_of_kind", "alarms", ["kind", "id"], None),
        ("alarms_unjudged", "alarms", ["severity", "id"], _UNJUDGED),
        (
            "defects_unjudged",
            "defects",
            ["simulated", "urgency", "alarm_id"],
            "state = 'open' AND verdict IS NULL",
        ),
        ("defects_open", "defects", [*on_track, "chainage_m"], "state = 'open'"),
        ("coverage_of_track", "coverage", [*on_track, "run_id"], None),
        ("runs_by_origin", "runs", ["simulated", "id"], None),
    ):
        op.create_index(name, table, columns, postgresql_where=where)


def _users() -> None:
    def now(name: str) -> sa.Column:
        return sa.Column(name, sa.DateTime(timezone=True), server_default=sa.func.now(), nullable=False)

    def user(*, nullable: bool) -> sa.Column:
        owner = sa.ForeignKey("users.id", ondelete="CASCADE")
        return sa.Column("user_id", sa.BigInteger(), owner, nullable=nullable)

    op.create_table(
        "users",
        sa.Column("id", sa.BigInteger(), sa.Identity(), primary_key=True),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("folded", sa.Text(), nullable=False),
        sa.Column("role", sa.Text(), nullable=False),
        sa.Column("password", sa.Text()),
        now("created_at"),
        sa.UniqueConstraint("folded", name="users_folded"),
    )
    op.create_table(
        "invitations",
        sa.Column("sha256", sa.Text(), primary_key=True),
        user(nullable=True),
        sa.Column("expires_at", sa.DateTime(timezone=True), nullable=False),
    )
    op.create_table(
        "sessions",
        sa.Column("sha256", sa.Text(), primary_key=True),
        user(nullable=False),
        now("created_at"),
        now("used_at"),
    )
    op.create_table(
        "login_attempts",
        sa.Column("id", sa.BigInteger(), sa.Identity(), primary_key=True),
        sa.Column("name_sha256", sa.Text(), nullable=False),
        sa.Column("address", sa.Text(), nullable=False),
        now("made_at"),
    )
    op.create_index("login_attempts_by_time", "login_attempts", ["made_at"])
