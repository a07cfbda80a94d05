"""How each project in a team's report stands: its facts, what the bot proposes from them, and its words."""

from dataclasses import dataclass

from pipeline.domain.item import DONE, OPEN, Item, Kind
from pipeline.domain.line import LabelKind
from pipeline.domain.report import Report
from pipeline.domain.team_week import Health, ProjectStatus
from pipeline.language.text import Text

MOST_PROJECTS = 4
"""Projects with a line each. The others, which stand best, share one."""
_LONG, _SLIPPED = 2, 2
"""Weeks after which a blocker is old, and after which a plan has slipped twice."""

HEALTH_NAMES = {
    Health.ON_TRACK: Text("on track", "正常"),
    Health.AT_RISK: Text("at risk", "有风险"),
    Health.OFF_TRACK: Text("off track", "已偏离"),
}
_NOT_SET = Text("not set", "未评定")
_WAS = Text("{now} (was {last})", "{now}（上期{last}）")
_PROPOSED = Text("{now}; I suggest {health}", "{now}，建议评为{health}")
_GOAL, _OWNER, _DUE = (
    Text("goal: {goal}", "目标：{goal}"),
    Text("owner {name}", "负责人 {name}"),
    Text("due {day}", "{day}截止"),
)
_FINISHED, _UNDER_WAY = Text("{n} finished", "完成 {n} 项"), Text("{n} in progress", "进行中 {n} 项")
_BLOCKED = Text("{n} {n:risk or blocker|risks or blockers}", "{n} 项风险或阻塞")
_OLD_BLOCKER = Text("{blocked}, open for up to {n} {n:week|weeks}", "{blocked}，最长已持续 {n} 周")
_PAST_DUE = Text("its date has passed", "已过截止日期")
_OVERDUE = Text("{n} overdue {n:plan|plans}", "{n} 项计划已逾期")
_SLIPS = Text("{n} {n:plan has|plans have} slipped twice", "{n} 项计划已两次顺延")
_STILL = Text("no movement reported", "周报中没有进展")
_BELOW = Text("a team reports it {health}", "有团队评为{health}")
_NO_SIGNS = Text("no sign of risk", "没有风险迹象")


@dataclass(frozen=True)
class Assessment:
    """What a report's own lines show of a project. A line that the lead removed counts for nothing."""

    project: ProjectStatus
    done: int
    open: int
    signs: tuple[tuple[Health, Text], ...]
    """The facts that suggest risk, each with what it suggests."""
    slips: tuple[Text, ...]
    """Those of them that are about dates."""

    @property
    def proposed(self) -> Health:
        return max((health for health, _ in self.signs), key=lambda each: each.level, default=Health.ON_TRACK)

    @property
    def reason(self) -> Text:
        return _joined([text for _, text in self.signs]) if self.signs else _NO_SIGNS

    def words(self, *, proposing: bool) -> Text:
        """Return how it stands, then its goal, owner and date, what moved, and the signs of risk."""
        project, state = self.project, health_words(self.project)
        if proposing and not project.health:
            state = _PROPOSED.fill(now=state, health=HEALTH_NAMES[self.proposed])
        # A team's word is news only while this lead has not given the same.
        repeated = project.health and _BELOW.fill(health=HEALTH_NAMES[project.health])
        facts = [text for _, text in self.signs if text != repeated]
        facts += [text.fill(n=n) for text, n in ((_FINISHED, self.done), (_UNDER_WAY, self.open)) if n]
        return _joined([state, *facts, *about(project)])


def health_words(project: ProjectStatus) -> Text:
    """Return the health that the lead set, with the last one if it differs."""
    now = HEALTH_NAMES[project.health] if project.health else _NOT_SET
    if project.last and project.last is not project.health:
        return _WAS.fill(now=now, last=HEALTH_NAMES[project.last])
    return now


def about(project: ProjectStatus) -> list[Text]:
    given = [_GOAL.fill(goal=project.goal)] if project.goal else []
    given += [_OWNER.fill(name=project.owner)] if project.owner else []
    return given + ([_DUE.fill(day=project.due)] if project.due else [])


def assess(report: Report) -> list[Assessment]:
    """Return the assessment of each project, the worst first and then the busiest."""
    found = [_assess(each, report) for each in report.team.projects] if report.team else []
    return sorted(found, key=lambda each: (-(each.project.health or each.proposed).level, -each.done - each.open))


def pieces_of(report: Report, project: ProjectStatus) -> list[Item]:
    """Return a project's pieces of work. If the team's only project is just a repository, all work is its."""
    is_the_team = report.team is not None and len(report.team.projects) == 1 and not about(project)
    return [each for each in report.pieces if each.project == project.name or (is_the_team and not each.project)]


def _assess(project: ProjectStatus, report: Report) -> Assessment:
    pieces, kind_of, period = pieces_of(report, project), report.template.kind_of, report.period
    done = sum(kind_of(each) in DONE for each in pieces)
    under_way = sum(kind_of(each) is Kind.ONGOING for each in pieces)
    plans = [each for each in pieces if kind_of(each) in OPEN]
    ages = [period.weeks_since(each.blocker.first_seen) for each in pieces if each.blocker and each in report.blockers]
    slips, others = [], []
    if project.due and project.due < period.last_day and (plans or ages):
        slips.append((Health.OFF_TRACK, _PAST_DUE))
    if overdue := sum(any(label.kind is LabelKind.OVERDUE for label in each.content.labels) for each in plans):
        slips.append((Health.AT_RISK, _OVERDUE.fill(n=overdue)))
    if slipped := sum(
        period.weeks_since(each.since) >= _SLIPPED for each in plans if each.since and kind_of(each) is Kind.PLAN
    ):
        slips.append((Health.AT_RISK, _SLIPS.fill(n=slipped)))
    if project.below and project.below is not Health.ON_TRACK:
        others.append((project.below, _BELOW.fill(health=HEALTH_NAMES[project.below])))
    if ages:
        blocked = _BLOCKED.fill(n=len(ages))
        aged = _OLD_BLOCKER.fill(blocked=blocked, n=max(ages)) if max(ages) else blocked
        others.append((Health.OFF_TRACK if max(ages) > _LONG else Health.AT_RISK, aged))
    if not (done or under_way) and report.team and report.team.rests_on:
        others.append((Health.AT_RISK, _STILL))
    return Assessment(project, done, under_way, (*slips, *others), tuple(text for _, text in slips))


def _joined(texts: list[Text]) -> Text:
    return Text("; ".join(each.en for each in texts), "；".join(each.zh for each in texts))
