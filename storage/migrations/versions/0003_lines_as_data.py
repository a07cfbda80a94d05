"""Stores each drafted line as a title with labels, in place of its rendered text. Every line keeps its exact words."""

import json
import re
from collections.abc import Callable
from contextlib import suppress
from datetime import date, datetime
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"

Json = dict[str, Any]

_ROWS_AT_ONCE = 200
_LAST_BRACKET = {"en": r"(.+?)( \(([^()]+)\))", "zh": r"(.+?)(（([^（）]+)）)"}
_COMMA = {"en": ", ", "zh": "，"}
_BLOCKED = {"en": r"“(.+)” is blocked(?: by (\S+))?", "zh": r"“(.+)”(?:受阻|被 (\S+) 阻塞)"}
_DATED = {
    ("en", "started"): r"started (?P<day>[1-9]\d?) (?P<month>[A-Z][a-z]+)(?: (?P<year>\d{4}))?",
    ("en", "carried"): r"carried over from (?P<day>[1-9]\d?) (?P<month>[A-Z][a-z]+)(?: (?P<year>\d{4}))?",
    ("zh", "started"): r"始于(?:(?P<year>\d{4})年)?(?P<month>[1-9]\d?)月(?P<day>[1-9]\d?)日",
    ("zh", "carried"): r"补记(?:(?P<year>\d{4})年)?(?P<month>[1-9]\d?)月(?P<day>[1-9]\d?)日的工作",
}


def upgrade() -> None:
    _convert("wr_reports", ["id"], _report)
    _convert("wr_revisions", ["report", "number"], _report)
    _convert("wr_versions", ["report", "audience"], _report)
    _convert("wr_corrections", ["id"], _correction)
    _convert("wr_preferences", ["id"], _preference)
    _rename_the_table_of_scheduled_tasks()


def _rename_the_table_of_scheduled_tasks() -> None:
    """By copying it, since a renamed table would keep its key's and its index's old names."""
    op.create_table(
        "wr_scheduled_tasks",
        *(sa.Column(name, sa.Text(), nullable=False) for name in ("kind", "subject", "occasion", "progress")),
        sa.Column("due_at", sa.DateTime(), nullable=False),
        sa.Column("attempts", sa.Integer(), nullable=False),
        sa.PrimaryKeyConstraint("kind", "subject", "occasion", name="pk_wr_scheduled_tasks"),
    )
    op.execute(
        "INSERT INTO wr_scheduled_tasks SELECT errand, subject, occasion, progress, due_at, attempts FROM wr_agenda"
    )
    op.create_index("ix_wr_scheduled_tasks_progress_due_at", "wr_scheduled_tasks", ["progress", "due_at"])
    op.drop_table("wr_agenda")


def _convert(name: str, key: list[str], change: Callable[[Json], None]) -> None:
    db, table = op.get_bind(), sa.table(name, *map(sa.column, [*key, "body"]))
    columns = [table.c[each] for each in key]
    keys = [tuple(row) for row in db.execute(sa.select(*columns))]
    update = table.update().where(*(each == sa.bindparam(f"its_{each.name}") for each in columns))
    for first in range(0, len(keys), _ROWS_AT_ONCE):
        some = keys[first : first + _ROWS_AT_ONCE]
        # The first condition lets both databases use the primary key.
        wanted = columns[0].in_({each[0] for each in some}), sa.tuple_(*columns).in_(some)
        rows = []
        for *its_key, text in db.execute(table.select().where(*wanted)).all():
            change(body := json.loads(text))
            row = {f"its_{column}": value for column, value in zip(key, its_key, strict=True)}
            rows.append(row | {"body": json.dumps(body, ensure_ascii=False, separators=(",", ":"))})
        db.execute(update, rows)


def _report(report: Json) -> None:
    first_day = date.fromisoformat(report["period"]["first_day"])
    for item in report["items"]:
        _item(item, report["evidence"], report["language"], first_day)


def _correction(correction: Json) -> None:
    # A correction does not record its report's language, and only the bracket's form depends on it.
    language = "zh" if correction["line"]["rule_text"].endswith("）") else "en"
    _item(correction["line"], correction["evidence"], language, date.fromisoformat(correction["at"][:10]))


def _preference(preference: Json) -> None:
    preference["state"] = preference.pop("standing")


def _item(item: Json, evidence: list[Json], language: str, week: date) -> None:
    text, model_text = item.pop("rule_text"), item["model_text"]
    item["content"] = content = {"title": text, "language": language}
    if item["blocker"] and not model_text and (blocked := re.fullmatch(_BLOCKED[language], text)):
        content |= {"title": blocked[1], "state": "blocked", "details": [blocked[2]] if blocked[2] else []}
        return
    found = re.fullmatch(_LAST_BRACKET[language], text)
    if found is None or (model_text and not model_text[1:].endswith(found[2])):
        return
    title, bracket, inside = found.groups()
    own = [each for each in evidence if each["id"] in item["evidence"]]
    # A bracket that its source wrote is a part of the title, and no label.
    if any(inside in words for each in own for words in (each["title"], *(note["text"] for note in each["notes"]))):
        return
    content |= {"title": title, "labels": [_label(each, language, week) for each in inside.split(_COMMA[language])]}
    item["model_text"] = model_text and model_text.removesuffix(bracket)


def _label(words: str, language: str, week: date) -> Json:
    """Return the label for these words. Only dates get a kind of their own, since roll-ups leave those out."""
    for kind in ("started", "carried"):
        if found := re.fullmatch(_DATED[language, kind], words):
            with suppress(ValueError):
                month = int(found["month"]) if language == "zh" else datetime.strptime(found["month"], "%B").month  # noqa: DTZ007
                year = int(found["year"] or (week.year - 1 if month > week.month else week.year))
                day = date(year, month, int(found["day"]))
                return {"kind": kind, "day": day.isoformat(), "shows_year": bool(found["year"])}
    return {"kind": "verbatim", "values": [words]}
