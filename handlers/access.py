"""The only way to load a report for someone. A draft is its author's alone.

`pipeline.readership` decides who reads a submitted revision, and `pipeline.redaction` what they are shown of it.
"""

from dataclasses import dataclass, replace
from datetime import datetime

from handlers.workspace import TERMINAL, Turn
from pipeline.authoring.review import Part
from pipeline.item import Item
from pipeline.organisation import Organisation
from pipeline.period import Period
from pipeline.readership import Grant, grant_for, grant_for_digest
from pipeline.redaction import dismissed_for_reviewers, readable_lines, redacted
from pipeline.report import Body, Comment, Report, State
from pipeline.team import Team
from pipeline.text import Refusal, Text
from storage.db import Store

# The same words whether it is missing or someone else's, so that neither can be told from outside.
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
class Sight:
    """A report as one person, or a team's channel, may see it."""

    report: Report
    part: Part
    submitted_at: datetime | None
    hidden: int = 0
    """How many lines rest on evidence that is not theirs to see."""


def access_report(store: Store, org: Organisation, person: str, report_id: str) -> Sight:
    """Return the live report to its author, and to anyone else their part of its shared revision, or refuse."""
    live = store.reports.get(report_id)
    frozen = store.reports.revision(report_id, live.shared) if live and live.shared else None
    if live and live.person == person:
        return Sight(live, Part.AUTHOR, frozen and frozen[1])
    grant = _grant(store, org, person, report_id, live.shared) if live and frozen else None
    if not (live and frozen and grant):
        raise Refusal(_NOT_YOURS)
    shown, part = _for_reader(store, frozen[0], grant), _part(grant, live)
    comments = _comments(store, org, person, part, live)
    shown = replace(shown, state=live.state, peers=live.peers, lead=live.lead, comments=comments)
    return Sight(shown, part, frozen[1], len(frozen[0].lines) - len(shown.lines))


def access_shared(store: Store, org: Organisation, person: str, report_id: str) -> Sight | None:
    """The revision that others read, also for its author. None once it is withdrawn or closed to this person."""
    try:
        sight = access_report(store, org, person, report_id)
    except Refusal:
        return None
    if sight.part is not Part.AUTHOR:
        return sight
    frozen = store.reports.revision(report_id, sight.report.shared)
    return replace(sight, report=replace(frozen[0], state=sight.report.state)) if frozen else None


def access_reports_of(store: Store, org: Organisation, person: str, author: str, since: Period) -> list[Sight]:
    """Those that the author has submitted and this person may read. The others are not even loaded."""
    shared = store.reports.shared(author, since)
    readerships = store.readerships.of_shared(shared) if shared else {}
    readable = [each for each in shared if each in readerships and grant_for(readerships[each], org, person)]
    return [sight for each in readable if (sight := access_shared(store, org, person, each))]


def access_earlier_revision(store: Store, org: Organisation, person: str, sight: Sight) -> Report | None:
    """The last one that this reviewer sent back, or that became final: they need read only what changed since."""
    report = sight.report
    sent_back = [each.revision for each in report.comments if each.rework and each.by == person]
    seen = [number for number in [*sent_back, report.approved] if 0 < number < report.revision]
    if not seen or sight.part not in (Part.PEER, Part.LEAD):
        return None
    frozen, grant = store.reports.revision(report.id, max(seen)), _grant(store, org, person, report.id, max(seen))
    return _for_reader(store, frozen[0], grant) if frozen and grant and grant.reviews else None


def access_last_final(store: Store, org: Organisation, person: str, sight: Sight) -> Report | None:
    """The author's final report before this one, if it is open to this person too."""
    last = store.reports.last_shared(sight.report.person, sight.report.period, final=True)
    if last is None or last.person == person:
        return last
    grant = _grant(store, org, person, last.id, last.revision)
    return _for_reader(store, last, grant) if grant else None


def access_for_digest(store: Store, team: Team, lead: str | None, report_id: str) -> Sight | None:
    """A report as the team's digest shows it: in the DM of `lead`, or without one in the team's channel."""
    live = store.reports.get(report_id)
    frozen = store.reports.revision(report_id, live.shared) if live else None
    grant = grant_for_digest(store.readerships.of(report_id, live.shared), team, lead) if live else None
    if not (live and frozen and grant):
        return None
    # A line that a reviewer has sent back is not passed on as fact.
    disputed = {each.item for each in live.rework} if live.state is State.DRAFT else set()
    lines = [item for item in readable_lines(frozen[0], grant.sources) if item.id not in disputed]
    shown = redacted(frozen[0], lines, grant.sources, reflection=grant.reflection)
    return Sight(shown, Part.READER, frozen[1], len(frozen[0].lines) - len(lines))


def dismissed_blockers_for(store: Store, report: Report, team: str | None, sources: frozenset[str]) -> list[Item]:
    """The blockers taken out of the report that its reviewers in this team, who read these sources, are shown."""
    if not report.dismissed_blockers:
        return []
    last, reported = store.reports.last_shared(report.person, before=report.period), []
    if last and (recorded := store.readerships.of(last.id, last.revision).team(team)):
        reported = [item for item in readable_lines(last, recorded.sources) if item in last.blockers]
    return dismissed_for_reviewers(report, sources, reported)


def access_as_author(turn: Turn, report_id: str) -> Report:
    sight = access_report(turn.store, turn.org, turn.person.id, report_id)
    if sight.part is not Part.AUTHOR:
        raise Refusal(_NOT_YOURS)
    return sight.report


def access_own_report(turn: Turn, report_id: str) -> Report:
    """The author's own, not submitted."""
    report = access_as_author(turn, report_id)
    if report.state.submitted:
        raise Refusal(_SUBMITTED)
    return report


def access_draft(turn: Turn, report_id: str) -> Report:
    """The author's own, with a body to change."""
    report = access_own_report(turn, report_id)
    if report.state is not State.DRAFT or report.body is not Body.WRITTEN:
        raise Refusal(_NO_BODY)
    return report


def access_for_review(turn: Turn, report_id: str, revision: str) -> tuple[Report, Sight]:
    """The stored report, to move between states and never to show, with what this person sees of it."""
    sight = access_report(turn.store, turn.org, turn.person.id, report_id)
    report = turn.store.reports.get(report_id)
    assert report
    insist_in_person(turn)
    if str(report.revision) != revision:
        raise Refusal(_OTHER_REVISION)
    return report, sight


def insist_in_person(turn: Turn) -> None:
    """Submitting and reviewing are a person's own acts, and the shell belongs to the admin."""
    if turn.address.service == TERMINAL and (turn.workspace.chats or turn.person.chat_accounts):
        raise Refusal(_NOT_FROM_THE_SHELL.fill(name=turn.person.name))


def _grant(store: Store, org: Organisation, person: str, report_id: str, revision: int) -> Grant | None:
    return grant_for(store.readerships.of(report_id, revision), org, person)


def _part(grant: Grant, live: Report) -> Part:
    parts = {each.part for each in grant.reviews}
    if Part.PEER in parts and (live.state is State.PEER_REVIEW or Part.LEAD not in parts):
        return Part.PEER
    return Part.LEAD if parts else Part.READER


def _for_reader(store: Store, revision: Report, grant: Grant) -> Report:
    items = readable_lines(revision, grant.sources)
    if grant.reviews:
        items += dismissed_blockers_for(store, revision, grant.reviews[0].team, grant.sources)
    return redacted(revision, items, grant.sources, reflection=grant.reflection)


def _comments(store: Store, org: Organisation, person: str, part: Part, live: Report) -> tuple[Comment, ...]:
    """Everyone sees their own. Whoever approves sees all, on the revisions that are open to them."""
    revisions = {each.revision for each in live.comments if part is Part.LEAD and each.by != person}
    open_to_them = {number for number in revisions if _grant(store, org, person, live.id, number)}
    return tuple(each for each in live.comments if each.by == person or each.revision in open_to_them)
