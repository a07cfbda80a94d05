"""A person's own settings."""

from collections.abc import Mapping
from dataclasses import replace
from datetime import time

from handlers.core.context import RequestContext
from handlers.core.labels import build_form
from handlers.core.messages import Control, Form, FormErrors, Input, Notice, Option, Reply, notice
from handlers.core.planning import plan_drafts
from handlers.settings.actions import SettingsAction
from pipeline.dates.days_and_times import parse_time
from pipeline.domain.people import Person
from pipeline.domain.period import zone_named
from pipeline.domain.schedule import Schedule, WeeklyTime
from pipeline.language.text import LANGUAGES, Refusal, Text
from storage.jobs import Job, JobKind

_SETTINGS = Text("Settings", "设置")
_CURRENT = Text("Your time zone is {zone} and your language is English.", "你的时区是 {zone}，语言是中文。")
_SCHEDULED = Text(
    "{current} Your draft arrives at {at:%H:%M} on your last working day of the week.",
    "{current}草稿会在每周最后一个工作日的 {at:%H:%M} 发给你。",
)
_ON_A_DAY = Text("{current} Your draft arrives on {when}.", "{current}草稿会在每{when} 发给你。")
_CHANGE = Text("Change", "修改")
_ZONE = Text("Time zone", "时区")
_ZONE_HINT = Text("Such as Europe/Berlin. Your week begins in it.", "例如 Asia/Shanghai，每周的起止按它计算。")
_LANGUAGE = Text("Language", "语言")
_DRAFT_AT = Text("Send my draft at", "草稿发送时间")
_DRAFT_AT_HINT = Text("Leave it empty for your team's time, {at:%H:%M}.", "留空则使用团队的时间 {at:%H:%M}。")


def settings(ctx: RequestContext, _words: str) -> Notice:
    return notice(_describe(ctx, ctx.person), SettingsAction.SETTINGS.button(_CHANGE, ctx.language))


def open_settings(ctx: RequestContext) -> Form:
    language, person = ctx.language, ctx.person
    options = tuple(Option(code, name) for code, name in LANGUAGES.items())
    inputs = [
        Input("zone", _ZONE(language), value=person.zone, hint=_ZONE_HINT(language)),
        Input("language", _LANGUAGE(language), Control.CHOICE, language, options=options),
    ]
    if teams_time := ctx.org.schedule_of(person.id).draft_at:
        own = f"{person.draft_at:%H:%M}" if person.draft_at else ""
        inputs.append(Input("draft_at", _DRAFT_AT(language), value=own, hint=_DRAFT_AT_HINT(language, at=teams_time)))
    return build_form(_SETTINGS, SettingsAction.SETTINGS.on(), inputs, language)


def save_settings(ctx: RequestContext, values: Mapping[str, str]) -> Reply:
    store, person, box = ctx.store, ctx.person, "zone"
    try:
        zone = zone_named(values.get(box, "").strip() or person.zone)
        box = "draft_at"
        draft_at = person.draft_at
        if box in values:
            draft_at = parse_time(values[box]) if values[box].strip() else None
        if draft_at != person.draft_at:
            replace(ctx.org.schedule_of(person.id), draft_at=draft_at).check()
    except Refusal as refusal:
        return FormErrors({box: refusal.text(ctx.language)}, open_settings(ctx).with_values(values))
    language = next((code for code in LANGUAGES if code == values.get("language")), person.language)
    # Only what was changed becomes a choice: an untouched zone goes on following the chat profile.
    store.people.choose(
        person.id, zone if zone != person.zone else None, language if language != person.language else None, draft_at
    )
    if language != person.language:
        for draft in store.reports.drafts(person.id, since=ctx.last_week):
            store.enqueue(Job(JobKind.DRAFT, draft.id, ctx.now.isoformat()))
    person = store.people.get(person.id) or person
    plan_drafts(store, ctx.org, person, ctx.now)
    return notice(_describe(ctx, person))


def _describe(ctx: RequestContext, person: Person) -> str:
    current = _CURRENT(person.language, zone=person.zone)
    schedule = ctx.org.schedule_of(person.id)
    if schedule.draft_at is None:
        return current
    at = person.draft_at if person.draft_at and _is_in_time(schedule, person.draft_at) else schedule.draft_at
    if schedule.draft_day is None:
        return _SCHEDULED(person.language, current=current, at=at)
    return _ON_A_DAY(person.language, current=current, when=WeeklyTime(at, schedule.draft_day).text)


def _is_in_time(schedule: Schedule, draft_at: time) -> bool:
    try:
        replace(schedule, draft_at=draft_at).check()
    except Refusal:
        return False
    return True
