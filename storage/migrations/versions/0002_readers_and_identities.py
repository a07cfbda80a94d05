"""Records who may read each revision, and who holds each id."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    _add_readerships()
    _add_identity_columns()


def _add_identity_columns() -> None:
    op.add_column("wr_people", sa.Column("guest", sa.Boolean(), nullable=True))
    op.add_column("wr_people", sa.Column("predecessor", sa.Text(), nullable=True))
    op.add_column("wr_accounts", sa.Column("via", sa.Text(), nullable=True))
    # Every chat profile is read again, which tells who is a guest and whether each link still holds.
    op.execute("UPDATE wr_people SET profile_read_at = NULL")


def _add_readerships() -> None:
    """The tables start empty: filling them for older revisions needs the settings, so start-up does that."""
    op.create_table(
        "wr_readerships",
        sa.Column("report", sa.Text(), nullable=False),
        sa.Column("number", sa.Integer(), nullable=False),
        sa.Column("body", sa.Text(), nullable=False),
        sa.ForeignKeyConstraint(["report"], ["wr_reports.id"], name="fk_wr_readerships_report", ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("report", "number", name="pk_wr_readerships"),
    )
    op.create_table(
        "wr_report_teams",
        sa.Column("report", sa.Text(), nullable=False),
        sa.Column("team", sa.Text(), nullable=False),
        sa.Column("author", sa.Text(), nullable=False),
        sa.ForeignKeyConstraint(["report"], ["wr_reports.id"], name="fk_wr_report_teams_report", ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("report", "team", name="pk_wr_report_teams"),
    )
    op.create_index("ix_wr_report_teams_team_author", "wr_report_teams", ["team", "author"])
