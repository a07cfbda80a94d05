"""The JSON report, schema 1: one report a line. docs/json.md describes it, and programs rely on it."""

import json
from datetime import UTC, datetime

from pipeline.domain.item import REFERENCE, REMOVED, Item
from pipeline.domain.report import Report
from pipeline.output.outline import shown_in, warnings

SCHEMA = 1


def render(reports: list[Report], now: datetime) -> str:
    return "".join(json.dumps(document(report, now), ensure_ascii=False) + "\n" for report in reports)


def document(report: Report, now: datetime) -> dict[str, object]:
    """Return one report as the object that docs/json.md describes."""
    language, period = report.language, report.period
    used = {each for item in report.items if item.field != REMOVED for each in item.evidence}
    return {
        "schema": SCHEMA,
        "person": report.person,
        "state": report.state,
        "revision": report.revision,
        "template": report.template.name,
        "quiet": report.quiet,
        "period": {"id": period.id, "start": period.start.isoformat(), "end": period.end.isoformat()},
        "mode": {"kind": report.mode.kind, "reason": report.mode.reason},
        "sources": [
            {
                "name": status.name,
                "state": status.state,
                "detail": status.cause(language) if status.cause else "",
                "fetched_at": status.fetched_at and _utc(status.fetched_at),
            }
            for status in report.sources
        ],
        "fields": [
            {"key": field.key, "label": field.label(language), "items": [*map(_item, shown_in(report, field.key))]}
            for field in report.template.fields
        ],
        "reference": [*map(_item, report.items_in(REFERENCE))],
        "reflection": report.reflection,
        "blocker_plans": [
            {"item": item.id, "plan": item.blocker.plan}
            for item in report.blockers
            if item.blocker and item.blocker.plan
        ],
        "evidence": [
            {
                "id": each.id,
                "source": each.source,
                "kind": each.kind,
                "ref": each.ref,
                "title": each.title,
                "url": each.url,
                "occurred_at": _utc(each.occurred_at),
                "fetched_at": _utc(each.fetched_at),
            }
            for each in report.evidence
            if each.id in used
        ],
        "warnings": warnings(report, language, now),
    }


def _item(item: Item) -> dict[str, object]:
    fields: dict[str, object] = {
        "id": item.id,
        "text": item.text,
        "origin": item.origin,
        "impact": item.impact,
        "confidence": item.confidence,
        "flags": item.flags,
        "evidence": item.evidence,
    }
    if item.since:
        fields["planned_in"] = item.since
    if blocker := item.blocker:
        expected = blocker.expected and blocker.expected.isoformat()
        fields["blocker"] = {"owner": blocker.owner, "expected": expected, "first_seen": blocker.first_seen}
    return fields


def _utc(moment: datetime) -> str:
    return f"{moment.astimezone(UTC):%Y-%m-%dT%H:%M:%SZ}"
