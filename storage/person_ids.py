"""Moves all that is stored under one person id to another.

An id in the settings can pass to a new person. Its earlier holder is then set aside under an id such as `ann~1`,
which no setting can name.
"""

from collections.abc import Collection
from itertools import count
from typing import Any

import sqlalchemy as sa

from storage import tables as t
from storage.accounts import Proof, end_access
from storage.personal_data import PersonalData, rewrite_bodies
from storage.teams import Teams

_ID_COLUMNS = ("person", "author", "lead", "reviewer", "decided_by")
_ID_KEYS = ("writer", "to", "person", "lead", "by")
_ID_LIST_KEYS = ("peers", "members", "reflection_readers")
_CHOICES = ("chosen_zone", "chosen_language", "chosen_time")


def earlier_holders(db: sa.Connection, person: str) -> list[str]:
    return list(db.scalars(sa.select(t.people.c.id).where(t.people.c.id.startswith(f"{person}~", autoescape=True))))


def set_aside(db: sa.Connection, person: str) -> str:
    """Free the id, and return the one that its holder has from now on."""
    taken = earlier_holders(db, person)
    aside = next(each for number in count(1) if (each := f"{person}~{number}") not in taken)
    end_access(db, person)
    theirs = PersonalData(db, person).rows()
    for table in (t.posts, t.scheduled_tasks):
        db.execute(table.delete().where(theirs[table]))
    row = db.execute(t.people.select().where(t.people.c.id == person)).mappings().one()
    db.execute(t.people.insert().values({**row, "id": aside, "active": False}))
    _move(db, person, aside)
    db.execute(t.people.delete().where(t.people.c.id == person))
    return aside


def give_back(db: sa.Connection, aside: str, person: str) -> list[str]:
    """Move an earlier holder's data back to the id. Return the weeks that both have, whose old reports stay aside."""
    weeks = sa.select(t.reports.c.period).where(t.reports.c.person == person)
    of_both = sa.select(t.reports.c.id, t.reports.c.period).where(
        t.reports.c.person == aside, t.reports.c.period.in_(weeks)
    )
    staying = dict(db.execute(of_both).all())
    # The settings and the platform say anew which of the other accounts are theirs.
    lasting = t.accounts.c.proof.in_([Proof.APPROVAL, Proof.CLAIM])
    db.execute(t.accounts.delete().where(t.accounts.c.person == aside, ~lasting))
    _move(db, aside, person, staying)
    earlier = db.execute(t.people.select().where(t.people.c.id == aside)).mappings().one()
    choices = {
        name: sa.func.coalesce(t.people.c[name], sa.literal(earlier[name], t.people.c[name].type)) for name in _CHOICES
    }
    db.execute(t.people.update().where(t.people.c.id == person).values(**choices, predecessor=None))
    if not staying:
        db.execute(t.people.delete().where(t.people.c.id == aside))
    return sorted(staying.values())


def _move(db: sa.Connection, old: str, new: str, staying: Collection[str] = ()) -> None:
    """Change the id wherever it is stored, except in the reports that are `staying`."""
    for table in t.metadata.sorted_tables:
        report = t.reports.c.id if table is t.reports else table.c.get("report")
        moving = sa.true() if report is None else report.is_(None) | report.not_in(staying)
        columns = [table.c[name] for name in _ID_COLUMNS if name in table.c]
        for column in [*columns, t.transitions.c.actor] if table is t.transitions else columns:
            db.execute(table.update().where(column == old, moving, _is_free(column, new)).values({column: new}))
        if "body" in table.c and table is not t.snapshots:
            rewrite_bodies(db, table, [old], lambda body: _rename_id(body, old, new), moving)
    Teams(db).remove_from_rosters(old)


def _is_free(column: sa.Column[str], new: str) -> sa.ColumnElement[bool]:
    """Return the condition that a row can take the new id without repeating a key.

    If not, the new id has such a row.
    """
    table, other = column.table, column.table.alias()
    keys = [each for each in table.constraints if isinstance(each, sa.PrimaryKeyConstraint | sa.UniqueConstraint)]
    clashes = [
        sa.exists().where(*(other.c[each.name] == (new if each is column else each) for each in key.columns))
        for key in keys
        if key.columns.contains_column(column)
    ]
    return ~sa.or_(sa.false(), *clashes)


def _rename_id(value: Any, old: str, new: str, key: str = "") -> Any:
    if isinstance(value, dict):
        return {name: _rename_id(each, old, new, name) for name, each in value.items()}
    if isinstance(value, list):
        return [_rename_id(each, old, new, key) for each in value]
    return new if value == old and key in (*_ID_KEYS, *_ID_LIST_KEYS) else value
