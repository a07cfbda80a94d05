"""The schema. A change here needs a migration; a test compares the two."""

from datetime import UTC, datetime
from typing import Any

import sqlalchemy as sa

PREFIX = "wr_"
"""DBOS keeps its own tables beside ours, and Alembic must not see them."""


class Moment(sa.TypeDecorator[datetime]):
    """An aware time, stored in UTC: SQLite has no zones."""

    impl = sa.DateTime
    cache_ok = True

    def process_bind_param(self, value: datetime | None, dialect: sa.Dialect) -> datetime | None:
        return value and value.astimezone(UTC).replace(tzinfo=None)

    def process_result_value(self, value: datetime | None, dialect: sa.Dialect) -> datetime | None:
        return value and value.replace(tzinfo=UTC)


metadata = sa.MetaData(
    naming_convention={
        "pk": "pk_%(table_name)s",
        "fk": "fk_%(table_name)s_%(column_0_name)s",
        "uq": "uq_%(table_name)s_%(column_0_N_name)s",
        "ix": "ix_%(table_name)s_%(column_0_N_name)s",
    }
)


def _table(name: str, *parts: sa.schema.SchemaItem, **options: Any) -> sa.Table:
    return sa.Table(PREFIX + name, metadata, *parts, **options)


def _text(name: str, *, nullable: bool = False, **options: Any) -> sa.Column[str]:
    return sa.Column(name, sa.Text, nullable=nullable, **options)


def _number(name: str, **options: Any) -> sa.Column[int]:
    return sa.Column(name, sa.Integer, nullable=False, **options)


def _flag(name: str) -> sa.Column[bool]:
    return sa.Column(name, sa.Boolean, nullable=False)


def _moment(name: str, *, nullable: bool = False, **options: Any) -> sa.Column[datetime]:
    return sa.Column(name, Moment, nullable=nullable, **options)


def _child_of(parent: sa.Table, name: str, **options: Any) -> sa.Column[Any]:
    return sa.Column(name, parent.c.id.type, sa.ForeignKey(parent.c.id, ondelete="CASCADE"), nullable=False, **options)


def _outliving(parent: sa.Table, name: str) -> sa.Column[Any]:
    return sa.Column(name, parent.c.id.type, sa.ForeignKey(parent.c.id, ondelete="SET NULL"))


people = _table(
    "people",
    _text("id", primary_key=True),
    _text("name"),
    sa.Column("aliases", sa.JSON, nullable=False),
    _flag("active"),
    # A digest of their entry in the settings, so that only changed entries are written at start-up.
    _text("listed_as", nullable=True),
    # A person's own choice wins over the settings file, which wins over their chat profile.
    *(
        _text(f"{whose}_{what}", nullable=True)
        for whose in ("chosen", "listed", "profile")
        for what in ("zone", "language")
    ),
    sa.Column("chosen_time", sa.Time),
    _flag("deactivated"),
    _moment("profile_read_at", nullable=True),
    _text("last_platform", nullable=True),
    sa.Column("guest", sa.Boolean),
    # The id under which this id's last holder was set aside, until the admin says that the two are one.
    _text("predecessor", nullable=True),
    # When a reload of the settings took them out. For a while that can be undone.
    _moment("suspended_at", nullable=True),
)

accounts = _table(
    "accounts",
    _text("service", primary_key=True),
    _text("host", primary_key=True),
    _text("name", primary_key=True),
    _child_of(people, "person", index=True),
    _text("proof"),
    # The address or chat account through which it was linked. The link ends when the person loses that one.
    _text("via", nullable=True),
)

link_requests = _table(
    "link_requests",
    _text("id", primary_key=True),
    _child_of(people, "person", index=True),
    _text("service"),
    _text("host"),
    _text("name"),
    # Why the bot proposed it. Null if the person asked.
    _text("reason", nullable=True),
    _text("shown_as"),
    _moment("asked_at"),
    sa.Column("approved", sa.Boolean),
    _text("decided_by", nullable=True),
    _moment("decided_at", nullable=True),
    # Set while the person is being asked whether the address is theirs: the commit that they are shown.
    _text("example", nullable=True),
)

link_codes = _table(
    "link_codes",
    _child_of(people, "person", primary_key=True),
    _text("digest", unique=True),
    _moment("expires_at"),
)

tokens = _table(
    "tokens",
    _child_of(people, "person", primary_key=True),
    _text("name", primary_key=True),
    _text("digest", unique=True),
    _flag("from_shell"),
    _moment("made_at"),
    _moment("used_at", nullable=True),
    _moment("expires_at"),
)

runs = _table(
    "runs",
    _text("id", primary_key=True),
    _child_of(people, "person"),
    _text("period"),
    _text("progress"),
    sa.UniqueConstraint("person", "period"),
)

api_address = _table("api_address", _text("url", primary_key=True))

notes = _table(
    "notes",
    _text("id", primary_key=True),
    _child_of(people, "person", index=True),
    _text("text"),
    _moment("written_at"),
    _text("saved_as", nullable=True),
)

absences = _table(
    "absences",
    _child_of(people, "person", primary_key=True),
    sa.Column("first_day", sa.Date, primary_key=True),
    sa.Column("last_day", sa.Date, primary_key=True),
    _text("origin", primary_key=True),
)

teams = _table(
    "teams",
    _text("id", primary_key=True),
    sa.Column("roster", sa.JSON, nullable=False),
    _moment("roster_read_at", nullable=True),
    _number("roster_version"),
    _text("focus"),
    _text("focus_since"),
)

team_changes = _table(
    "team_changes",
    _number("id", primary_key=True),
    _text("team", index=True),
    *(_text(name) for name in ("body", "file_value", "state")),
    _flag("to_file"),
    *(_outliving(people, name) for name in ("person", "decided_by")),
    _moment("made_at"),
    _moment("decided_at", nullable=True),
    _number("version"),
)

applied_settings = _table(
    "applied_settings",
    _text("id", primary_key=True),
    *(_text(name) for name in ("digest", "problem")),
    *(sa.Column(name, sa.JSON, nullable=False) for name in ("earlier", "teams")),
    _moment("held_until", nullable=True),
)

scheduled_tasks = _table(
    "scheduled_tasks",
    _text("kind", primary_key=True),
    _text("subject", primary_key=True),
    _text("occasion", primary_key=True),
    _text("progress"),
    _moment("due_at"),
    _number("attempts"),
    sa.Index(None, "progress", "due_at"),
)

reports = _table(
    "reports",
    _text("id", primary_key=True),
    _child_of(people, "person"),
    _text("period"),
    _text("state"),
    _text("lead", nullable=True),
    _number("shared"),
    _number("approved"),
    *(_moment(name, nullable=True) for name in ("offered_at", "read_at", "carried_from", "carried_until")),
    _number("version"),
    _text("body"),
    sa.UniqueConstraint("person", "period"),
    sa.Index(None, "lead", "period"),
)

awaited = _table(
    "awaited",
    _child_of(reports, "report", primary_key=True),
    _text("reviewer", primary_key=True, index=True),
)

revisions = _table(
    "revisions",
    _child_of(reports, "report", primary_key=True),
    _number("number", primary_key=True),
    _moment("submitted_at"),
    _text("body"),
)

# Who may read each revision. It is apart from the revision, which never changes, since a reviewer can be replaced.
readerships = _table(
    "readerships",
    _child_of(reports, "report", primary_key=True),
    _number("number", primary_key=True),
    _text("body"),
)

# This table and the next are indexes of the shared revision's readership, for history and search.
report_teams = _table(
    "report_teams",
    _child_of(reports, "report", primary_key=True),
    _text("team", primary_key=True),
    _text("author"),
    sa.Index(None, "team", "author"),
)

reviewers = _table(
    "reviewers",
    _child_of(reports, "report", primary_key=True),
    _text("reviewer", primary_key=True),
    _text("author"),
    sa.Index(None, "reviewer", "author"),
)

lines = _table(
    "lines",
    _text("period", primary_key=True),
    _text("person", primary_key=True),
    _number("position", primary_key=True),
    _child_of(reports, "report", index=True),
    _text("sort"),
    _text("sources"),
    _text("text"),
    sa.Index(None, "person", "period"),
)
# Kept in the order of its key, so that a search from the newest week back is one pass.
lines.dialect_kwargs["sqlite_with_rowid"] = False

# The reports whose shared revision has each term, for questions. `pipeline.asking.terms` says what a term is.
terms = _table(
    "terms",
    _text("term", primary_key=True),
    _text("period", primary_key=True),
    _child_of(reports, "report", primary_key=True, index=True),
    _text("person"),
)
terms.dialect_kwargs["sqlite_with_rowid"] = False

# The embedding of each line of a shared revision, by a fingerprint of its words. It is made when a question needs it.
vectors = _table(
    "vectors",
    _child_of(reports, "report", primary_key=True),
    _text("model"),
    sa.Column("numbers", sa.JSON, nullable=False),
)

# What a person asked or was shown, kept under a key that a button or a job carries: a search, a form, an undo.
searches = _table(
    "searches",
    _text("id", primary_key=True),
    _child_of(people, "person", index=True),
    _text("asked"),
    _moment("asked_at"),
)

transitions = _table(
    "transitions",
    _number("id", primary_key=True),
    _child_of(reports, "report", index=True),
    _number("revision"),
    _text("old_state", nullable=True),
    _text("new_state"),
    _text("actor", nullable=True),
    _moment("at"),
    _text("reason"),
)

traces = _table(
    "traces",
    _number("id", primary_key=True),
    _child_of(reports, "report", index=True),
    _moment("at", index=True),
    _text("body"),
)

versions = _table(
    "versions",
    _child_of(reports, "report", primary_key=True),
    _text("audience", primary_key=True),
    _text("body"),
)

verdicts = _table(
    "verdicts",
    _child_of(people, "person", primary_key=True),
    _text("fingerprint", primary_key=True),
    _text("text"),
)

corrections, preferences = (
    _table(name, _text("id", primary_key=True), _child_of(people, "person", index=True), _moment("at"), _text("body"))
    for name in ("corrections", "preferences")
)

placements = _table(
    "placements",
    _child_of(reports, "report", primary_key=True),
    sa.Column("places", sa.JSON, nullable=False),
)

claims = _table(
    "claims",
    _child_of(people, "person", primary_key=True),
    _text("evidence", primary_key=True),
    _text("stage", primary_key=True),
    _child_of(reports, "report", index=True),
)

# The rows of this table and the next outlive their owners, since the page must still be emptied and unshared.
pages = _table(
    "pages",
    _text("id", primary_key=True),
    _text("platform"),
    _outliving(reports, "report"),
    _outliving(people, "person"),
    _text("team", index=True),
    _text("first_week"),
    _text("last_week"),
    _text("title"),
    _moment("tried_at", nullable=True),
    *(_text(name, nullable=True) for name in ("ref", "url", "digest")),
    _number("attempts"),
    sa.UniqueConstraint("report", "platform"),
    sa.UniqueConstraint("person", "team", "title", "platform"),
)

page_shares = _table(
    "page_shares",
    _child_of(pages, "page", primary_key=True),
    _text("account", primary_key=True),
    _outliving(people, "person"),
    _flag("confirmed"),
)

replicas = _table(
    "replicas",
    _text("id", primary_key=True),
    _moment("alive_until"),
)

calls = _table(
    "calls",
    _number("id", primary_key=True),
    _text("limit"),
    _moment("counts_until"),
    sa.Index(None, "limit", "counts_until"),
)

snapshots = _table(
    "snapshots",
    _text("key", primary_key=True),
    _moment("fetched_at", index=True),
    _text("body"),
)

source_partitions = _table(
    "source_partitions",
    _text("id", primary_key=True),
    _text("source", index=True),
    _text("name"),
    _moment("covered_from", nullable=True),
    _text("cursor"),
    _text("version"),
    _moment("saved_at"),
)

source_records = _table(
    "source_records",
    _child_of(source_partitions, "partition", primary_key=True),
    _text("key", primary_key=True),
    _text("data"),
    _moment("last_change", nullable=True),
)

quota_pauses = _table(
    "quota_pauses",
    _text("key", primary_key=True),
    _moment("until"),
)

inbox = _table(
    "inbox",
    _number("id", primary_key=True),
    _text("key", unique=True),
    _text("actor", index=True),
    _moment("received_at", index=True),
    _text("waiting", nullable=True),
)

_DUE = sa.text("wanted > delivered")
posts = _table(
    "posts",
    _number("id", primary_key=True),
    _text("viewer"),
    _text("subject", index=True),
    _text("platform"),
    _text("account"),
    _text("message", nullable=True),
    _number("wanted"),
    _number("delivered"),
    _flag("repost"),
    _moment("shown_at", nullable=True),
    _number("squeeze"),
    _flag("bare"),
    _number("attempts"),
    _moment("retry_at", nullable=True),
    _moment("expires_at", nullable=True),
    _text("failure", nullable=True),
    sa.UniqueConstraint("viewer", "subject", "platform"),
    sa.Index("ix_wr_posts_due", "viewer", sqlite_where=_DUE, postgresql_where=_DUE),
    # A delivery under way holds its post's id, which must not pass to another post if that one is deleted.
    sqlite_autoincrement=True,
)

parts = _table(
    "parts",
    _child_of(posts, "post", primary_key=True),
    _number("position", primary_key=True),
    _text("key"),
    _moment("tried_at"),
    _text("digest"),
    _text("ref", nullable=True),
)
