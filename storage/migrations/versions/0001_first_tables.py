"""The first tables."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "wr_agenda",
        sa.Column("errand", sa.Text(), nullable=False),
        sa.Column("subject", sa.Text(), nullable=False),
        sa.Column("occasion", sa.Text(), nullable=False),
        sa.Column("progress", sa.Text(), nullable=False),
        sa.Column("due_at", sa.DateTime(), nullable=False),
        sa.Column("attempts", sa.Integer(), nullable=False),
        sa.PrimaryKeyConstraint("errand", "subject", "occasion", name="pk_wr_agenda"),
    )
    op.create_index("ix_wr_agenda_progress_due_at", "wr_agenda", ["progress", "due_at"])

    op.create_table(
        "wr_api_address",
        sa.Column("url", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("url", name="pk_wr_api_address"),
    )

    op.create_table(
        "wr_calls",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("limit", sa.Text(), nullable=False),
        sa.Column("counts_until", sa.DateTime(), nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_wr_calls"),
    )
    op.create_index("ix_wr_calls_limit_counts_until", "wr_calls", ["limit", "counts_until"])

    op.create_table(
        "wr_inbox",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("key", sa.Text(), nullable=False),
        sa.Column("actor", sa.Text(), nullable=False),
        sa.Column("received_at", sa.DateTime(), nullable=False),
        sa.Column("waiting", sa.Text(), nullable=True),
        sa.PrimaryKeyConstraint("id", name="pk_wr_inbox"),
        sa.UniqueConstraint("key", name="uq_wr_inbox_key"),
    )
    op.create_index("ix_wr_inbox_actor", "wr_inbox", ["actor"])
    op.create_index("ix_wr_inbox_received_at", "wr_inbox", ["received_at"])

    op.create_table(
        "wr_people",
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("aliases", sa.JSON(), nullable=False),
        sa.Column("active", sa.Boolean(), nullable=False),
        sa.Column("listed_as", sa.Text(), nullable=True),
        sa.Column("chosen_zone", sa.Text(), nullable=True),
        sa.Column("chosen_language", sa.Text(), nullable=True),
        sa.Column("listed_zone", sa.Text(), nullable=True),
        sa.Column("listed_language", sa.Text(), nullable=True),
        sa.Column("profile_zone", sa.Text(), nullable=True),
        sa.Column("profile_language", sa.Text(), nullable=True),
        sa.Column("chosen_time", sa.Time(), nullable=True),
        sa.Column("deactivated", sa.Boolean(), nullable=False),
        sa.Column("profile_read_at", sa.DateTime(), nullable=True),
        sa.Column("last_platform", sa.Text(), nullable=True),
        sa.PrimaryKeyConstraint("id", name="pk_wr_people"),
    )

    op.create_table(
        "wr_posts",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("viewer", sa.Text(), nullable=False),
        sa.Column("subject", sa.Text(), nullable=False),
        sa.Column("platform", sa.Text(), nullable=False),
        sa.Column("account", sa.Text(), nullable=False),
        sa.Column("message", sa.Text(), nullable=True),
        sa.Column("wanted", sa.Integer(), nullable=False),
        sa.Column("delivered", sa.Integer(), nullable=False),
        sa.Column("repost", sa.Boolean(), nullable=False),
        sa.Column("shown_at", sa.DateTime(), nullable=True),
        sa.Column("squeeze", sa.Integer(), nullable=False),
        sa.Column("bare", sa.Boolean(), nullable=False),
        sa.Column("attempts", sa.Integer(), nullable=False),
        sa.Column("retry_at", sa.DateTime(), nullable=True),
        sa.Column("expires_at", sa.DateTime(), nullable=True),
        sa.Column("failure", sa.Text(), nullable=True),
        sa.PrimaryKeyConstraint("id", name="pk_wr_posts"),
        sa.UniqueConstraint("viewer", "subject", "platform", name="uq_wr_posts_viewer_subject_platform"),
        sqlite_autoincrement=True,
    )
    op.create_index(
        "ix_wr_posts_due",
        "wr_posts",
        ["viewer"],
        sqlite_where=sa.text("wanted > delivered"),
        postgresql_where=sa.text("wanted > delivered"),
    )
    op.create_index("ix_wr_posts_subject", "wr_posts", ["subject"])

    op.create_table(
        "wr_replicas",
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("alive_until", sa.DateTime(), nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_wr_replicas"),
    )

    op.create_table(
        "wr_snapshots",
        sa.Column("key", sa.Text(), nullable=False),
        sa.Column("fetched_at", sa.DateTime(), nullable=False),
        sa.Column("body", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("key", name="pk_wr_snapshots"),
    )
    op.create_index("ix_wr_snapshots_fetched_at", "wr_snapshots", ["fetched_at"])

    op.create_table(
        "wr_teams",
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("roster", sa.JSON(), nullable=False),
        sa.Column("roster_read_at", sa.DateTime(), nullable=True),
        sa.Column("roster_version", sa.Integer(), nullable=False),
        sa.Column("focus", sa.Text(), nullable=False),
        sa.Column("focus_since", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_wr_teams"),
    )

    op.create_table(
        "wr_absences",
        sa.Column("person", sa.Text(), nullable=False),
        sa.Column("first_day", sa.Date(), nullable=False),
        sa.Column("last_day", sa.Date(), nullable=False),
        sa.Column("origin", sa.Text(), nullable=False),
        sa.ForeignKeyConstraint(["person"], ["wr_people.id"], name="fk_wr_absences_person", ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("person", "first_day", "last_day", "origin", name="pk_wr_absences"),
    )

    op.create_table(
        "wr_accounts",
        sa.Column("service", sa.Text(), nullable=False),
        sa.Column("host", sa.Text(), nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("person", sa.Text(), nullable=False),
        sa.Column("proof", sa.Text(), nullable=False),
        sa.ForeignKeyConstraint(["person"], ["wr_people.id"], name="fk_wr_accounts_person", ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("service", "host", "name", name="pk_wr_accounts"),
    )
    op.create_index("ix_wr_accounts_person", "wr_accounts", ["person"])

    op.create_table(
        "wr_corrections",
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("person", sa.Text(), nullable=False),
        sa.Column("at", sa.DateTime(), nullable=False),
        sa.Column("body", sa.Text(), nullable=False),
        sa.ForeignKeyConstraint(["person"], ["wr_people.id"], name="fk_wr_corrections_person", ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("id", name="pk_wr_corrections"),
    )
    op.create_index("ix_wr_corrections_person", "wr_corrections", ["person"])

    op.create_table(
        "wr_link_codes",
        sa.Column("person", sa.Text(), nullable=False),
        sa.Column("digest", sa.Text(), nullable=False),
        sa.Column("expires_at", sa.DateTime(), nullable=False),
        sa.ForeignKeyConstraint(["person"], ["wr_people.id"], name="fk_wr_link_codes_person", ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("person", name="pk_wr_link_codes"),
        sa.UniqueConstraint("digest", name="uq_wr_link_codes_digest"),
    )

    op.create_table(
        "wr_link_requests",
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("person", sa.Text(), nullable=False),
        sa.Column("service", sa.Text(), nullable=False),
        sa.Column("host", sa.Text(), nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("reason", sa.Text(), nullable=True),
        sa.Column("shown_as", sa.Text(), nullable=False),
        sa.Column("asked_at", sa.DateTime(), nullable=False),
        sa.Column("approved", sa.Boolean(), nullable=True),
        sa.Column("decided_by", sa.Text(), nullable=True),
        sa.Column("decided_at", sa.DateTime(), nullable=True),
        sa.ForeignKeyConstraint(["person"], ["wr_people.id"], name="fk_wr_link_requests_person", ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("id", name="pk_wr_link_requests"),
    )
    op.create_index("ix_wr_link_requests_person", "wr_link_requests", ["person"])

    op.create_table(
        "wr_notes",
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("person", sa.Text(), nullable=False),
        sa.Column("text", sa.Text(), nullable=False),
        sa.Column("written_at", sa.DateTime(), nullable=False),
        sa.Column("saved_as", sa.Text(), nullable=True),
        sa.ForeignKeyConstraint(["person"], ["wr_people.id"], name="fk_wr_notes_person", ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("id", name="pk_wr_notes"),
    )
    op.create_index("ix_wr_notes_person", "wr_notes", ["person"])

    op.create_table(
        "wr_parts",
        sa.Column("post", sa.Integer(), nullable=False),
        sa.Column("position", sa.Integer(), nullable=False),
        sa.Column("key", sa.Text(), nullable=False),
        sa.Column("tried_at", sa.DateTime(), nullable=False),
        sa.Column("digest", sa.Text(), nullable=False),
        sa.Column("ref", sa.Text(), nullable=True),
        sa.ForeignKeyConstraint(["post"], ["wr_posts.id"], name="fk_wr_parts_post", ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("post", "position", name="pk_wr_parts"),
    )

    op.create_table(
        "wr_preferences",
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("person", sa.Text(), nullable=False),
        sa.Column("at", sa.DateTime(), nullable=False),
        sa.Column("body", sa.Text(), nullable=False),
        sa.ForeignKeyConstraint(["person"], ["wr_people.id"], name="fk_wr_preferences_person", ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("id", name="pk_wr_preferences"),
    )
    op.create_index("ix_wr_preferences_person", "wr_preferences", ["person"])

    op.create_table(
        "wr_reports",
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("person", sa.Text(), nullable=False),
        sa.Column("period", sa.Text(), nullable=False),
        sa.Column("state", sa.Text(), nullable=False),
        sa.Column("lead", sa.Text(), nullable=True),
        sa.Column("shared", sa.Integer(), nullable=False),
        sa.Column("approved", sa.Integer(), nullable=False),
        sa.Column("offered_at", sa.DateTime(), nullable=True),
        sa.Column("read_at", sa.DateTime(), nullable=True),
        sa.Column("carried_from", sa.DateTime(), nullable=True),
        sa.Column("carried_until", sa.DateTime(), nullable=True),
        sa.Column("version", sa.Integer(), nullable=False),
        sa.Column("body", sa.Text(), nullable=False),
        sa.ForeignKeyConstraint(["person"], ["wr_people.id"], name="fk_wr_reports_person", ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("id", name="pk_wr_reports"),
        sa.UniqueConstraint("person", "period", name="uq_wr_reports_person_period"),
    )
    op.create_index("ix_wr_reports_lead_period", "wr_reports", ["lead", "period"])

    op.create_table(
        "wr_runs",
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("person", sa.Text(), nullable=False),
        sa.Column("period", sa.Text(), nullable=False),
        sa.Column("progress", sa.Text(), nullable=False),
        sa.ForeignKeyConstraint(["person"], ["wr_people.id"], name="fk_wr_runs_person", ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("id", name="pk_wr_runs"),
        sa.UniqueConstraint("person", "period", name="uq_wr_runs_person_period"),
    )

    op.create_table(
        "wr_searches",
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("person", sa.Text(), nullable=False),
        sa.Column("asked", sa.Text(), nullable=False),
        sa.Column("asked_at", sa.DateTime(), nullable=False),
        sa.ForeignKeyConstraint(["person"], ["wr_people.id"], name="fk_wr_searches_person", ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("id", name="pk_wr_searches"),
    )
    op.create_index("ix_wr_searches_person", "wr_searches", ["person"])

    op.create_table(
        "wr_tokens",
        sa.Column("person", sa.Text(), nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("digest", sa.Text(), nullable=False),
        sa.Column("from_shell", sa.Boolean(), nullable=False),
        sa.Column("made_at", sa.DateTime(), nullable=False),
        sa.Column("used_at", sa.DateTime(), nullable=True),
        sa.Column("expires_at", sa.DateTime(), nullable=False),
        sa.ForeignKeyConstraint(["person"], ["wr_people.id"], name="fk_wr_tokens_person", ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("person", "name", name="pk_wr_tokens"),
        sa.UniqueConstraint("digest", name="uq_wr_tokens_digest"),
    )

    op.create_table(
        "wr_verdicts",
        sa.Column("person", sa.Text(), nullable=False),
        sa.Column("fingerprint", sa.Text(), nullable=False),
        sa.Column("text", sa.Text(), nullable=False),
        sa.ForeignKeyConstraint(["person"], ["wr_people.id"], name="fk_wr_verdicts_person", ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("person", "fingerprint", name="pk_wr_verdicts"),
    )

    op.create_table(
        "wr_awaited",
        sa.Column("report", sa.Text(), nullable=False),
        sa.Column("reviewer", sa.Text(), nullable=False),
        sa.ForeignKeyConstraint(["report"], ["wr_reports.id"], name="fk_wr_awaited_report", ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("report", "reviewer", name="pk_wr_awaited"),
    )
    op.create_index("ix_wr_awaited_reviewer", "wr_awaited", ["reviewer"])

    op.create_table(
        "wr_claims",
        sa.Column("person", sa.Text(), nullable=False),
        sa.Column("evidence", sa.Text(), nullable=False),
        sa.Column("stage", sa.Text(), nullable=False),
        sa.Column("report", sa.Text(), nullable=False),
        sa.ForeignKeyConstraint(["person"], ["wr_people.id"], name="fk_wr_claims_person", ondelete="CASCADE"),
        sa.ForeignKeyConstraint(["report"], ["wr_reports.id"], name="fk_wr_claims_report", ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("person", "evidence", "stage", name="pk_wr_claims"),
    )
    op.create_index("ix_wr_claims_report", "wr_claims", ["report"])

    op.create_table(
        "wr_lines",
        sa.Column("period", sa.Text(), nullable=False),
        sa.Column("person", sa.Text(), nullable=False),
        sa.Column("position", sa.Integer(), nullable=False),
        sa.Column("report", sa.Text(), nullable=False),
        sa.Column("sort", sa.Text(), nullable=False),
        sa.Column("sources", sa.Text(), nullable=False),
        sa.Column("text", sa.Text(), nullable=False),
        sa.ForeignKeyConstraint(["report"], ["wr_reports.id"], name="fk_wr_lines_report", ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("period", "person", "position", name="pk_wr_lines"),
        sqlite_with_rowid=False,
    )
    op.create_index("ix_wr_lines_person_period", "wr_lines", ["person", "period"])
    op.create_index("ix_wr_lines_report", "wr_lines", ["report"])

    op.create_table(
        "wr_placements",
        sa.Column("report", sa.Text(), nullable=False),
        sa.Column("places", sa.JSON(), nullable=False),
        sa.ForeignKeyConstraint(["report"], ["wr_reports.id"], name="fk_wr_placements_report", ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("report", name="pk_wr_placements"),
    )

    op.create_table(
        "wr_reviewers",
        sa.Column("report", sa.Text(), nullable=False),
        sa.Column("reviewer", sa.Text(), nullable=False),
        sa.Column("author", sa.Text(), nullable=False),
        sa.ForeignKeyConstraint(["report"], ["wr_reports.id"], name="fk_wr_reviewers_report", ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("report", "reviewer", name="pk_wr_reviewers"),
    )
    op.create_index("ix_wr_reviewers_reviewer_author", "wr_reviewers", ["reviewer", "author"])

    op.create_table(
        "wr_revisions",
        sa.Column("report", sa.Text(), nullable=False),
        sa.Column("number", sa.Integer(), nullable=False),
        sa.Column("submitted_at", sa.DateTime(), nullable=False),
        sa.Column("body", sa.Text(), nullable=False),
        sa.ForeignKeyConstraint(["report"], ["wr_reports.id"], name="fk_wr_revisions_report", ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("report", "number", name="pk_wr_revisions"),
    )

    op.create_table(
        "wr_traces",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("report", sa.Text(), nullable=False),
        sa.Column("at", sa.DateTime(), nullable=False),
        sa.Column("body", sa.Text(), nullable=False),
        sa.ForeignKeyConstraint(["report"], ["wr_reports.id"], name="fk_wr_traces_report", ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("id", name="pk_wr_traces"),
    )
    op.create_index("ix_wr_traces_at", "wr_traces", ["at"])
    op.create_index("ix_wr_traces_report", "wr_traces", ["report"])

    op.create_table(
        "wr_transitions",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("report", sa.Text(), nullable=False),
        sa.Column("revision", sa.Integer(), nullable=False),
        sa.Column("old_state", sa.Text(), nullable=True),
        sa.Column("new_state", sa.Text(), nullable=False),
        sa.Column("actor", sa.Text(), nullable=True),
        sa.Column("at", sa.DateTime(), nullable=False),
        sa.Column("reason", sa.Text(), nullable=False),
        sa.ForeignKeyConstraint(["report"], ["wr_reports.id"], name="fk_wr_transitions_report", ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("id", name="pk_wr_transitions"),
    )
    op.create_index("ix_wr_transitions_report", "wr_transitions", ["report"])

    op.create_table(
        "wr_versions",
        sa.Column("report", sa.Text(), nullable=False),
        sa.Column("audience", sa.Text(), nullable=False),
        sa.Column("body", sa.Text(), nullable=False),
        sa.ForeignKeyConstraint(["report"], ["wr_reports.id"], name="fk_wr_versions_report", ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("report", "audience", name="pk_wr_versions"),
    )
