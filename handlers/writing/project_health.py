"""The inputs with which a lead says how each project stands."""

from collections.abc import Mapping
from dataclasses import replace

from handlers.core import report_writes
from handlers.core.access import access_draft
from handlers.core.context import RequestContext
from handlers.core.labels import build_form
from handlers.core.messages import Control, Form, Input, Option
from handlers.writing.actions import WritingAction
from pipeline.authoring.edit import fingerprint
from pipeline.domain.report import Report
from pipeline.domain.team_week import Health
from pipeline.language.text import Language, Refusal, Text
from pipeline.output.health import HEALTH_NAMES, Assessment, assess

SET_HEALTH = Text("Set project health", "评定项目状态")
MOST_IN_A_FORM = 40
_PREFIX = "health_"
_SUGGESTED = Text("I suggest {health}: {reason}.", "建议评为{health}：{reason}。")
_UNSET = Text("leave it unset", "暂不评定")
_NO_PROJECTS = Text("This report has no project.", "这份周报里没有项目。")


def open_health(ctx: RequestContext, report_id: str) -> Form:
    inputs = [health_box(each, ctx.language) for each in assess(access_draft(ctx, report_id))[:MOST_IN_A_FORM]]
    if not inputs:
        raise Refusal(_NO_PROJECTS)
    return build_form(SET_HEALTH, WritingAction.HEALTH.on(report_id), inputs, ctx.language)


def save_health(ctx: RequestContext, values: Mapping[str, str], report_id: str) -> None:
    report_writes.save(ctx.store, with_health(access_draft(ctx, report_id), values))


def health_box(assessed: Assessment, language: Language) -> Input:
    """Return a project's input. Until the lead has chosen, it opens at what the bot suggests."""
    project = assessed.project
    options = (*(Option(health, name(language)) for health, name in HEALTH_NAMES.items()), Option("", _UNSET(language)))
    hint = _SUGGESTED(language, health=HEALTH_NAMES[assessed.proposed], reason=assessed.reason)
    name, value = _PREFIX + fingerprint(project.name), project.health or assessed.proposed
    return Input(name, project.name, Control.CHOICE, value, hint, options, required=True)


def is_health_input(name: str) -> bool:
    return name.startswith(_PREFIX)


def with_health(report: Report, values: Mapping[str, str]) -> Report:
    if report.team is None:
        return report
    projects = tuple(
        replace(each, health=next((health for health in Health if health == values[name]), None))
        if (name := _PREFIX + fingerprint(each.name)) in values
        else each
        for each in report.team.projects
    )
    return replace(report, team=replace(report.team, projects=projects))
