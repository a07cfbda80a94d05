"""The only way to load a report for someone. A draft is its author's alone.

`pipeline.access` decides who reads a submitted revision, and which parts of it they are shown.
"""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from datetime import datetime

from handlers.core.context import TERMINAL, RequestContext
from pipeline.access.readership import Grant, grant_for, grant_for_digest
from pipeline.access.redaction import count_hidden, dismissed_for_reviewers, readable_lines, redact
from pipeline.domain.item import Item
from pipeline.domain.period import Period
from pipeline.domain.report import Body, Comment, Report, State
from pipeline.domain.review import ReviewRole
from pipeline.domain.team import Team
from pipeline.domain.team_week import PASSED_UP
from pipeline.language.text import Refusal, Text
from pipeline.organisation import Organisation
from storage.db import Store

# The same words whether it is missing or someone else's, so that a refusal does not reveal which reports exist.
_NOT_YOURS = Text(
    "That report is not open to you. Ask for “status” to see the ones that are.",
    "你无权查看这份周报。发送“状态”可以查看你能打开的周报。",
)
_SUBMITTED = Text(
    "This report has been submitted already. To change it, use Withdraw or Amend.",
    "这份周报已经提交了。如需修改，请点“撤回”或“修订”。",
)
_NO_BODY = Text(
    "There is no draft to change yet. Use the buttons on the report's latest message.",
    "还没有可修改的草稿，请使用周报最新消息上的按钮。",
)
_OTHER_REVISION = Text(
    "Nothing changed: this report has been submitted again since that message. Read the latest one first.",
    "没有任何改动：这份周报之后又提交过，请先查看最新的消息。",
)
_NOT_FROM_THE_SHELL = Text(
    "The shell cannot submit or approve for {name}, who uses a chat platform. They can do it there.",
    "{name} 使用聊天平台，命令行不能代为提交或批准，请由本人在聊天中操作。",
)


@dataclass(frozen=True)
class VisibleReport:
    """A report as one person, or a team's channel, may see it."""

    report: Report
    role: ReviewRole
    submitted_at: datetime | None
    hidden: int = 0
    """The number of lines left out because the viewer may not see their evidence."""


def access_report(store: Store, org: Organisation, person: str, report_id: str) -> VisibleReport:
    """Return the live report to its author, and to anyone else their part of its shared revision, or refuse."""
    live = store.reports.get(report_id)
    frozen = store.reports.revision(report_id, live.shared) if live and live.shared else None
    if live and live.author == person:
        return VisibleReport(live, ReviewRole.AUTHOR, frozen and frozen[1])
    grant = _grant(store, org, person, report_id, live.shared) if live and frozen else None
    if not (live and frozen and grant):
        raise Refusal(_NOT_YOURS)
    shown, role = _for_reader(store, frozen[0], grant), _role_of(grant, live)
    comments = _comments(store, org, person, role, live)
    shown = replace(shown, state=live.state, peers=live.peers, lead=live.lead, comments=comments)
    return VisibleReport(shown, role, frozen[1], count_hidden(frozen[0], shown.items))


def access_shared(store: Store, org: Organisation, person: str, report_id: str) -> VisibleReport | None:
    """Return the revision that others read, even to its author. None if it is withdrawn or closed to this person."""
    try:
        visible = access_report(store, org, person, report_id)
    except Refusal:
        return None
    if visible.role is not ReviewRole.AUTHOR:
        return visible
    frozen = store.reports.revision(report_id, visible.report.shared)
    return replace(visible, report=replace(frozen[0], state=visible.report.state)) if frozen else None


def access_all_shared(store: Store, org: Organisation, person: str, ids: Iterable[str]) -> list[VisibleReport]:
    """Return the shared revisions of those of these reports that the person may read."""
    return [visible for each in ids if (visible := access_shared(store, org, person, each))]


def access_reports_of(store: Store, org: Organisation, person: str, author: str, since: Period) -> list[VisibleReport]:
    """Return the author's submitted reports that this person may read. The others are not loaded."""
    shared = store.reports.shared(author, since)
    readerships = store.readerships.of_shared(shared) if shared else {}
    readable = [each for each in shared if each in readerships and grant_for(readerships[each], org, person)]
    return access_all_shared(store, org, person, readable)


def access_earlier_revision(store: Store, org: Organisation, person: str, visible: VisibleReport) -> Report | None:
    """Return the last revision that this reviewer sent back or that became final, to compare the new one with."""
    report = visible.report
    sent_back = [each.revision for each in report.comments if each.rework and each.by == person]
    seen = [number for number in [*sent_back, report.approved] if 0 < number < report.revision]
    if not seen or visible.role not in (ReviewRole.PEER, ReviewRole.LEAD):
        return None
    frozen, grant = store.reports.revision(report.id, max(seen)), _grant(store, org, person, report.id, max(seen))
    return _for_reader(store, frozen[0], grant) if frozen and grant and grant.reviews else None


def access_last_final(store: Store, org: Organisation, person: str, visible: VisibleReport) -> Report | None:
    """Return the author's last final report before this one, if this person may read it."""
    last = store.reports.last_shared(visible.report.person, visible.report.period, final=True)
    if last is None or last.author == person:
        return last
    grant = _grant(store, org, person, last.id, last.revision)
    return _for_reader(store, last, grant) if grant else None


def access_for_digest(
    store: Store, team: Team, lead: str | None, report_id: str, channel: str = ""
) -> VisibleReport | None:
    """Return a report as the team's digest shows it: in the DM of `lead` or, if that is None, in `channel`."""
    live = store.reports.get(report_id)
    frozen = store.reports.revision(report_id, live.shared) if live else None
    grant = grant_for_digest(store.readerships.of(report_id, live.shared), team, lead, channel) if live else None
    if not (live and frozen and grant):
        return None
    # A line that a reviewer has sent back is not passed on as fact.
    disputed = {each.item for each in live.rework} if live.state is State.DRAFT else set()
    lines = [item for item in readable_lines(frozen[0], grant.sources) if item.id not in disputed]
    shown = redact(frozen[0], lines, grant.sources, reflection=grant.reflection)
    return VisibleReport(shown, ReviewRole.READER, frozen[1], count_hidden(frozen[0], lines))


def access_for_page(store: Store, report_id: str) -> VisibleReport | None:
    """Return the part of a team's shared revision that all its readers may see, or None if it is withdrawn."""
    live = store.reports.get(report_id)
    frozen = store.reports.revision(report_id, live.shared) if live and live.team else None
    if frozen is None:
        return None
    shown = _for_reader(store, frozen[0], Grant(frozenset([PASSED_UP]), reflection=False))
    return VisibleReport(shown, ReviewRole.READER, frozen[1])


def dismissed_blockers_for(store: Store, report: Report, team: str | None, sources: frozenset[str]) -> list[Item]:
    """Return the blockers that the author removed and that reviewers in this team, with these sources, still see."""
    # What a lead leaves out of the team's report is not passed up.
    if report.team or not report.dismissed_blockers:
        return []
    last, reported = store.reports.last_shared(report.person, before=report.period), []
    if last and (recorded := store.readerships.of(last.id, last.revision).team(team)):
        reported = [item for item in readable_lines(last, recorded.sources) if item in last.blockers]
    return dismissed_for_reviewers(report, sources, reported)


def access_as_author(ctx: RequestContext, report_id: str) -> Report:
    """Return the sender's own report in any state, or refuse."""
    visible = access_report(ctx.store, ctx.org, ctx.person.id, report_id)
    if visible.role is not ReviewRole.AUTHOR:
        raise Refusal(_NOT_YOURS)
    return visible.report


def access_unsubmitted(ctx: RequestContext, report_id: str) -> Report:
    """Return the sender's own report if it is not submitted, or refuse."""
    report = access_as_author(ctx, report_id)
    if report.state.submitted:
        raise Refusal(_SUBMITTED)
    return report


def access_draft(ctx: RequestContext, report_id: str) -> Report:
    """Return the sender's own report if it is a written draft that can be edited, or refuse."""
    report = access_unsubmitted(ctx, report_id)
    if report.state is not State.DRAFT or report.body is not Body.WRITTEN:
        raise Refusal(_NO_BODY)
    return report


def access_for_review(ctx: RequestContext, report_id: str, revision: str) -> tuple[Report, VisibleReport]:
    """Return the stored report and the sender's view of it, or refuse if the button is from another revision.

    The stored report is not redacted: use it to change the state, and never show it.
    """
    visible = access_report(ctx.store, ctx.org, ctx.person.id, report_id)
    report = ctx.store.reports.get(report_id)
    assert report
    require_in_person(ctx)
    if str(report.revision) != revision:
        raise Refusal(_OTHER_REVISION)
    return report, visible


def require_in_person(ctx: RequestContext) -> None:
    """Refuse a shell request made for someone who uses chat. Only they may submit or review, not the admin."""
    if ctx.address.service == TERMINAL and (ctx.services.chats or ctx.person.chat_accounts):
        raise Refusal(_NOT_FROM_THE_SHELL.fill(name=ctx.person.name))


def _grant(store: Store, org: Organisation, person: str, report_id: str, revision: int) -> Grant | None:
    return grant_for(store.readerships.of(report_id, revision), org, person)


def _role_of(grant: Grant, live: Report) -> ReviewRole:
    """Return the viewer's role. Someone who is both peer and lead is a peer only during peer review."""
    roles = {each.part for each in grant.reviews}
    if ReviewRole.PEER in roles and (live.state is State.PEER_REVIEW or ReviewRole.LEAD not in roles):
        return ReviewRole.PEER
    return ReviewRole.LEAD if roles else ReviewRole.READER


def _for_reader(store: Store, revision: Report, grant: Grant) -> Report:
    items = readable_lines(revision, grant.sources)
    if grant.reviews:
        items += dismissed_blockers_for(store, revision, grant.reviews[0].team, grant.sources)
    return redact(revision, items, grant.sources, reflection=grant.reflection)


def _comments(store: Store, org: Organisation, person: str, role: ReviewRole, live: Report) -> tuple[Comment, ...]:
    """Return the person's own comments with their answers and, for the lead, all on the revisions that they read."""
    revisions = {each.revision for each in live.comments if role is ReviewRole.LEAD and each.by != person}
    open_to_them = {number for number in revisions if _grant(store, org, person, live.id, number)}
    return tuple(each for each in live.comments if person in (each.by, each.to) or each.revision in open_to_them)
