"""Drafts a report. `compose` lists the stages, and each stage has a module beside this one."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import timedelta

from pipeline.domain.evidence import EvidenceKind, Snapshot
from pipeline.domain.item import Claim, Stage
from pipeline.domain.people import Person
from pipeline.domain.report import Body, Report
from pipeline.drafting.carry import carry_forward, settle_inherited
from pipeline.drafting.find_work import find_work
from pipeline.drafting.inputs import History, Rules
from pipeline.drafting.quiet import is_quiet
from pipeline.drafting.refresh import refresh, without_unused_spares
from pipeline.drafting.source_status import record_sources, source_statuses
from pipeline.drafting.themes.arrange import arrange, ungroup
from pipeline.drafting.unsent import inherit_edits, inherit_reflection
from pipeline.drafting.week import Week

_MOST_OPEN_TICKETS = 200


def compose(report: Report, person: Person, snapshots: Sequence[Snapshot], rules: Rules, history: History) -> Report:
    """Return the report with the person's work, their notes and what earlier weeks leave for it.

    A first draft and a refresh both come through here, the first from a blank report. The author's edits are kept.
    """
    return arrange(draft_pieces(ungroup(report), person, snapshots, rules, history), before=report)


def draft_pieces(
    report: Report, person: Person, snapshots: Sequence[Snapshot], rules: Rules, history: History
) -> Report:
    """Return an ungrouped report brought up to date, for `arrange` to make its lines."""
    template = report.template
    report = replace(report, template=template.with_spare_fields(), author_name=person.name, language=person.language)
    report = inherit_edits(report, history.unsent, history.last, history.claims)
    report = inherit_reflection(report, history.unsent, history.last)
    week = Week(person, report.period, snapshots, rules, _claimed_elsewhere(report, history), history.carried)
    works = find_work(week)
    report = record_sources(report, source_statuses(week, report, works, history))
    works = works if report.body is Body.WRITTEN else []
    projects = (*(each.name for each in rules.projects), *(work.project for work in works if work.project))
    report = replace(report, projects=tuple(dict.fromkeys(projects)))
    report = refresh(report, works, history.unreported_notes, week.unread_sources, history.unreported)
    report = settle_inherited(report, history.unsent, week)
    report = carry_forward(report, history.last, week)
    report = _with_open_tickets(report, week, history.claims)
    report = without_unused_spares(report, template)
    quiet = rules.may_be_quiet and is_quiet(report, person, works, rules.quiet_below)
    return replace(report, carried=history.carried, quiet=quiet)


def _claimed_elsewhere(report: Report, history: History) -> frozenset[Claim]:
    """Return the claims of other reports, and of the finished lines that this one inherited from unsent drafts."""
    return history.claims.union(*(item.claims for item in report.items if item.inherited and item.tells_finished_work))


def _with_open_tickets(report: Report, week: Week, claims: frozenset[Claim]) -> Report:
    """Add the person's tickets to the evidence, so that their own lines can be checked against the tracker."""
    current = week.tracked.values() if report.body is Body.WRITTEN else ()
    # An undated card that was reported before is left out, since it would come back in a replay.
    unreported = (each for each in current if each.finished_at or Claim(each.id, Stage.FINISHED) not in claims)
    tickets = ((each.tracking.due, each) for each in unreported if each.kind == EvidenceKind.TICKET and each.tracking)
    nearest = sorted(tickets, key=lambda pair: abs(pair[0] - report.period.last_day) if pair[0] else timedelta.max)
    evidence = {each.id: each for each in report.evidence}
    others = [each for _, each in nearest[:_MOST_OPEN_TICKETS] if each.id not in evidence]
    return replace(report, evidence=(*report.evidence, *others))
