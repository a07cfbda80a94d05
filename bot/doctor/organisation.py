"""The teams' settings, and every source."""

from collections.abc import Iterator, Sequence

from bot.doctor.findings import SOURCE, TEAMS, Finding, Verdict
from handlers.core.context import Services
from handlers.people.proposals import WEEKS_READ
from pipeline.domain.evidence import Snapshot, SourceState
from pipeline.language.text import Text
from pipeline.organisation import Organisation

_NO_ADMIN = Text(
    "there is none, so alerts reach only the log; list someone under `admins`",
    "没有管理员，告警只会写入日志，请在 `admins` 中添加",
)
_NO_SCHEDULE = Text("no digest is sent without a schedule; set `draft_at`", "没有日程就不会发送汇总，请设置 `draft_at`")
_NO_LEAD = Text(
    "there is no lead, so reports are final at once and nobody gets a digest; set `lead`, or a `digest` channel",
    "没有负责人，周报提交后直接定稿，也没有人收到汇总，请设置 `lead` 或 `digest`",
)
_NO_HOLIDAYS = Text(
    "the days off of {year} are not known; upgrade the `holidays` package, or list `holidays` and `workdays`",
    "缺少 {year} 年的放假安排，请升级 `holidays` 包，或填写 `holidays` 和 `workdays`",
)
_EVIDENCE = Text("{count} {count:piece|pieces} of evidence in {weeks} weeks", "{weeks} 周内有 {count} 条记录")
_NO_EVIDENCE = Text(
    "it was read, but has nothing from the last {weeks} weeks; check that it is where the team works",
    "可以读取，但最近 {weeks} 周没有任何记录，请确认团队是否在这里工作",
)
_SOURCES = Text("{n} {n:source|sources}", "{n} 个数据源")


def examine_teams(services: Services) -> Iterator[Finding]:
    """Yield what is missing from the admins and from each team's settings."""
    year = services.clock().year
    if not services.org.admins:
        yield Finding(Verdict.NOTE, "admins", _NO_ADMIN)
    for team in services.org.teams.values():
        if team.digest and not team.schedule.draft_at:
            yield Finding(Verdict.NOTE, f"teams[{team.id}].digest", _NO_SCHEDULE, TEAMS, team.id)
        if team.schedule.draft_at and not (team.lead or team.deputy or team.digest):
            yield Finding(Verdict.NOTE, f"teams[{team.id}].lead", _NO_LEAD, TEAMS, team.id)
        if not team.schedule.calendar.covers(year):
            yield Finding(Verdict.NOTE, f"teams[{team.id}].calendar", _NO_HOLIDAYS.fill(year=year), TEAMS, team.id)


def examine_sources(org: Organisation, snapshots: Sequence[Snapshot]) -> Iterator[Finding]:
    """Yield how the reading of each source's last weeks went.

    A source with nothing in it is worth a look only if a team has no busier one of its type: most repositories rest.
    """
    types = {each.name: each.type for each in org.sources}
    busy = {each.status.name for each in snapshots if each.evidence}
    needed: set[str] = set()
    for team in (each for each in org.teams.values() if each.members or each.roster):
        covered = {types[name] for name in team.sources if name in busy}
        needed.update(name for name in team.sources if types[name] not in covered)
    return (_source(each, may_be_empty=each.status.name not in needed) for each in snapshots)


def _source(snapshot: Snapshot, *, may_be_empty: bool) -> Finding:
    status = snapshot.status
    if status.cause:
        usable = status.state in (SourceState.PARTIAL, SourceState.DISABLED)
        verdict, text = Verdict.NOTE if usable else Verdict.BROKEN, status.cause
    elif snapshot.evidence or may_be_empty:
        verdict, text = Verdict.FINE, _EVIDENCE.fill(count=len(snapshot.evidence), weeks=WEEKS_READ)
    else:
        verdict, text = Verdict.NOTE, _NO_EVIDENCE.fill(weeks=WEEKS_READ)
    return Finding(verdict, SOURCE.fill(name=status.name), text, _SOURCES, status.name)
