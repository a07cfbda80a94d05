"""Evidence as the sources give it, and the draft that comes of it, for the week of 6–12 April 2026."""

from collections import defaultdict
from dataclasses import fields, replace
from datetime import UTC, datetime

from pipeline.domain.evidence import (
    Actor,
    Evidence,
    EvidenceKind,
    Role,
    Snapshot,
    SourceState,
    SourceStatus,
    Statement,
    Status,
    Tracking,
    stable_id,
)
from pipeline.domain.impact_rules import ImpactRules
from pipeline.domain.people import Account
from pipeline.domain.period import Span
from pipeline.domain.report import Report
from pipeline.domain.template import ENGINEERING
from pipeline.drafting.compose import compose
from pipeline.drafting.inputs import History, Rules
from pipeline.output.outline import outlines
from tests import samples
from tests.samples import NOW, WEEK

ACCOUNTS = {Account.of("jira", "ann"), Account.of("gitlab", "ann"), Account.called("Ann Li")}
ANN = replace(samples.ANN, accounts=samples.ANN.accounts | ACCOUNTS)
LONG_AGO = datetime(2026, 1, 14, tzinfo=UTC)


def april(day):
    return datetime(2026, 4, day, 12, tzinfo=UTC)


def actor(role, who, service):
    account = Account.called(f"{who} Li") if service == "name" else Account.of(service, who)
    return Actor(role, who.title(), (account,))


def _evidence(source, kind, label, title, actors, anchors, facts):
    url = f"https://{source}.example.com/{stable_id(label, title)}"
    plain = Evidence(f"{kind} {label} {title}", source, kind, label, title, label, url, april(7), NOW, actors, anchors)
    return replace(plain, **facts)


def _tracking(status, facts):
    return Tracking(status, **{each.name: facts.pop(each.name) for each in fields(Tracking) if each.name in facts})


def ticket(key, title, status=Status.DONE, *, who="ann", role=Role.ASSIGNEE, service="jira", **facts):
    tracking = _tracking(status, facts)
    times = {
        "occurred_at": LONG_AGO,
        "touched_at": april(9),
        "finished_at": april(9) if status is Status.DONE else None,
    }
    facts = times | facts | {"tracking": tracking}
    return _evidence(
        "tickets", EvidenceKind.TICKET, key, title, (actor(role, who, service),), (f"ticket:{key}",), facts
    )


def card(key, title, status=Status.TO_DO, **facts):
    return ticket(key, title, status, service="name", **facts)


def pull(number, title, status=Status.DONE, *, who="ann", **facts):
    tracking = _tracking(status, facts)
    facts = {"touched_at": april(8), "finished_at": april(8) if status is Status.DONE else None} | facts
    actors, anchors = (actor(Role.AUTHOR, who, "gitlab"),), (f"pull:pay!{number}",)
    return _evidence(
        "forge", EvidenceKind.PULL_REQUEST, f"!{number}", title, actors, anchors, facts | {"tracking": tracking}
    )


def merged_by_ann(change):
    return replace(change, actors=(*change.actors, actor(Role.MERGER, "ann", "gitlab")))


def review(number, of, day=8):
    actors = actor(Role.REVIEWER, "ann", "gitlab"), actor(Role.REVIEWED, of, "gitlab")
    facts = {"occurred_at": april(day), "finished_at": april(day)}
    return _evidence("forge", EvidenceKind.REVIEW, f"!{number}", f"Day {day}", actors, (f"pull:pay!{number}",), facts)


def remark(text, stance, *, role=Role.AUTHOR, **facts):
    said = Statement(stance, **{each.name: facts.pop(each.name) for each in fields(Statement) if each.name in facts})
    actors = (actor(role, "ann", "name"),)
    return _evidence("notes", EvidenceKind.REMARK, "sync", text, actors, (), facts | {"statement": said})


def meeting(title, day, **facts):
    actors, facts = (actor(Role.AUTHOR, "ann", "name"),), {"occurred_at": april(day), **facts}
    return _evidence("calendar", EvidenceKind.MEETING, f"04-{day:02}", title, actors, (f"meeting:{title}",), facts)


def commit(title, **facts):
    return samples.commit(title, label="c", **facts)


def snapshot(name, evidence=(), known=ANN.accounts):
    return Snapshot(SourceStatus(name, SourceState.OK, fetched_at=NOW), tuple(evidence), frozenset(known))


def draft(*evidence, onto=None, after=None, language="en", person=ANN, snapshots=(), **rules):
    """`onto` is a report to refresh, and `after` the one that was submitted a week before."""
    by_source = defaultdict(list, {each.name: [] for each in after.sources} if after else {})
    for each in evidence:
        by_source[each.source].append(each)
    snapshots = [*snapshots, *(snapshot(name, found) for name, found in by_source.items())]
    history = History(after.claims, Span(after.period.start, after.period.end), last=after) if after else History()
    report = onto or Report.blank(person, after.period.shifted(1) if after else WEEK, ENGINEERING)
    return compose(report, replace(person, language=language), snapshots, Rules(ImpactRules(), **rules), history)


def shown(report):
    """Every line as its reader sees it, after its field's key."""
    return [
        " ".join(
            [
                f"{field.key}:",
                entry.text,
                *(f"[{each.label}]" for each in entry.links),
                *map("<{}>".format, entry.marks),
            ]
        )
        for field in outlines(report, report.language)
        for entry in field.entries
    ]


def lines(*evidence, **options):
    return shown(draft(*evidence, **options))
