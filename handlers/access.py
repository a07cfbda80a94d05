"""The only way to load a report for someone. A draft is its author's alone."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from datetime import datetime

from handlers.workspace import TERMINAL, Turn
from pipeline.authoring.contradictions import tickets_in
from pipeline.authoring.notes import SOURCE as OWN_NOTES
from pipeline.authoring.review import Part
from pipeline.evidence import Visibility
from pipeline.organisation import Organisation
from pipeline.period import Period
from pipeline.report import Body, Report, State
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
    live = store.reports.get(report_id)
    frozen = store.reports.revision(report_id, live.shared) if live and live.shared else None
    if live and live.person == person:
        return Sight(live, Part.AUTHOR, frozen and frozen[1])
    part = _part(org, live, person) if live else None
    if not (live and frozen and part):
        raise Refusal(_NOT_YOURS)
    comments = tuple(each for each in live.comments if part is Part.LEAD or each.by == person)
    shared = replace(frozen[0], state=live.state, peers=live.peers, lead=live.lead, comments=comments)
    shown, hidden = _for_reader(org, person, shared)
    return Sight(shown, part, frozen[1], hidden)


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
    shared = store.reports.shared(author, since, reviewer=None if _reads(org, person, author) else person)
    return [sight for each in shared if (sight := access_shared(store, org, person, each))]


def access_earlier_revision(store: Store, org: Organisation, person: str, sight: Sight) -> Report | None:
    """The last one that this reviewer sent back, or that became final: they need read only what changed since."""
    report = sight.report
    sent_back = [each.revision for each in report.comments if each.rework and each.by == person]
    seen = [number for number in [*sent_back, report.approved] if 0 < number < report.revision]
    frozen = store.reports.revision(report.id, max(seen)) if seen and sight.part in (Part.PEER, Part.LEAD) else None
    was_theirs = frozen and (frozen[0].revision in sent_back or person in (frozen[0].lead, *frozen[0].peers))
    return _for_reader(org, person, frozen[0])[0] if frozen and was_theirs else None


def access_last_final(store: Store, org: Organisation, person: str, sight: Sight) -> Report | None:
    """Whoever may read a report may hold it against the final one before it."""
    last = store.reports.last_shared(sight.report.person, sight.report.period, final=True)
    return _for_reader(org, person, last)[0] if last else None


def access_for_digest(store: Store, team: Team, report_id: str) -> Sight | None:
    live = store.reports.get(report_id)
    frozen = store.reports.revision(report_id, live.shared) if live and live.person in team.members else None
    if live is None or frozen is None:
        return None
    # A line that a reviewer has sent back is not passed on as fact.
    disputed = {each.item for each in live.rework} if live.state is State.DRAFT else set()
    items = tuple(item for item in frozen[0].items if item.id not in disputed)
    reflection = frozen[0].reflection if team.share_reflections else None
    shown, hidden = _limited(
        replace(frozen[0], items=items, comments=(), reflection=reflection), team.sources, private=False
    )
    return Sight(shown, Part.READER, frozen[1], hidden + len(frozen[0].items) - len(items))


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


def _part(org: Organisation, report: Report, person: str) -> Part | None:
    if person in report.peers and (report.state is State.PEER_REVIEW or person != report.lead):
        return Part.PEER
    if person == report.lead:
        return Part.LEAD
    return Part.READER if _reads(org, person, report.person) else None


def _reads(org: Organisation, person: str, author: str) -> bool:
    return any(team.is_read_by(person) for team in org.teams_of(author) if author in team.members)


def authors_read_by(org: Organisation, person: str) -> set[str]:
    """Whose submitted reports this person may read without reviewing them."""
    return {member for team in org.teams.values() if team.is_read_by(person) for member in team.members}


def withheld_from(org: Organisation, person: str, author: str, *, reviews: bool) -> tuple[bool, set[str]]:
    """Whether the author's reflections are kept from this reader, and which sources are.

    A reader has the sources of the teams that they read, and a reviewer those of the author's home team too.
    """
    home = org.home_of(author)
    read = [team for team in org.teams_of(author) if team.is_read_by(person)]
    if home and (reviews or not read):
        read.append(home)
    allowed = {name for team in [*read, *org.teams_of(person)] for name in team.sources}
    # A source that has left the settings, or an author who has, keeps nothing back from an old report's readers.
    others = {source.name for source in org.sources} - allowed if read else set()
    return not any(team.is_led_by(person) or team.share_reflections for team in read), others


def _for_reader(org: Organisation, person: str, report: Report) -> tuple[Report, int]:
    reflection, others = withheld_from(org, person, report.person, reviews=person in (report.lead, *report.peers))
    report = replace(report, reflection=None) if reflection else report
    return _limited(report, {status.name for status in report.sources} - others, private=True)


def _limited(report: Report, sources: Collection[str], *, private: bool) -> tuple[Report, int]:
    """Without what the author left out, a dismissed blocker excepted, and without lines from other sources."""
    barred = {
        each.id
        for each in report.evidence
        if (each.source not in sources and each.source != OWN_NOTES)
        or not (private or each.visibility is Visibility.TEAM)
    }
    said = [*report.lines, *report.dismissed_blockers]
    items = tuple(item for item in said if barred.isdisjoint(item.evidence))
    cited = {each for item in items for each in item.evidence}
    # A warning that a line contradicts the tracker needs the ticket.
    cited |= {ticket.id for item in items for ticket in tickets_in(item, report)} - barred
    limited = replace(
        report,
        items=items,
        evidence=tuple(each for each in report.evidence if each.id in cited),
        sources=tuple(status for status in report.sources if status.name in sources),
        template=replace(report.template, warnings=()),
        hint=None,
    )
    return limited, len(said) - len(items)
