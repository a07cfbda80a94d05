"""Adds the index that questions are answered from. Start-up fills it, as it records who reads each revision."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.create_table(
        "wr_terms",
        sa.Column("term", sa.Text(), nullable=False),
        sa.Column("period", sa.Text(), nullable=False),
        sa.Column("report", sa.Text(), nullable=False),
        sa.Column("person", sa.Text(), nullable=False),
        sa.ForeignKeyConstraint(["report"], ["wr_reports.id"], name="fk_wr_terms_report", ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("term", "period", "report", name="pk_wr_terms"),
        sqlite_with_rowid=False,
    )
    op.create_index("ix_wr_terms_report", "wr_terms", ["report"])
