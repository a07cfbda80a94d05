"""The JSON report, schema 1: one report a line. docs/json.md describes it, and programs rely on it."""

import json
from datetime import UTC, datetime

from pipeline.domain.item import DONE, REFERENCE, REMOVED, Item, Kind
from pipeline.domain.report import Report
from pipeline.drafting.themes.lines import as_detail
from pipeline.output.caveats import warnings
from pipeline.output.health import assess
from pipeline.output.outline import has_several_projects, shown_in
from pipeline.output.summary import summary_of, summary_origin

SCHEMA = 1
_STATUSES = dict.fromkeys((*DONE, Kind.COLLABORATION), "done")
_STATUSES |= {Kind.ONGOING: "in_progress", Kind.PLAN: "planned", Kind.RISK: "blocked"}


def render(reports: list[Report], now: datetime) -> str:
    return "".join(json.dumps(document(report, now), ensure_ascii=False) + "\n" for report in reports)


def document(report: Report, now: datetime) -> dict[str, object]:
    """Return one report as the object that docs/json.md describes."""
    language, period = report.language, report.period
    used = {each for item in report.items if item.field != REMOVED for each in item.evidence}
    names_projects = has_several_projects(report)

    def items_in(key: str) -> list[dict[str, object]]:
        return [_item(item, report, names_projects=names_projects) for item in shown_in(report, key)]

    return {
        "schema": SCHEMA,
        "person": report.author,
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
        "summary": (summary := summary_of(report)),
        "summary_origin": summary and summary_origin(report),
        "fields": [
            {"key": field.key, "label": field.label(language), "items": items_in(field.key)}
            for field in report.template.fields
        ],
        "reference": items_in(REFERENCE),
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
        **({"team": _team(report)} if report.team else {}),
    }


def _team(report: Report) -> dict[str, object]:
    assert report.team
    projects = [
        {
            "name": each.project.name,
            "goal": each.project.goal or None,
            "owner": each.project.owner or None,
            "due": each.project.due and each.project.due.isoformat(),
            "health": each.project.health,
            "last_health": each.project.last,
            "proposed": each.proposed,
            "signs": [text(report.language) for _, text in each.signs],
        }
        for each in assess(report)
    ]
    team = report.team
    return {"id": team.id, "reports": len(team.rests_on), "missing": team.missing, "projects": projects}


def _item(item: Item, report: Report, *, names_projects: bool) -> dict[str, object]:
    fields: dict[str, object] = {
        "id": item.id,
        "text": item.text,
        "origin": item.origin,
        "original": item.rule_text if item.origin == "model" else None,
        "impact": item.impact,
        "confidence": item.confidence,
        "flags": item.flags,
        "evidence": item.evidence,
        "project": (names_projects and item.project) or None,
        "status": _STATUSES.get(report.template.kind_of(item)),
        "details": [{"text": as_detail(part, item).text, "evidence": part.evidence} for part in item.details],
    }
    if people := [origin.person for piece in item.pieces for origin in piece.drawn_from]:
        fields["people"] = [*dict.fromkeys(people)]
    if item.since:
        fields["planned_in"] = item.since
    if blocker := item.blocker:
        expected = blocker.expected and blocker.expected.isoformat()
        fields["blocker"] = {"owner": blocker.owner, "expected": expected, "first_seen": blocker.first_seen}
    return fields


def _utc(moment: datetime) -> str:
    return f"{moment.astimezone(UTC):%Y-%m-%dT%H:%M:%SZ}"
