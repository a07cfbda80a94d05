"""Small domain values for tests that need no repository."""

from dataclasses import replace
from datetime import UTC, date, datetime

from pipeline.domain.evidence import Actor, Evidence, EvidenceKind, Role, SourceState, SourceStatus, stable_id
from pipeline.domain.item import Item, Kind, Stage
from pipeline.domain.line import LineContent
from pipeline.domain.people import Account, Person
from pipeline.domain.period import Period
from pipeline.domain.report import Body, Report
from pipeline.domain.template import ENGINEERING

NOW = datetime(2026, 4, 10, 16, tzinfo=UTC)
WEEK = Period(date(2026, 4, 6), "UTC")
ANN = Person("ann", "Ann Li", "UTC", "en", frozenset({Account.email("ann@example.com")}))


def commit(title, **facts):
    ref = stable_id(title)
    evidence = Evidence(
        id=ref,
        source="code",
        kind=EvidenceKind.COMMIT,
        ref=ref,
        title=title,
        label=ref[:7],
        url=f"https://git.example.com/commit/{ref}",
        occurred_at=NOW,
        fetched_at=NOW,
        actors=(Actor(Role.AUTHOR, ANN.name, tuple(ANN.accounts)),),
        anchors=(f"patch:{ref}",),
        finished_at=NOW,
        paths=(f"src/{ref}.py",),
        size=1,
    )
    return replace(evidence, **facts)


def report_of(week=WEEK, template=ENGINEERING, **lines):
    """A written report with these lines in these fields, each resting on a commit of its own."""
    items, evidence = [], []
    for field, texts in lines.items():
        spec = template.field(field)
        kind = spec.takes[0] if spec and spec.takes else Kind.FINISHED
        for text in texts:
            evidence.append(each := commit(text))
            links = {"evidence": (each.id,), "cited": (each.id,), "anchors": each.anchors}
            items.append(Item(each.id[:12], kind, LineContent(text), stage=Stage.FINISHED, field=field, **links))
    return replace(
        Report.blank(ANN, week, template),
        body=Body.WRITTEN,
        items=tuple(items),
        evidence=tuple(evidence),
        sources=(SourceStatus("code", SourceState.OK, fetched_at=NOW),),
    )
