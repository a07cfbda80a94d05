"""Who in a team has submitted, is away or is late."""

from collections.abc import Sequence

from handlers.messages import Line, Section, Span, plain
from handlers.team.standing import Member, Standing
from pipeline.people import Person
from pipeline.period import Period
from pipeline.team import Team
from pipeline.text import Language, Text

_STANDINGS = {
    Standing.SUBMITTED: Text("Submitted", "已提交"),
    Standing.LATE: Text("Late", "迟交"),
    Standing.EXPECTED: Text("Not in yet", "未提交"),
    Standing.AWAY: Text("Away", "请假"),
    Standing.QUIET: Text("Quiet week", "平静的一周"),
    Standing.SKIPPED: Text("Skipped", "已跳过"),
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
        standing_lines(members, viewer.language, by_name=by_name),
        after=tuple((Span(text, muted=True),) for text in due),
    )


def standing_lines(members: Sequence[Member], language: Language, *, by_name: bool) -> tuple[Line, ...]:
    """Without names, nobody is called late either."""
    groups: dict[Standing, list[str]] = {standing: [] for standing in _STANDINGS}
    for member in members:
        unnamed_late = member.standing is Standing.LATE and not by_name
        groups[Standing.EXPECTED if unnamed_late else member.standing].append(member.person.name)
    return tuple(
        (Span(_NAMED(language, label=label, n=len(names)), bold=True), Span(_NAMES(language, names=names)))
        if by_name
        else plain(_COUNTED(language, label=label, n=len(names)))
        for standing, label in _STANDINGS.items()
        if (names := groups[standing])
    )
