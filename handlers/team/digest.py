"""A team's week in one message, with every report in its thread."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from handlers.core import outbox
from handlers.core.access import VisibleReport, access_for_digest
from handlers.core.context import RenderContext
from handlers.core.lead_actions import REMIND, LeadAction
from handlers.core.members import Member, MemberStatus, member_statuses, status_lines
from handlers.core.messages import Block, Line, Message, Paragraph, Section, Span, Tone, plain
from handlers.core.sections import Density, blocker_lines, bulleted, entry_line, entry_lines, remark_line, warning_lines
from pipeline.domain.item import Flag, Impact, Item, Kind
from pipeline.domain.period import Period
from pipeline.domain.report import Report
from pipeline.domain.team import Team
from pipeline.domain.theme import Signal
from pipeline.drafting.themes.grouping import Piece, find_themes
from pipeline.language.text import Language, Text
from pipeline.output.outline import entries, labelled, outline
from pipeline.output.summary import summary_of

_MOST_HIGHLIGHTS, _LINKS_OF_A_HIGHLIGHT = 10, 4

_COUNT = Text("Weekly digest, {n} of {of} {of:report|reports}", "周报汇总，已交 {n}/{of} 份")
_BLOCKERS, _HIGHLIGHTS = Text("Blockers", "阻塞"), Text("Highlights", "亮点")
_WITH_A_DETAIL = Text("{line}, such as “{detail}”", "{line}，如“{detail}”")
_NO_BLOCKERS = Text("None was reported.", "没有人报告阻塞。")
_NONE_SHOWN = Text("None among the lines that this digest may show.", "汇总可显示的内容中没有阻塞。")
_NO_REPORTS = Text("No report has been submitted yet.", "还没有人提交周报。")
_REST = Text("The rest of the team", "其他成员")
_IN_THE_THREAD = Text("Every report is in the thread.", "每份周报的全文见回复。")
_DETAILS = Text("The reports in full", "周报全文")
_LEFT_OUT = Text("{n} {n:line is|lines are} not for this digest.", "另有 {n} 条不在汇总中显示。")
CLOSED = Text(
    "{n} {n:report is|reports are} left out: {n:it was|they were} submitted to another team, or before this digest "
    "was set up.",
    "另有 {n} 份周报不在汇总中显示：提交时作者还在别的团队，或这个汇总尚未开启。",
)
_UPDATED = Text(
    "The digest above has been updated: {n} more {n:report has|reports have} come in.",
    "上面的汇总已更新：又收到 {n} 份周报。",
)


@dataclass(frozen=True)
class Digest:
    """A team's week, as one viewer may see it."""

    team: Team
    period: Period
    members: Sequence[Member]
    visible_reports: Sequence[VisibleReport]
    by_name: bool
    """Whether those who have not submitted are named, or only counted."""
    may_remind: bool = False
    was_shown: bool = False
    """The viewer has the message already."""


def summary(digest: Digest, language: Language) -> Message:
    """Return the digest's main message: highlights, blockers and who has not submitted."""
    reports = [visible.report for visible in digest.visible_reports]
    counts = Counter(each.status for each in digest.members)
    submitted = counts[MemberStatus.SUBMITTED]
    due = submitted + counts[MemberStatus.LATE] + counts[MemberStatus.EXPECTED]
    blocks: list[Block] = [] if submitted else [Paragraph(plain(_NO_REPORTS(language)))]
    blocks += _closed_reports(digest, language)
    if highlights := _highlights(reports, language):
        blocks.append(Section(_HIGHLIGHTS(language), highlights))
    if reports:
        blockers = tuple(_by(each, text, language) for each in reports for text in blocker_lines(each, language, ""))
        # A line that was left out may be a blocker.
        is_partial = submitted > len(reports) or any(each.hidden for each in digest.visible_reports)
        nothing = _NONE_SHOWN if is_partial else _NO_BLOCKERS
        none = () if blockers else ((Span(nothing(language), muted=True),),)
        blocks.append(Section(_BLOCKERS(language), blockers, none))
    if rest := [each for each in digest.members if each.status is not MemberStatus.SUBMITTED]:
        is_waiting = digest.may_remind and due > submitted
        menu = (LeadAction.REMIND.button(REMIND, language, digest.team.id, digest.period.id),) if is_waiting else ()
        blocks.append(Section(_REST(language), status_lines(rest, language, by_name=digest.by_name), menu=menu))
    blocks += [Paragraph(plain(_IN_THE_THREAD(language)), small=True)] if reports else []
    title, count = f"{digest.team.id} · {digest.period.label(language)}", _COUNT(language, n=submitted, of=due)
    return Message(f"{title} · {count}", tuple(blocks), title, count, Tone.DONE)


def details(digest: Digest, language: Language) -> Message | None:
    """Return the reply that has every report in full. It is first sent once there is one."""
    if not (digest.visible_reports or digest.was_shown):
        return None
    blocks = (*(_whole(visible, language) for visible in digest.visible_reports), *_closed_reports(digest, language))
    return Message(_DETAILS(language), blocks or (Paragraph(plain(_NO_REPORTS(language))),))


def news(digest: Digest, language: Language) -> Message | None:
    """Return the reply that counts reports submitted after the deadline. It names nobody, so as to shame nobody."""
    deadline = digest.team.schedule.deadline_of(digest.period)
    times = [each.outcome.submitted_at for each in digest.members if each.outcome and each.outcome.submitted_at]
    late = sum(deadline is not None and moment > deadline for moment in times)
    return Message.saying(_UPDATED(language, n=late)) if late else None


def _closed_reports(digest: Digest, language: Language) -> list[Block]:
    closed = sum(each.status is MemberStatus.SUBMITTED for each in digest.members) - len(digest.visible_reports)
    return [Paragraph(plain(CLOSED(language, n=closed)))] if closed else []


def _highlights(reports: Sequence[Report], language: Language) -> tuple[Line, ...]:
    """Return the most important finished lines, with each person's first before anyone's second."""
    ranked: list[tuple[int, int, Report, Item]] = []
    for report in reports:
        fields = report.template.keys_taking(Kind.FINISHED)
        done = [item for item in report.lines if item.field in fields and _is_a_headline(item)]
        worthy = [(n, item) for n, item in enumerate(done) if n == 0 or item.impact is Impact.HIGH]
        ranked += [(n, -item.impact.level, report, item) for n, item in worthy]
    ranked.sort(key=lambda each: each[:2])
    lines = {Piece.of(_as_one_piece(item), report.evidence_by_id): (report, item) for _, _, report, item in ranked}
    shared = [group.pieces for group in find_themes(list(lines)) if group.theme.signal in (Signal.EPIC, Signal.TICKET)]
    # People's work on one epic or ticket stands together, at the place of the first.
    together = dict.fromkeys(each for piece in lines for each in next((g for g in shared if piece in g), [piece]))
    return tuple(_highlight(*lines[piece], language) for piece in list(together)[:_MOST_HIGHLIGHTS])


def _is_a_headline(line: Item) -> bool:
    is_counted = line.theme is not None and line.theme.signal.only_counts
    return Flag.HEADLINE in line.flags or not (is_counted or line.kind in (Kind.ROUTINE, Kind.ONGOING))


def _as_one_piece(line: Item) -> Item:
    return replace(line, belongs_to=(*line.belongs_to, *(each for part in line.parts for each in part.belongs_to)))


def _highlight(report: Report, item: Item, language: Language) -> Line:
    """Return a line under its author's name. A theme is followed by its first detail, which says what it was."""
    (entry,) = entries(report, [item], language)
    if entry.first_details and not item.head and not item.author_text:
        entry = replace(entry, text=_WITH_A_DETAIL(language, line=entry.text, detail=entry.details[0].text))
    return _by(report, entry_line(entry, language, _LINKS_OF_A_HIGHLIGHT), language)


def _by(report: Report, text: Line, language: Language) -> Line:
    return (Span(labelled(Text.same(report.author_name), language), bold=True), *text)


def _whole(visible: VisibleReport, language: Language) -> Section:
    report = visible.report
    assert visible.submitted_at
    fields = [outline(report, field.key, language) for field in report.template.fields]
    opening = summary_of(report)

    def bullets(density: Density) -> list[Line]:
        lines = [plain(opening)] if opening else []
        for field in (each for each in fields if each.entries):
            first, *rest = (line for entry in field.entries for line in entry_lines(entry, language, density))
            lines += [(Span(labelled(Text.same(field.label), language), muted=True), *first), *rest]
        return lines

    after = [remark_line(remark) for field in fields for remark in field.remarks]
    after += warning_lines(report, language, visible.submitted_at)
    after += [(Span(_LEFT_OUT(language, n=visible.hidden), muted=True),)] if visible.hidden else []
    return replace(bulleted(report.author_name, bullets), after=tuple(after))


def render(
    as_message: Callable[[Digest, Language], Message | None], view: RenderContext, team_id: str, period_id: str
) -> Message | None:
    """Gather the team's week as the viewer may see it, and return one of its messages."""
    team = view.org.teams.get(team_id)
    if team is None or not (view.viewer == outbox.channel_viewer(team.id) or team.has_reading_role(view.viewer)):
        return None
    period = Period.named(period_id, team.schedule.zone, team.schedule.week_start)
    members = member_statuses(view.store, view.org, team, period, view.now)
    submitted = [each.outcome.report for each in members if each.outcome and each.outcome.submitted_at]
    lead = view.viewer if outbox.is_person(view.viewer) else None
    channel = view.address.name if view.address else ""
    visible_reports = [*filter(None, (access_for_digest(view.store, team, lead, each, channel) for each in submitted))]
    leads = team.is_led_by(view.viewer)
    digest = Digest(team, period, members, visible_reports, team.name_late or leads, leads, view.was_shown)
    return as_message(digest, view.language)
