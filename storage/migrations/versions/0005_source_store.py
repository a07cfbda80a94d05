"""Adds what sources keep between reads, and the pauses of their quotas. All of it starts empty."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    op.create_table(
        "wr_source_partitions",
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("source", sa.Text(), nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("covered_from", sa.DateTime(), nullable=True),
        sa.Column("cursor", sa.Text(), nullable=False),
        sa.Column("version", sa.Text(), nullable=False),
        sa.Column("saved_at", sa.DateTime(), nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_wr_source_partitions"),
    )
    op.create_index("ix_wr_source_partitions_source", "wr_source_partitions", ["source"])
    op.create_table(
        "wr_source_records",
        sa.Column("partition", sa.Text(), nullable=False),
        sa.Column("key", sa.Text(), nullable=False),
        sa.Column("data", sa.Text(), nullable=False),
        sa.Column("last_change", sa.DateTime(), nullable=True),
        sa.ForeignKeyConstraint(
            ["partition"], ["wr_source_partitions.id"], name="fk_wr_source_records_partition", ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("partition", "key", name="pk_wr_source_records"),
    )
    op.create_table(
        "wr_quota_pauses",
        sa.Column("key", sa.Text(), nullable=False),
        sa.Column("until", sa.DateTime(), nullable=False),
        sa.PrimaryKeyConstraint("key", name="pk_wr_quota_pauses"),
    )
