"""A person's status, and their own settings."""

from collections.abc import Mapping

from handlers.actions import Act
from handlers.history import last_reflection
from handlers.messages import (
    Block,
    Buttons,
    Control,
    Form,
    FormErrors,
    Input,
    Message,
    Notice,
    Option,
    Paragraph,
    Reply,
    Section,
    notice,
    plain,
)
from handlers.views.words import CANCEL, DUTIES, SAVE
from handlers.workspace import Turn
from pipeline.authoring.gate import open_duties
from pipeline.authoring.review import STATE_NAMES
from pipeline.people import CHAT_SERVICES
from pipeline.period import zone_named
from pipeline.report import Report, State
from pipeline.text import LANGUAGES, Refusal, Text
from storage.jobs import Job, Task

_STATUS = Text("Your reports", "你的周报")
_WEEK = Text("{week}: {state}", "{week}：{state}")
_NOT_STARTED = Text("not started", "尚未开始")
_NEEDS = Text("draft; still needed: {duties}", "草稿，还差：{duties}")
_READY = Text("draft, ready to submit", "草稿，可以提交了")
_OPEN = Text("Open", "打开")
_OPEN_WEEK = Text("Open {week}", "打开{week}")
_TO_REVIEW = Text("Waiting for your review", "等你审阅")
_ACCOUNTS = Text("Your work is found by: {names}", "用于匹配工作的账号：{names}")
_NO_ACCOUNTS = Text(
    "No address of yours is known yet. Add one with `link email ADDRESS`.",
    "还没有你的邮箱，请用 `关联 邮箱 地址` 添加。",
)
_AWAITING = Text("Waiting for approval: {names}", "等待批准：{names}")
_SETTINGS = Text("Settings", "设置")
_CURRENT = Text("Your time zone is {zone} and your language is English.", "你的时区是 {zone}，语言是中文。")
_CHANGE = Text("Change", "修改")
_ZONE, _ZONE_HINT = (
    Text("Time zone", "时区"),
    Text("Such as Europe/Berlin. Your week begins in it.", "例如 Asia/Shanghai，每周的起止按它计算。"),
)
_LANGUAGE = Text("Language", "语言")
_MOST_REVIEWS = 20
_MORE = Text("{n} more will appear here as you work through these.", "还有 {n} 份，处理完上面的就会显示。")


def status(turn: Turn, _words: str) -> Notice:
    store, language = turn.store, turn.language
    weeks = {
        period: store.reports.find(turn.person.id, period) for period in (turn.this_week, turn.this_week.shifted(-1))
    }
    lines = tuple(
        plain(_WEEK(language, week=period.label, state=_progress(turn, each))) for period, each in weeks.items()
    )
    menu = tuple(
        Act.OPEN.button(_OPEN_WEEK.fill(week=week.label), language, each.id) for week, each in weeks.items() if each
    )
    blocks: list[Block] = [Section(_STATUS(language), lines), *([Buttons(menu)] if menu else [])]

    if waiting := store.reports.awaiting(turn.person.id):
        blocks.append(Section(_TO_REVIEW(language)))
        for report in waiting[:_MOST_REVIEWS]:
            title = f"{report.author_name} · {report.period.label(language)}"
            blocks.append(Section(title, menu=(Act.OPEN.button(_OPEN, language, report.id),)))
        if len(waiting) > _MOST_REVIEWS:
            blocks.append(Paragraph(plain(_MORE(language, n=len(waiting) - _MOST_REVIEWS)), small=True))

    names = [account.name for account in sorted(turn.person.accounts) if account.service not in CHAT_SERVICES]
    blocks.append(Paragraph(plain((_ACCOUNTS if names else _NO_ACCOUNTS)(language, names=names)), small=True))
    if asked := [request.account.name for request in store.links.waiting(turn.person.id)]:
        blocks.append(Paragraph(plain(_AWAITING(language, names=asked)), small=True))
    return Notice(Message(_STATUS(language), tuple(blocks)))


def settings(turn: Turn, _words: str) -> Notice:
    return notice(_CURRENT(turn.language, zone=turn.person.zone), Act.SETTINGS.button(_CHANGE, turn.language))


def open_settings(turn: Turn) -> Form:
    language = turn.language
    options = tuple(Option(code, name) for code, name in LANGUAGES.items())
    inputs = (
        Input("zone", _ZONE(language), value=turn.person.zone, hint=_ZONE_HINT(language)),
        Input("language", _LANGUAGE(language), Control.CHOICE, language, options=options),
    )
    return Form(_SETTINGS(language), Act.SETTINGS.on(), inputs, SAVE(language), CANCEL(language), language)


def save_settings(turn: Turn, values: Mapping[str, str]) -> Reply:
    person = turn.person
    try:
        zone = zone_named(values.get("zone") or person.zone)
    except Refusal as refusal:
        return FormErrors({"zone": refusal.text(turn.language)}, open_settings(turn).filled(values))
    language = next((code for code in LANGUAGES if code == values.get("language")), person.language)
    # Only what was changed becomes a choice: an untouched zone goes on following the chat profile.
    turn.store.people.choose(
        person.id, zone if zone != person.zone else None, language if language != person.language else None
    )
    if language != person.language:
        for draft in turn.store.reports.drafts(person.id, since=turn.this_week.shifted(-1)):
            turn.store.enqueue(Job(Task.DRAFT, draft.id, turn.now.isoformat()))
    return notice(_CURRENT(language, zone=zone))


def _progress(turn: Turn, report: Report | None) -> Text:
    if report is None or report.state is not State.DRAFT:
        return STATE_NAMES[report.state] if report else _NOT_STARTED
    duties = open_duties(report, last_reflection(turn.store, report.person, report.period))
    return _NEEDS.fill(duties=[DUTIES[duty] for duty in duties]) if duties else _READY
