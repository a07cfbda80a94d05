"""Lines that were stored as rendered text keep their exact words as titles and labels."""

import json
import sqlite3
from contextlib import closing

import pytest

from pipeline.domain.line import LabelKind, LineState
from pipeline.memory.preferences import PreferenceState
from storage import migrations
from storage.db import Database
from storage.engines import Engines
from storage.jobs import NoQueue
from storage.people import Defaults
from tests.samples import WEEK
from tests.storage.formats.make import FOLDER

CUT = "Cut login p95 (from 850 ms to 320 ms)"
BLOCKER = {"first_seen": WEEK.id}
LINES = {
    "en": [
        ("Added retries (PAY-1, with Bo, started 31 March)", None, "Added retries (PAY-1, with Bo)"),
        ("Added retries (carried over from 3 December 2025)", None, "Added retries"),
        ("Added retries (started 31 March)", "Payouts are retried (started 31 March)", "Payouts are retried"),
        ("Added retries (started 31 March)", "Payouts are retried", "Payouts are retried"),
        ("Add payouts, P1, due 17 April (once unblocked)", None, None),
        ("Added retries (with Bo (QA), started 31 February)", None, None),
        ("Added retries (started 31 Smarch)", None, None),
        ("Added {retries} ({0})", None, None),
        ("(all of it)", None, None),
        (CUT, None, None),
        ("“Add payouts” is blocked by PAY-9", None, None),
    ],
    "zh": [
        ("支付：新增重试（与 王磊 合作，始于3月31日）", None, "支付：新增重试（与 王磊 合作）"),
        ("新增重试（补记2025年12月3日的工作）", None, "新增重试"),
        ("打款，P1，已逾期（4月3日截止）", None, None),
        ("“打款”受阻", None, None),
    ],
}
"""The stored rule text, a model's text, and the words without their dates where those differ."""


def upgraded(folder, language):
    """Return Cy's draft with these lines in it, and his memory, as the upgrade leaves them."""
    with closing(sqlite3.connect(folder / "old.db")) as db, db:
        db.executescript((FOLDER / "0001.sql").read_text(encoding="utf-8"))
        report = json.loads(db.execute("SELECT body FROM wr_reports WHERE person = 'cy'").fetchone()[0])
        report["evidence"][0]["title"], line = f"perf: {CUT}", report["items"][0]
        report["language"], report["items"] = (
            language,
            [
                line
                | {"id": str(n), "rule_text": text, "model_text": model, "blocker": BLOCKER if "“" in text else None}
                for n, (text, model, _) in enumerate(LINES[language])
            ],
        )
        db.execute("UPDATE wr_reports SET body = ? WHERE person = 'cy'", [json.dumps(report)])
        at = "2026-04-10T16:00:00Z"
        correction = {"reason": "not_mine", "period": WEEK.id, "line": report["items"][0], "evidence": []}
        preference = {"subject": {"aspect": "term", "name": "gw"}, "value": "gateway", "standing": "accepted"}
        for table, body in (("corrections", correction), ("preferences", preference | {"sources": []})):
            row = ["cy", at[:10], json.dumps({"id": "m1", "at": at, **body})]
            db.execute(f"INSERT INTO wr_{table} (id, person, at, body) VALUES ('m1', ?, ?, ?)", row)
    with closing(Engines(f"sqlite:///{folder / 'old.db'}")) as engines:
        migrations.upgrade(engines.url)
        with Database(engines, NoQueue(), Defaults("UTC", "en")).read() as store:
            return store.reports.find("cy", WEEK), store.memories.of("cy")


@pytest.mark.parametrize("language", LINES)
def test_every_line_keeps_its_words_and_its_dates_become_labels(tmp_path, language):
    report, memory = upgraded(tmp_path, language)
    for item, (text, model, undated) in zip(report.items, LINES[language], strict=True):
        assert (item.rule_text, item.text) == (text, model or text)
        content = item.content.without_labels(LabelKind.STARTED, LabelKind.CARRIED)
        assert (item.model_text or content.body) + content.suffix == (undated or text)
        assert (item.content.state is LineState.BLOCKED) == bool(item.blocker)
        assert (item.content.title == CUT) == (text == CUT)
    assert memory.corrections[0].line.text == LINES[language][0][0]
    assert [(each.value, each.state) for each in memory.preferences] == [("gateway", PreferenceState.ACCEPTED)]
