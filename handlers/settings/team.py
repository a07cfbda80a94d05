"""`team settings`: a team's settings with the origin of each, and the form in which its lead changes them."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial

from handlers.core.context import RequestContext
from handlers.core.labels import build_form
from handlers.core.messages import (
    Block,
    Button,
    Buttons,
    Control,
    Form,
    FormErrors,
    Input,
    Line,
    Message,
    Notice,
    Option,
    Reply,
    Section,
    Span,
    notice,
    plain,
)
from handlers.settings import team_changes, team_words
from handlers.settings.actions import SettingsAction
from handlers.settings.team_changes import name_of, outcome_of, setting_of, team_now
from handlers.settings.team_words import LABELS, TWO_SENTENCES, describe, keys_of
from pipeline.domain.team import Team
from pipeline.domain.team_changes import (
    SCHEDULE_KEYS,
    ChangeState,
    Key,
    TeamChange,
    Value,
    fingerprint,
    value_of,
    with_value,
)
from pipeline.language.text import Refusal, Text

_MOST_TEAMS, _MOST_CHANGES = 10, 10
_MARK = 6
"""Characters of a value's fingerprint that a form carries."""

_TITLE = Text("Team settings", "团队设置")
_CHANGE = Text("Change", "修改")
_TO_FILE = Text("Use the file's value", "恢复为配置文件的值")
_WITHDRAW, _WITHDRAWN = Text("Withdraw the request", "撤回申请"), Text("The request is withdrawn.", "申请已撤回。")
_FROM_THE_FILE = Text("From the settings file", "来自配置文件")
_FROM_CHAT = Text(
    "Set by {who} on {when}. The settings file says: {in_file}.", "由 {who} 于 {when} 设置。配置文件中是：{in_file}。"
)
_WAITING = Text("Waiting for an admin: {value}, asked for by {who}.", "等待管理员批准：{value}（{who} 申请）。")
_HISTORY = Text("Latest changes", "最近的修改")
_ENTRY = Text("{when}, {who}: {setting}.", "{when}，{who}：{setting}。")
_WENT_BACK = Text("{setting} (the file's value)", "{setting}（配置文件的值）")
_WHICH = Text(
    "Which team? Choose one, or name it, as in “team settings {id}”.", "哪个团队？请选择，或发送“团队设置 {id}”。"
)
_LEADS_ONLY = Text(
    "Only a team's lead or an admin can see and change its settings. For your own, ask for “settings”.",
    "只有团队负责人或管理员可以查看和修改团队设置。修改个人设置请发送“设置”。",
)
_NO_SUCH_TEAM = Text(
    "You can change no team called “{name}”. Ask for “team settings” to see those that you can.",
    "你能修改的团队里没有“{name}”。发送“团队设置”可以查看你能修改的团队。",
)
_UNCHANGED = Text("Nothing was changed.", "没有任何改动。")
_INTRO = Text("For {team}. Deadlines are in {zone}.", "团队：{team}。截止时间按 {zone} 计算。")
_HINTS = {
    Key.DRAFT_AT: Text(
        "Such as Thursday 16:00. A time alone is on the last working day. Empty sends no drafts.",
        "例如“周四 16:00”。只写时间表示每周最后一个工作日；留空则不定时发送。",
    ),
    Key.DEADLINE: Text(
        "Such as Friday 18:00. A time alone is on the working day after the week's last.",
        "例如“周五 18:00”。只写时间表示每周结束后的第一个工作日。",
    ),
    Key.PEERS: Text(
        "Who reviews before the lead: names with commas between them, a number of members in rotation, or 0.",
        "在负责人之前审阅的人：写姓名（用逗号分隔）、轮流审阅的人数，或 0。",
    ),
    Key.TEMPLATE: Text("For drafts begun from now on.", "用于此后新建的草稿。"),
    Key.DIGEST: Text(
        "The link or id of a channel that I have been added to. Empty sends it to the lead's DM.",
        "先把我加进群，再填群 ID；留空则私信发给负责人。",
    ),
}
_PARENTS_HINT = Text(
    "Such as Tuesday 12:00. A time alone is on the working day after the last team's deadline.",
    "例如“周二 12:00”。只写时间表示下级团队全部截止后的第一个工作日。",
)


def team_settings(ctx: RequestContext, name: str) -> Notice:
    """Show the named team's settings, or those of the one team that the sender leads or runs."""
    if name:
        return _overview(ctx, _team(ctx, name))
    teams = _teams_of_sender(ctx)
    if not teams:
        raise Refusal(_LEADS_ONLY)
    if len(teams) == 1:
        return _overview(ctx, teams[0])
    teams.sort(key=lambda each: each.lead != ctx.person.id)
    buttons = [
        SettingsAction.SHOW_TEAM.button(Text.same(each.id), ctx.language, each.id) for each in teams[:_MOST_TEAMS]
    ]
    return notice(_WHICH(ctx.language, id=teams[-1].id), *buttons)


def open_form(ctx: RequestContext, team_id: str) -> Form:
    team, language, inputs = _team(ctx, team_id), ctx.language, []
    keys, typed = keys_of(ctx.org, team), {key: team_words.as_typed(ctx, key, value_of(team, key)) for key in Key}
    for key in keys:
        hint = _PARENTS_HINT if keys == (Key.DEADLINE,) else _HINTS[key]
        options = tuple(Option(name, name) for name in ctx.org.templates) if key is Key.TEMPLATE else ()
        control = Control.CHOICE if options else Control.LINE
        label, is_needed = LABELS[key](language), key is Key.DEADLINE
        inputs.append(Input(key.value, label, control, typed[key], hint(language), options, required=is_needed))
    action = SettingsAction.TEAM_SETTINGS.on(team.id, "".join(map(_mark, typed.values())))
    return build_form(_TITLE, action, inputs, language, _INTRO(language, team=team.id, zone=team.schedule.zone))


def save_form(ctx: RequestContext, typed: Mapping[str, str], team_id: str, shown: str) -> Reply:
    """Record what the sender changed. `shown` marks what each input held, since someone else may have changed it."""
    ctx.store.applied_settings.lock()
    team = team_now(ctx, _team(ctx, team_id))
    values: dict[Key, Value] = {}
    errors: dict[str, str] = {}
    for position, key in enumerate(Key):
        if key not in typed or shown.startswith(_mark(typed[key].strip()), position * _MARK):
            continue
        try:
            if (value := team_words.read(ctx, key, typed[key].strip())) != value_of(team, key):
                values[key] = value
        except Refusal as refusal:
            errors[key.value] = refusal.text(ctx.language)
    errors = errors or _schedule_errors(ctx, team, values)
    if errors:
        form = open_form(ctx, team.id).with_values(typed)
        return FormErrors(errors, replace(form, action=SettingsAction.TEAM_SETTINGS.on(team_id, shown)))
    return _told(ctx, team_changes.change(ctx, team, values) if values else [_UNCHANGED])


def use_file_value(ctx: RequestContext, team_id: str, key: str) -> Notice:
    """Take a setting back to the file's value. The draft time and the deadline go together if one alone cannot."""
    ctx.store.applied_settings.lock()
    team = team_now(ctx, _team(ctx, team_id))
    listed = ctx.org.listed_team(team.id)
    values = {Key(key): value_of(listed, Key(key))}
    if _schedule_errors(ctx, team, values):
        values = {each: value_of(listed, each) for each in SCHEDULE_KEYS}
    is_changed = _in_force(team, Key(key), ctx.store.team_changes.of(team.id))
    return _told(ctx, team_changes.change(ctx, team, values) if is_changed else [_UNCHANGED])


def withdraw_request(ctx: RequestContext, team_id: str, key: str) -> Notice:
    ctx.store.applied_settings.lock()
    return _told(ctx, [_WITHDRAWN if team_changes.withdraw(ctx, _team(ctx, team_id), Key(key)) else _UNCHANGED])


def _teams_of_sender(ctx: RequestContext) -> list[Team]:
    me = ctx.person.id
    return [each for each in ctx.org.teams.values() if each.lead == me or me in ctx.org.admins]


def _team(ctx: RequestContext, name: str) -> Team:
    """Return the team with this id, or refuse unless the sender leads it or is an admin."""
    teams = _teams_of_sender(ctx)
    named = [each for each in teams if each.id == name] or [each for each in teams if each.id.lower() == name.lower()]
    if not named:
        raise Refusal(_NO_SUCH_TEAM.fill(name=name) if teams else _LEADS_ONLY)
    return named[0]


def _overview(ctx: RequestContext, team: Team) -> Notice:
    """Return the settings that are as the file has them, then a section for each that was changed or asked about."""
    language, changes = ctx.language, ctx.store.team_changes.of(team.id)
    sections = {key: _changed_setting(ctx, team, key, changes) for key in keys_of(ctx.org, team)}
    as_listed = [key for key in sections if not _in_force(team, key, changes)]
    lines = tuple(plain(setting_of(ctx.store, ctx.org, team, key, value_of(team, key))(language)) for key in as_listed)
    blocks: list[Block] = [Section(_FROM_THE_FILE(language), lines)] if lines else []
    blocks += filter(None, sections.values())
    if changes:
        entries = tuple(plain(_entry(ctx, team, each)(language)) for each in reversed(changes[-_MOST_CHANGES:]))
        blocks.append(Section(_HISTORY(language), entries, folded=True))
    blocks.append(Buttons((SettingsAction.TEAM_SETTINGS.button(_CHANGE, language, team.id, primary=True),)))
    title = f"{team.id} · {_TITLE(language)}"
    return Notice(Message(title, tuple(blocks), title))


def _changed_setting(ctx: RequestContext, team: Team, key: Key, changes: Sequence[TeamChange]) -> Section | None:
    """Return the setting's value from chat and its request that waits, or None if it has neither."""
    store, language = ctx.store, ctx.language
    in_words = partial(describe, store, ctx.org, team, key)
    lines, notes, menu = list[Line](), list[Line](), list[Button]()
    if made := _in_force(team, key, changes):
        in_file, when = in_words(value_of(ctx.org.listed_team(team.id), key)), ctx.this_week.local(made.made_at)
        lines.append(plain(in_words(made.value)(language)))
        notes.append(
            (Span(_FROM_CHAT(language, who=name_of(store, made.person), when=when, in_file=in_file), muted=True),)
        )
        menu.append(SettingsAction.USE_FILE_VALUE.button(_TO_FILE, language, team.id, key))
    for asked in (each for each in changes if each.key is key and each.state is ChangeState.WAITING):
        notes.append(plain(_WAITING(language, value=in_words(asked.value), who=name_of(store, asked.person))))
        withdraw = SettingsAction.WITHDRAW_TEAM_CHANGE.button(_WITHDRAW, language, team.id, key)
        menu += team_changes.decision_buttons(asked, language) if ctx.person.id in ctx.org.admins else [withdraw]
    return Section(LABELS[key](language), tuple(lines), tuple(notes), tuple(menu)) if notes else None


def _in_force(team: Team, key: Key, changes: Sequence[TeamChange]) -> TeamChange | None:
    return next((each for each in changes if each.key is key and each.id in team.changes_in_force), None)


def _entry(ctx: RequestContext, team: Team, made: TeamChange) -> Text:
    setting = setting_of(ctx.store, ctx.org, team, made.key, made.value)
    setting = _WENT_BACK.fill(setting=setting) if made.to_file else setting
    entry = _ENTRY.fill(when=ctx.this_week.local(made.made_at), who=name_of(ctx.store, made.person), setting=setting)
    if made.state is ChangeState.APPLIED and not made.decided_by:
        return entry
    return TWO_SENTENCES.fill(first=entry, second=outcome_of(ctx.store, made))


def _schedule_errors(ctx: RequestContext, team: Team, values: Mapping[Key, Value]) -> dict[str, str]:
    for key, value in values.items():
        team = with_value(team, key, value)
    try:
        team.schedule.check()
    except Refusal as refusal:
        return {(Key.DEADLINE if Key.DEADLINE in values else Key.DRAFT_AT).value: refusal.text(ctx.language)}
    return {}


def _told(ctx: RequestContext, sentences: Sequence[Text]) -> Notice:
    return notice("\n".join(each(ctx.language) for each in sentences))


def _mark(typed: str) -> str:
    return fingerprint(typed)[:_MARK]
