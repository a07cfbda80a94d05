"""Records changes to a team's settings, and has an admin decide on those that let more people read."""

from collections.abc import Mapping
from dataclasses import replace
from datetime import datetime

from handlers.core import outbox
from handlers.core.context import RenderContext, RequestContext
from handlers.core.labels import APPROVE
from handlers.core.messages import Button, Message, Notice, notice
from handlers.core.outbox import Topic
from handlers.settings.actions import SettingsAction
from handlers.settings.replanning import plan_anew, update_open_drafts
from handlers.settings.team_words import LABELS, SETTING, SOMEONE, describe
from pipeline.domain.team import Team
from pipeline.domain.team_changes import (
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

_DECLINE = Text("Decline", "拒绝")
_SAVED = Text("Saved. {setting}.", "已保存。{setting}。")
_FOR_LATER_REPORTS = Text(
    "{sentence} It holds for reports submitted from now on.", "{sentence}只对此后提交的周报生效。"
)
_FOR_LATER_DRAFTS = Text("{sentence} It holds for drafts begun from now on.", "{sentence}只对此后新建的草稿生效。")
_ASKED = Text(
    "{setting}. This lets more people read, so I have asked {admins} to approve it, and will tell you the answer.",
    "{setting}。这会让更多人看到周报，已请 {admins} 批准，有结果会通知你。",
)
_NO_ADMIN = Text(
    "This lets more people read, and there is no admin to approve it. Ask whoever runs this bot to make the change.",
    "这会让更多人看到周报，但没有可以批准的管理员。请联系机器人的维护者修改。",
)
_REQUEST = Text("{who} asked to change the settings of {team}. {setting}.", "{who} 申请修改 {team} 的设置。{setting}。")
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
    ChangeState.DROPPED: Text("It was withdrawn, or the setting changed again.", "申请已撤回，或该设置之后又有改动。"),
    ChangeState.OVERRULED: Text("The settings file has since replaced it.", "之后已被配置文件取代。"),
}
_DECIDED = Text("Your change to {team} ({setting}): {outcome}", "你对 {team} 的修改（{setting}）：{outcome}")
_ADMINS_ONLY = Text("Only an admin can decide that.", "只有管理员可以处理。")
_NOT_WAITING = Text("That change no longer waits for a decision.", "这项修改已不需要处理。")


def change(ctx: RequestContext, team: Team, values: Mapping[Key, Value]) -> list[Text]:
    """Record new values, and return what to tell the sender."""
    store = ctx.store
    admins = [each for name in ctx.org.admins if (each := store.people.get(name)) and not each.deactivated]
    # If the team's channel ends now, its members no longer read anyway, and so count as new readers.
    before = team if values.get(Key.DIGEST, team.digest) else replace(team, digest=None)
    listed, said = ctx.org.listed_team(team.id), []
    for key, value in values.items():
        waits = ctx.person.id not in ctx.org.admins and lets_more_read(before, key, value)
        if waits and not admins:
            raise Refusal(_NO_ADMIN)
        withdraw(ctx, team, key)
        state, in_file = ChangeState.WAITING if waits else ChangeState.APPLIED, value_of(listed, key)
        made = TeamChange(0, team.id, key, value, value == in_file, fingerprint(in_file), state, ctx.person.id, ctx.now)
        change_id, setting = store.team_changes.add(made), setting_of(store, team, made)
        for admin in admins if waits else ():
            outbox.show(store, admin.id, Topic.TEAM_CHANGE.about(str(change_id)))
        asked = _ASKED.fill(setting=setting, admins=[each.name for each in admins])
        said.append(asked if waits else _with_reach(key, _SAVED.fill(setting=setting)))
    _put_to_use(ctx, team)
    return said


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
    _tell_its_maker(store, team, decided)
    was_asked_here = any(each.address == ctx.address for each in store.posts.of(_subject(asked), ctx.person.id))
    return None if was_asked_here else notice(_request(store, team, decided)(ctx.language))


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
        _tell_its_maker(store, team, replace(each, state=state))


def team_now(ctx: RequestContext, team: Team) -> Team:
    """Return the team with the changes that this transaction sees, which `ctx.org` may not have yet."""
    combined = combine(ctx.org.listed_team(team.id), ctx.store.team_changes.of(team.id), ctx.org.templates)
    return replace(combined, members=team.members)


def render_request(view: RenderContext, change_id: str) -> Message | None:
    store, language = view.store, view.language
    asked = store.team_changes.get(int(change_id))
    team = view.org.teams.get(asked.team) if asked else None
    if asked is None or team is None:
        return None
    buttons = decision_buttons(asked, language) if asked.state is ChangeState.WAITING else ()
    return Message.saying(_request(store, team, asked)(language), *buttons)


def decision_buttons(asked: TeamChange, language: Language) -> tuple[Button, ...]:
    return (
        SettingsAction.DECIDE_TEAM_CHANGE.button(APPROVE, language, asked.id, "yes", primary=True),
        SettingsAction.DECIDE_TEAM_CHANGE.button(_DECLINE, language, asked.id, "no"),
    )


def setting_of(store: Store, team: Team, made: TeamChange) -> Text:
    return SETTING.fill(label=LABELS[made.key], value=describe(store, team, made.key, made.value))


def outcome_of(store: Store, made: TeamChange) -> Text:
    return _OUTCOMES[made.state].fill(by=name_of(store, made.decided_by))


def name_of(store: Store, person: str | None) -> Text:
    return Text.same(store.people.name(person)) if person else SOMEONE


def _request(store: Store, team: Team, asked: TeamChange) -> Text:
    request = _REQUEST.fill(who=name_of(store, asked.person), team=team.id, setting=setting_of(store, team, asked))
    if asked.state is ChangeState.WAITING:
        then = _NEW_READERS[asked.key].fill(before=describe(store, team, asked.key, value_of(team, asked.key)))
    else:
        then = outcome_of(store, asked)
    return Text("{request} {then}", "{request}{then}").fill(request=request, then=then)


def _with_reach(key: Key, sentence: Text) -> Text:
    reach = {Key.PEERS: _FOR_LATER_REPORTS, Key.DIGEST: _FOR_LATER_REPORTS, Key.TEMPLATE: _FOR_LATER_DRAFTS}.get(key)
    return reach.fill(sentence=sentence) if reach else sentence


def _tell_its_maker(store: Store, team: Team, made: TeamChange) -> None:
    if maker := store.people.get(made.person or ""):
        news = _DECIDED.fill(team=team.id, setting=setting_of(store, team, made), outcome=outcome_of(store, made))
        news = _with_reach(made.key, news) if made.state is ChangeState.APPLIED else news
        outbox.send_notice(store, maker.id, news(maker.language))


def _settle(store: Store, made: TeamChange, state: ChangeState, now: datetime, by: str | None = None) -> None:
    store.team_changes.settle(made.id, state, now, by)
    outbox.mark_changed(store, _subject(made))


def _subject(made: TeamChange) -> str:
    return Topic.TEAM_CHANGE.about(str(made.id))


def _put_to_use(ctx: RequestContext, team: Team) -> None:
    plan_anew(ctx.store, ctx.org, team, ctx.now)
    update_open_drafts(ctx.store, team, ctx.now)
