"""A person's own settings."""

from collections.abc import Mapping
from datetime import time

from handlers.actions import Act
from handlers.messages import Control, Form, FormErrors, Input, Notice, Option, Reply, notice
from handlers.team.planning import plan_drafts
from handlers.views.words import CANCEL, SAVE
from handlers.workspace import Turn
from pipeline.people import Person
from pipeline.period import zone_named
from pipeline.schedule.typed import parse_time
from pipeline.text import LANGUAGES, Refusal, Text
from storage.jobs import Job, Task

_SETTINGS = Text("Settings", "设置")
_CURRENT = Text("Your time zone is {zone} and your language is English.", "你的时区是 {zone}，语言是中文。")
_SCHEDULED = Text(
    "{current} Your draft arrives at {at:%H:%M} on your last working day of the week.",
    "{current}草稿会在每周最后一个工作日的 {at:%H:%M} 发给你。",
)
_CHANGE = Text("Change", "修改")
_ZONE = Text("Time zone", "时区")
_ZONE_HINT = Text("Such as Europe/Berlin. Your week begins in it.", "例如 Asia/Shanghai，每周的起止按它计算。")
_LANGUAGE = Text("Language", "语言")
_DRAFT_AT = Text("Send my draft at", "草稿发送时间")
_DRAFT_AT_HINT = Text("Leave it empty for your team's time, {at:%H:%M}.", "留空则使用团队的时间 {at:%H:%M}。")


def settings(turn: Turn, _words: str) -> Notice:
    return notice(_described(turn, turn.person), Act.SETTINGS.button(_CHANGE, turn.language))


def open_settings(turn: Turn) -> Form:
    language, person = turn.language, turn.person
    options = tuple(Option(code, name) for code, name in LANGUAGES.items())
    inputs = [
        Input("zone", _ZONE(language), value=person.zone, hint=_ZONE_HINT(language)),
        Input("language", _LANGUAGE(language), Control.CHOICE, language, options=options),
    ]
    if teams_time := _teams_time(turn):
        own = f"{person.draft_at:%H:%M}" if person.draft_at else ""
        inputs.append(Input("draft_at", _DRAFT_AT(language), value=own, hint=_DRAFT_AT_HINT(language, at=teams_time)))
    return Form(_SETTINGS(language), Act.SETTINGS.on(), tuple(inputs), SAVE(language), CANCEL(language), language)


def save_settings(turn: Turn, values: Mapping[str, str]) -> Reply:
    store, person, box = turn.store, turn.person, "zone"
    try:
        zone = zone_named(values.get(box, "").strip() or person.zone)
        box = "draft_at"
        draft_at = person.draft_at
        if box in values:
            draft_at = parse_time(values[box]) if values[box].strip() else None
    except Refusal as refusal:
        return FormErrors({box: refusal.text(turn.language)}, open_settings(turn).filled(values))
    language = next((code for code in LANGUAGES if code == values.get("language")), person.language)
    # Only what was changed becomes a choice: an untouched zone goes on following the chat profile.
    store.people.choose(
        person.id, zone if zone != person.zone else None, language if language != person.language else None, draft_at
    )
    if language != person.language:
        for draft in store.reports.drafts(person.id, since=turn.last_week):
            store.enqueue(Job(Task.DRAFT, draft.id, turn.now.isoformat()))
    person = store.people.get(person.id) or person
    plan_drafts(store, turn.org, person, turn.now)
    return notice(_described(turn, person))


def _teams_time(turn: Turn) -> time | None:
    return turn.org.schedule_of(turn.person.id).draft_at


def _described(turn: Turn, person: Person) -> str:
    current, teams_time = _CURRENT.fill(zone=person.zone), _teams_time(turn)
    return (_SCHEDULED.fill(current=current, at=person.draft_at or teams_time) if teams_time else current)(
        person.language
    )
