"""All that is stored about one person, to export or to erase.

Most of it is found by following foreign keys from their row, so a new table that has one is covered.
"""

import json
import re
from collections import defaultdict
from collections.abc import Callable, Collection, Iterator
from datetime import datetime
from typing import Any

import sqlalchemy as sa

from pipeline.domain.evidence import Snapshot
from pipeline.domain.people import CHAT_SERVICES, Account
from pipeline.domain.report import Report
from pipeline.domain.team_week import team_as_author
from storage import source_store
from storage import tables as t
from storage.accounts import address_of, adopted_id, key_of
from storage.dbos_tables import DbosTables
from storage.engines import Engines
from storage.jobs import JobKind
from storage.scheduled_tasks import ScheduledKind
from storage.stored_values import from_json, to_json
from storage.teams import Teams

ERASED = "(erased)"
"""Replaces an erased person's id in someone else's history. No real id can hold brackets."""

_NOT_EXPORTED = (t.tokens.c.digest, t.link_codes.c.digest, t.posts.c.message)
"""Hashes of secrets, and unsent answers, which may quote colleagues' reports."""
_OF_TEAMS = (
    ScheduledKind.ROSTER,
    ScheduledKind.PLAN,
    ScheduledKind.READ_AHEAD,
    ScheduledKind.DIGEST,
    ScheduledKind.MATCH,
    ScheduledKind.TEAM_REPORT,
    ScheduledKind.OVERVIEW,
)
"""The kinds whose subject is not a person. They are excluded because a team may have the same id as a person."""

Condition = sa.ColumnElement[bool]


class PersonalData:
    """One person's rows in every table."""

    def __init__(self, connection: sa.Connection, person: str) -> None:
        self._db, self._person = connection, person

    @property
    def known(self) -> bool:
        """Whether the id is stored, even if its person has left."""
        return bool(self._db.scalar(sa.select(sa.exists().where(t.people.c.id == self._person))))

    def count(self, table: sa.Table) -> int:
        return self._db.scalar(sa.select(sa.func.count()).select_from(table).where(self.rows()[table])) or 0

    def rows(self) -> dict[sa.Table, Condition]:
        """Return the condition for their rows in each table that can have any, parents first."""
        me, addresses = self._person, self._addresses()
        found: dict[sa.Table, Condition] = {
            t.people: t.people.c.id == me,
            t.scheduled_tasks: (t.scheduled_tasks.c.subject == me) & t.scheduled_tasks.c.kind.not_in(_OF_TEAMS),
            t.inbox: t.inbox.c.actor.in_(addresses),
            t.posts: t.posts.c.viewer.in_([me, *addresses]),
        }
        for table in t.metadata.sorted_tables:
            keys = [key for key in table.foreign_keys if key.column.table in found]
            if keys:
                found[table] = sa.or_(
                    *(key.parent.in_(sa.select(key.column).where(found[key.column.table])) for key in keys)
                )
        return found

    def export(self, sources: Collection[str]) -> dict[str, list[dict[str, Any]]]:
        """Return their rows by table, and what they left in other people's rows without those people's words.

        Cached evidence that names them comes only from these sources, since others may be closed to them.
        """
        me, found = self._person, {}
        for table, theirs in self.rows().items():
            columns = [column for column in table.c if not any(column is each for each in _NOT_EXPORTED)]
            found[table.name.removeprefix(t.PREFIX)] = self._read(sa.select(*columns).where(theirs))
        found["comments_written"] = [
            {"report": row.id, "author": row.person, "period": row.period, **comment}
            for row in self._db.execute(t.reports.select().where(_holds(t.reports.c.body, json.dumps(me))))
            for comment in json.loads(row.body)["comments"]
            if comment["by"] == me
        ]
        of_teams = t.reports.select().where(
            t.reports.c.person.startswith(team_as_author("")), _holds(t.reports.c.body, json.dumps(me))
        )
        found["team_reports_written"] = [row for row in self._read(of_teams) if row["body"]["team"]["writer"] == me]
        moves = t.transitions.c.actor == me, ~self.rows()[t.transitions]
        found["reviews_given"] = self._read(t.transitions.select().where(*moves))
        links = t.link_requests.c
        found["links_decided"] = self._read(
            sa.select(links.id, links.approved, links.decided_at).where(links.decided_by == me)
        )
        found["rosters"] = [{"team": row.id} for row in self._db.execute(t.teams.select()) if me in row.roster]
        naming = t.team_changes.select().where(_holds(t.team_changes.c.body, json.dumps(me, ensure_ascii=False)))
        found["named_as_peer"] = [
            {"team": row["team"], "made_at": row["made_at"]} for row in self._read(naming) if row["body"].get("peers")
        ]
        found["evidence_in_snapshots"] = self._evidence(sources)
        return found

    def under_review(self) -> list[str]:
        """Return the ids of other people's reports that wait for them now, or will."""
        waiting = sa.select(t.awaited.c.report).join(t.reports)
        theirs = (t.awaited.c.reviewer == self._person) | (t.reports.c.lead == self._person)
        return list(self._db.scalars(waiting.where(theirs).distinct()))

    def erase(self) -> None:
        """Delete their rows and jobs, and remove their id from everyone else's."""
        me, accounts, rows = self._person, self._accounts(), self.rows()
        ids = {
            each
            for table, theirs in rows.items()
            if "id" in table.c and isinstance(table.c.id.type, sa.Text) and table is not t.people
            for each in self._db.scalars(sa.select(table.c.id).where(theirs))
        }
        names = {me, *ids, *self._addresses()}
        DbosTables(self._db).delete_jobs(lambda *job: not names.isdisjoint(_named_by(*job)))
        self._erase_posts_about(ids | {adopted_id(each) for each in accounts if each.service in CHAT_SERVICES})
        for account in accounts:
            # A colleague may have been asked about their address, or have asked for it.
            self._db.execute(t.link_requests.delete().filter_by(service=account.service, name=account.name))
        for table in (t.scheduled_tasks, t.inbox, t.posts, t.people):
            self._db.execute(table.delete().where(rows[table]))
        # A snapshot is only a cache, and may name them in any title: it is read again when it is next needed.
        self._db.execute(t.snapshots.delete())
        source_store.erase(self._db)
        for column, stand_in in (
            (t.reports.c.lead, None),
            (t.transitions.c.actor, ERASED),
            (t.link_requests.c.decided_by, ERASED),
        ):
            self._db.execute(column.table.update().where(column == me).values({column: stand_in}))
        for row in self._db.execute(t.transitions.select().where(_holds(t.transitions.c.reason, me))).all():
            reason = _word(me).sub(ERASED, row.reason)
            self._db.execute(t.transitions.update().where(t.transitions.c.id == row.id).values(reason=reason))
        Teams(self._db).remove_from_rosters(me)
        words = {me, *(each.name for each in accounts)}
        for table in t.metadata.sorted_tables:
            if "reviewer" in table.c:
                self._db.execute(table.delete().where(table.c.reviewer == me))
            if "body" in table.c:
                rewrite_bodies(self._db, table, words, lambda body: _without(body, me, accounts))

    def forget_copies_of(self, report: Report) -> None:
        """Delete what was derived from a team's report, which may still hold words that have been taken out of it."""
        for table in (t.versions, t.traces):
            self._db.execute(table.delete().where(table.c.report == report.id))
        self._db.execute(t.verdicts.delete().where(t.verdicts.c.person == report.person))
        self._db.execute(t.searches.delete().where(_holds(t.searches.c.asked, report.id)))

    def _accounts(self) -> set[Account]:
        """Return their accounts, with the names by which boards and notes know them unless a colleague shares one."""
        owned = self._db.execute(t.accounts.select().where(t.accounts.c.person == self._person))
        names: dict[bool, set[Account]] = defaultdict(set)
        for row in self._db.execute(sa.select(t.people.c.id, t.people.c.name, t.people.c.aliases)).all():
            names[row.id == self._person].update(map(Account.called, (row.name, *row.aliases)))
        # A colleague who wrote to the bot and was never added has no linked account, only an id that names one.
        unlinked = {each for each in [address_of(self._person)] if each and not self._is_linked(each)}
        return {Account(row.service, row.name, row.host) for row in owned} | unlinked | (names[True] - names[False])

    def _is_linked(self, account: Account) -> bool:
        return bool(self._db.scalar(sa.select(t.accounts.c.person).filter_by(**key_of(account))))

    def _addresses(self) -> list[str]:
        """Return their accounts in the form in which the inbox and the jobs name a sender."""
        return [f"terminal:{self._person}", *(f"{each.service}:{each.name}" for each in self._accounts())]

    def _read(self, query: sa.Select[Any]) -> list[dict[str, Any]]:
        rows = self._db.execute(query).mappings()
        return [{key: json.loads(value) if key == "body" else value for key, value in row.items()} for row in rows]

    def _evidence(self, sources: Collection[str]) -> list[dict[str, Any]]:
        accounts, found = self._accounts(), {}
        for body in self._db.scalars(sa.select(t.snapshots.c.body).order_by(t.snapshots.c.fetched_at)):
            snapshot = from_json(Snapshot, body)
            for each in snapshot.involving(accounts) if snapshot.status.name in sources else ():
                roles = [actor.role for actor in each.actors if not accounts.isdisjoint(actor.accounts)]
                found[each.id] = {**json.loads(to_json(each)), "actors": roles}
        return list(found.values())

    def _erase_posts_about(self, ids: set[str]) -> None:
        """Delete colleagues' posts of their reports and requests, and unsent notices that name or quote them."""
        words = {self._db.scalar(sa.select(t.people.c.name).where(t.people.c.id == self._person)) or self._person}
        for body in self._db.scalars(sa.select(t.revisions.c.body).where(self.rows()[t.revisions])):
            report = from_json(Report, body)
            texts = (item.text for item in (*report.lines, *report.pieces))
            words.update(filter(None, (report.author_name, report.reflection, report.summary, *texts)))
        for row in self._db.execute(sa.select(t.posts.c.id, t.posts.c.subject, t.posts.c.message)).all():
            said = "\n".join(_strings(json.loads(row.message or "null")))
            if not ids.isdisjoint(row.subject.split(":")) or any(w in said and _word(w).search(said) for w in words):
                self._db.execute(t.posts.delete().where(t.posts.c.id == row.id))


def rewrite_bodies(
    db: sa.Connection, table: sa.Table, words: Collection[str], change: Callable[[Any], Any], *only: Condition
) -> None:
    """Apply `change` to each JSON body in the table that has one of the words as a whole string."""
    named = sa.or_(*(_holds(table.c.body, json.dumps(word, ensure_ascii=False)) for word in words))
    for row in db.execute(table.select().where(named, *only).with_for_update()).mappings().all():
        before = json.loads(row["body"])
        if (after := change(before)) != before:
            body = json.dumps(after, ensure_ascii=False, separators=(",", ":"))
            db.execute(table.update().where(*(each == row[each.name] for each in table.primary_key)).values(body=body))


def expire(engines: Engines, snapshots_before: datetime, traces_before: datetime) -> None:
    """Delete old snapshots and traces. What sources keep, and stored searches, last as long as a snapshot."""
    with engines.writing() as db:
        db.execute(t.searches.delete().where(t.searches.c.asked_at < snapshots_before))
        db.execute(t.snapshots.delete().where(t.snapshots.c.fetched_at < snapshots_before))
        source_store.expire(db, snapshots_before)
        db.execute(t.traces.delete().where(t.traces.c.at < traces_before))


def clear_freed_space(engines: Engines) -> bool:
    """Rewrite the database's files, which still hold deleted rows. Return False if another reader prevented it."""
    if engines.file is None:
        with engines.writer.connect().execution_options(isolation_level="AUTOCOMMIT") as db:
            ours = [table.name for table in t.metadata.sorted_tables]
            db.exec_driver_sql(f"VACUUM FULL {', '.join(ours + DbosTables(db).postgresql_table_names())}")
        return True
    with engines.writer.connect() as db:
        db.exec_driver_sql("VACUUM")
        db.exec_driver_sql("PRAGMA busy_timeout = 5000")
        return not db.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)").scalar()


def _without(value: Any, person: str, accounts: set[Account]) -> Any:
    """Return stored JSON without the person as a reader, a reviewer, a commenter, or an actor in evidence."""
    match value:
        case list():
            kept = (each for each in value if not (isinstance(each, dict) and each.get("by") == person))
            return [_without(each, person, accounts) for each in kept]
        case {"role": _, "accounts": list(theirs)} if any(Account(**each) in accounts for each in theirs):
            return {**value, "name": ERASED, "accounts": []}
        case {"peers": list(peers), "lead": lead} if person in (*peers, lead):
            reviewers = {"peers": [each for each in peers if each != person], "lead": None if lead == person else lead}
            return _without({**value, **reviewers}, person, accounts)
        case {"peers": list(peers), **rest} if not rest:
            return {"peers": [each for each in peers if each != person]}
        case {"teams": list(teams), "reviewers": list(reviewers), "reflection_readers": list(readers)}:
            return {
                **value,
                **({"writer": None} if value.get("writer") == person else {}),
                "teams": [{**team, "members": [each for each in team["members"] if each != person]} for team in teams],
                "reviewers": [each for each in reviewers if each["person"] != person],
                "reflection_readers": [each for each in readers if each != person],
            }
        case {"writer": writer} if writer == person:
            return _without({**value, "writer": ERASED}, person, accounts)
        case dict():
            return {key: _without(each, person, accounts) for key, each in value.items()}
    return value


def _named_by(task: str, subject: str, detail: str) -> list[str]:
    """Return the ids that a job names.

    A batch of scheduled tasks names several people. If it is deleted for one of them, the others' tasks start again
    when their leases end.
    """
    if task not in (JobKind.SCHEDULED, JobKind.UPKEEP):
        return [subject, detail]
    return [] if subject.partition(":")[0] in _OF_TEAMS else [person for person, _ in json.loads(detail)]


def _strings(value: Any) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | list):
        for each in value.values() if isinstance(value, dict) else value:
            yield from _strings(each)


def _holds(column: sa.Column[str], text: str) -> Condition:
    return column.contains(text, autoescape=True)


def _word(text: str) -> re.Pattern[str]:
    return re.compile(rf"(?<![\w.-]){re.escape(text)}(?![\w-])", re.ASCII)
