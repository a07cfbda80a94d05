"""Who in a team has submitted, is away or is late."""

from collections.abc import Sequence

from handlers.core.messages import Line, Section, Span, plain
from handlers.team.members import Member, MemberStatus
from pipeline.domain.people import Person
from pipeline.domain.period import Period
from pipeline.domain.team import Team
from pipeline.language.text import Language, Text

_STANDINGS = {
    MemberStatus.SUBMITTED: Text("Submitted", "已提交"),
    MemberStatus.LATE: Text("Late", "迟交"),
    MemberStatus.EXPECTED: Text("Not in yet", "未提交"),
    MemberStatus.AWAY: Text("Away", "请假"),
    MemberStatus.QUIET: Text("Quiet week", "平静的一周"),
    MemberStatus.SKIPPED: Text("Skipped", "已跳过"),
}
_COUNTED = Text("{label}: {n}", "{label}：{n} 人")
_NAMED = Text("{label} ({n}): ", "{label}（{n} 人）：")
_NAMES = Text.same("{names}")
_DEADLINE = Text("Deadline: {when}", "截止时间：{when}")


def team_section(team: Team, period: Period, members: Sequence[Member], viewer: Person, *, by_name: bool) -> Section:
    deadline = team.schedule.deadline_of(period)
    due = [_DEADLINE(viewer.language, when=Period(period.first_day, viewer.zone).local(deadline))] if deadline else []
    return Section(
        f"{team.id} · {period.label(viewer.language)}",
        status_lines(members, viewer.language, by_name=by_name),
        after=tuple((Span(text, muted=True),) for text in due),
    )


def status_lines(members: Sequence[Member], language: Language, *, by_name: bool) -> tuple[Line, ...]:
    """Without names, nobody is called late either."""
    groups: dict[MemberStatus, list[str]] = {status: [] for status in _STANDINGS}
    for member in members:
        unnamed_late = member.status is MemberStatus.LATE and not by_name
        groups[MemberStatus.EXPECTED if unnamed_late else member.status].append(member.person.name)
    return tuple(
        (Span(_NAMED(language, label=label, n=len(names)), bold=True), Span(_NAMES(language, names=names)))
        if by_name
        else plain(_COUNTED(language, label=label, n=len(names)))
        for status, label in _STANDINGS.items()
        if (names := groups[status])
    )
