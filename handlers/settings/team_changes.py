"""Records changes to a team's settings, and has an admin decide on those that let more people read."""

from collections.abc import Mapping
from dataclasses import replace
from datetime import datetime

from handlers.core import outbox
from handlers.core.chat import ChatError
from handlers.core.context import RenderContext, RequestContext, Services
from handlers.core.labels import APPROVE
from handlers.core.messages import Button, Message, Notice, notice
from handlers.core.outbox import Topic
from handlers.settings.actions import SettingsAction
from handlers.settings.replanning import plan_anew, update_open_drafts
from handlers.settings.team_words import LABELS, SETTING, SOMEONE, TWO_SENTENCES, describe
from pipeline.domain.evidence import stable_id
from pipeline.domain.people import Person
from pipeline.domain.team import Team, channel_named
from pipeline.domain.team_changes import (
    SCHEDULE_KEYS,
    ChangeState,
    Key,
    TeamChange,
    Value,
    combine,
    fingerprint,
    is_current,
    last_words,
    lets_more_read,
    value_of,
)
from pipeline.language.text import Language, Refusal, Text
from pipeline.organisation import Organisation
from storage.db import Store
from storage.jobs import Job, JobKind

_DECLINE = Text("Decline", "拒绝")
_SAVED, _ITEM = Text("Saved:", "已保存："), Text.same("• {setting}")
_FOR_LATER_REPORTS = Text("{setting}, for reports submitted from now on", "{setting}，对此后提交的周报生效")
_REACH = {
    Key.PEERS: _FOR_LATER_REPORTS,
    Key.DIGEST: _FOR_LATER_REPORTS,
    Key.TEMPLATE: Text("{setting}, for drafts begun from now on", "{setting}，对此后新建的草稿生效"),
}
_DUE = Text("Reports for {week} are due on {when}.", "{week}的周报在 {when} 截止。")
_ASKED = Text(
    "I will ask {admins} to approve what lets more people read, and tell you the answer:",
    "以下修改会让更多人看到周报，需要 {admins} 批准，有结果会通知你：",
)
_NOT_IN_THE_CHANNEL = Text(
    "I cannot post the digest of {team} in {channel}. Check that id, and add me to the channel.",
    "我无法把 {team} 的周报汇总发到 {channel}。请核对群 ID，并把我加进群。",
)
_ASK_AGAIN = Text("Then ask for the change again.", "然后重新申请修改。")
_NO_ADMIN = Text(
    "This lets more people read, and there is no admin to approve it. Ask whoever runs this bot to make the change.",
    "这会让更多人看到周报，但没有可以批准的管理员。请联系机器人的维护者修改。",
)
_REQUEST = Text("{who} asked to change the {what} of {team} to {value}.", "{who} 申请修改 {team} 的{what}：{value}。")
_ASKED_ABOUT = {Key.PEERS: Text("peer reviewers", "同事审阅人"), Key.DIGEST: Text("digest", "周报汇总")}
_NEW_READERS = {
    Key.PEERS: Text(
        "Now: {before}. If you approve, these reviewers will read reports that are submitted from then on.",
        "当前：{before}。批准后，这些审阅人能看到此后提交的周报。",
    ),
    Key.DIGEST: Text(
        "Now: {before}. If you approve, everyone in that channel and in the team will read reports that are submitted "
        "from then on.",
        "当前：{before}。批准后，该群和本团队的所有成员都能看到此后提交的周报。",
    ),
}
_OUTCOMES = {
    ChangeState.WAITING: Text("It waits for an admin.", "等待管理员批准。"),
    ChangeState.APPLIED: Text("{by} approved it.", "{by} 已批准。"),
    ChangeState.DECLINED: Text("{by} declined it.", "{by} 已拒绝。"),
    ChangeState.DROPPED: Text("The request no longer stands.", "申请已失效。"),
    ChangeState.OVERRULED: Text("The settings file has since replaced it.", "之后已被配置文件取代。"),
}
_DECIDED = Text("Your change to {team}: {outcome}\n• {setting}", "你对 {team} 的修改：{outcome}\n• {setting}")
_ADMINS_ONLY = Text("Only an admin can decide that.", "只有管理员可以处理。")
_NOT_WAITING = Text("That change no longer waits for a decision.", "这项修改已不需要处理。")


def change(ctx: RequestContext, team: Team, values: Mapping[Key, Value]) -> list[Text]:
    """Record new values, and return the lines to tell the sender."""
    store, org, listed = ctx.store, ctx.org, ctx.org.listed_team(team.id)
    # If the team's channel ends now, its members no longer read anyway, and so count as new readers.
    before = team if values.get(Key.DIGEST, team.digest) else replace(team, digest=None)
    saved, asked = list[TeamChange](), list[TeamChange]()
    for key, value in values.items():
        waits = ctx.person.id not in org.admins and lets_more_read(before, key, value)
        if waits and not _admins(store, org):
            raise Refusal(_NO_ADMIN)
        withdraw(ctx, team, key)
        state, in_file = ChangeState.WAITING if waits else ChangeState.APPLIED, value_of(listed, key)
        made = TeamChange(0, team.id, key, value, value == in_file, fingerprint(in_file), state, ctx.person.id, ctx.now)
        made = replace(made, id=store.team_changes.add(made))
        (asked if waits else saved).append(made)
        if key is Key.DIGEST and value:
            store.enqueue(Job(JobKind.NAME_CHANNEL, str(made.id)))
        elif waits:
            _ask_admins(store, org, made)
    _put_to_use(ctx, team)
    return _confirmation(ctx, team_now(ctx, team), saved, asked)


def name_channel(services: Services, job: Job) -> None:
    """Look up the channels of a change of `digest`, and only then ask the admins, who could not judge an id."""
    org = services.org
    with services.db.read() as store:
        made = store.team_changes.get(int(job.subject))
    if made is None or made.team not in org.teams:
        return
    new, old = str(made.value), org.teams[made.team].digest
    names = {each: _channel_name(services, each) for each in dict.fromkeys([new, old.name if old else new])}
    with services.db.write() as store:
        store.applied_settings.lock()
        made = store.team_changes.get(made.id) or made
        store.team_changes.name_channels(made, {id: name for id, name in names.items() if name})
        is_waiting = made.state is ChangeState.WAITING
        if names[new] is None and (is_waiting or made.state is ChangeState.APPLIED):
            _tell_of_a_closed_channel(store, made, services.clock())
        elif is_waiting:
            _ask_admins(store, org, made)


def decide(ctx: RequestContext, change_id: str, answer: str) -> Notice | None:
    """Handle an admin's Approve or Decline."""
    if ctx.person.id not in ctx.org.admins:
        raise Refusal(_ADMINS_ONLY)
    store = ctx.store
    store.applied_settings.lock()
    asked = store.team_changes.get(int(change_id))
    if asked is None or asked.state is not ChangeState.WAITING or asked.team not in ctx.org.teams:
        raise Refusal(_NOT_WAITING)
    team, state = ctx.org.teams[asked.team], ChangeState.APPLIED if answer == "yes" else ChangeState.DECLINED
    _settle(store, asked, state, ctx.now, ctx.person.id)
    _put_to_use(ctx, team)
    decided = replace(asked, state=state, decided_by=ctx.person.id)
    _tell_its_maker(store, ctx.org, decided)
    was_asked_here = any(each.address == ctx.address for each in store.posts.of(_subject(asked), ctx.person.id))
    return None if was_asked_here else notice(_request(store, ctx.org, decided)(ctx.language))


def withdraw(ctx: RequestContext, team: Team, key: Key) -> bool:
    """Drop the change of a setting that waits for an admin, and return whether there was one."""
    waiting = [
        each for each in ctx.store.team_changes.of(team.id) if (each.key, each.state) == (key, ChangeState.WAITING)
    ]
    for each in waiting:
        _settle(ctx.store, each, ChangeState.DROPPED, ctx.now)
    return bool(waiting)


def end_overruled(store: Store, org: Organisation, now: datetime) -> None:
    """Record which changes a new version of the file has ended, so that none returns if the file goes back."""
    last = last_words(org.changes)
    for each in (each for each in org.changes if each.team in org.teams):
        team = org.teams[each.team]
        if each.state is ChangeState.WAITING and not is_current(each, org.listed_team(team.id), org.templates):
            state = ChangeState.DROPPED
        elif each is last.get((each.team, each.key)) and each.sets_a_value and each.id not in team.changes_in_force:
            state = ChangeState.OVERRULED
        else:
            continue
        _settle(store, each, state, now)
        _tell_its_maker(store, org, replace(each, state=state))


def team_now(ctx: RequestContext, team: Team) -> Team:
    """Return the team with the changes that this transaction sees, which `ctx.org` may not have yet."""
    combined = combine(ctx.org.listed_team(team.id), ctx.store.team_changes.of(team.id), ctx.org.templates)
    return replace(combined, members=team.members)


def render_request(view: RenderContext, change_id: str) -> Message | None:
    store, language = view.store, view.language
    asked = store.team_changes.get(int(change_id))
    if asked is None or asked.team not in view.org.teams:
        return None
    buttons = decision_buttons(asked, language) if asked.state is ChangeState.WAITING else ()
    return Message.saying(_request(store, view.org, asked)(language), *buttons)


def decision_buttons(asked: TeamChange, language: Language) -> tuple[Button, ...]:
    return (
        SettingsAction.DECIDE_TEAM_CHANGE.button(APPROVE, language, asked.id, "yes", primary=True),
        SettingsAction.DECIDE_TEAM_CHANGE.button(_DECLINE, language, asked.id, "no"),
    )


def setting_of(store: Store, org: Organisation, team: Team, key: Key, value: Value) -> Text:
    return SETTING.fill(label=LABELS[key], value=describe(store, org, team, key, value))


def outcome_of(store: Store, made: TeamChange) -> Text:
    return _OUTCOMES[made.state].fill(by=name_of(store, made.decided_by))


def name_of(store: Store, person: str | None) -> Text:
    return Text.same(store.people.name(person)) if person else SOMEONE


def _confirmation(ctx: RequestContext, team: Team, saved: list[TeamChange], asked: list[TeamChange]) -> list[Text]:
    """Return what was saved, with this week's deadline if that may have moved, and then what waits."""
    said = []
    for heading, changes in (
        (_SAVED, saved),
        (_ASKED.fill(admins=[e.name for e in _admins(ctx.store, ctx.org)]), asked),
    ):
        said += [heading] if changes else []
        said += [_ITEM.fill(setting=_with_reach(ctx.store, ctx.org, team, each)) for each in changes]
    week = team.schedule.week_of(ctx.now)
    if any(each.key in SCHEDULE_KEYS for each in saved) and (deadline := team.schedule.deadline_of(week)):
        said.insert(1 + len(saved), _DUE.fill(week=week.label, when=week.local(deadline)))
    return said


def _admins(store: Store, org: Organisation) -> list[Person]:
    return [each for name in org.admins if (each := store.people.get(name)) and not each.deactivated]


def _ask_admins(store: Store, org: Organisation, asked: TeamChange) -> None:
    for admin in _admins(store, org):
        outbox.show(store, admin.id, _subject(asked))


def _channel_name(services: Services, channel_id: str) -> str | None:
    """Return the channel's name, None if the bot cannot post there, or its id if the platform does not say."""
    channel = channel_named(channel_id)
    if channel is None or channel.service not in services.chats:
        return channel_id
    try:
        return services.chats[channel.service].channel_name(channel_id)
    except ChatError:
        return channel_id


def _tell_of_a_closed_channel(store: Store, made: TeamChange, now: datetime) -> None:
    """Tell the change's maker, and drop it if it still waits."""
    news = _NOT_IN_THE_CHANNEL.fill(team=made.team, channel=made.value)
    if made.state is ChangeState.WAITING:
        _settle(store, made, ChangeState.DROPPED, now)
        news = TWO_SENTENCES.fill(first=news, second=_ASK_AGAIN)
    if maker := store.people.get(made.person or ""):
        outbox.send_notice(store, maker.id, news(maker.language), once=stable_id("closed channel", str(made.id)))


def _request(store: Store, org: Organisation, asked: TeamChange) -> Text:
    team, key = org.teams[asked.team], asked.key
    value, before = (describe(store, org, team, key, each) for each in (asked.value, value_of(team, key)))
    request = _REQUEST.fill(who=name_of(store, asked.person), team=team.id, what=_ASKED_ABOUT[key], value=value)
    then = _NEW_READERS[key].fill(before=before) if asked.state is ChangeState.WAITING else outcome_of(store, asked)
    return TWO_SENTENCES.fill(first=request, second=then)


def _with_reach(store: Store, org: Organisation, team: Team, made: TeamChange) -> Text:
    """Return the setting and, once it is applied, which reports it holds for."""
    setting = setting_of(store, org, team, made.key, made.value)
    reach = _REACH.get(made.key) if made.state is ChangeState.APPLIED else None
    return reach.fill(setting=setting) if reach else setting


def _tell_its_maker(store: Store, org: Organisation, made: TeamChange) -> None:
    if maker := store.people.get(made.person or ""):
        setting = _with_reach(store, org, org.teams[made.team], made)
        news = _DECIDED(maker.language, team=made.team, setting=setting, outcome=outcome_of(store, made))
        outbox.send_notice(store, maker.id, news)


def _settle(store: Store, made: TeamChange, state: ChangeState, now: datetime, by: str | None = None) -> None:
    store.team_changes.settle(made.id, state, now, by)
    outbox.mark_changed(store, _subject(made))


def _subject(made: TeamChange) -> str:
    return Topic.TEAM_CHANGE.about(str(made.id))


def _put_to_use(ctx: RequestContext, team: Team) -> None:
    plan_anew(ctx.store, ctx.org, team, ctx.now)
    update_open_drafts(ctx.store, team, ctx.now)
