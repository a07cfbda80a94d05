"""A team's settings as people read and type them."""

import re

from handlers.core.context import RequestContext
from pipeline.dates.days_and_times import parse_weekly_time
from pipeline.domain.team import Team, channel_named
from pipeline.domain.team_changes import Key, Value, stored_time, weekly_time, with_value
from pipeline.language.text import Refusal, Text, fold
from pipeline.organisation import Organisation
from storage.db import Store

_MOST_PEERS = 10

LABELS = {
    Key.DRAFT_AT: Text("Drafts go out", "草稿发送时间"),
    Key.DEADLINE: Text("Deadline", "截止时间"),
    Key.PEERS: Text("Peer reviewers", "同事审阅人"),
    Key.TEMPLATE: Text("Template", "模板"),
    Key.DIGEST: Text("Digest", "周报汇总"),
}
SETTING = Text("{label}: {value}", "{label}：{value}")
TWO_SENTENCES = Text("{first} {second}", "{first}{second}")
SOMEONE = Text("someone who has been erased", "已删除的成员")

_ON_REQUEST = Text("only when someone asks", "不定时发送")
_AFTER_ITS_TEAMS = Text(
    "{at} on the working day after its last team's deadline", "下级团队全部截止后的第一个工作日 {at}"
)
_NOT_IN_USE = Text("{deadline}, once drafts go out", "{deadline}（设置草稿发送时间后才生效）")
_NOBODY = Text("none", "无")
_IN_ROTATION = Text("{n} {n:member|members} in rotation", "成员轮流，每份 {n} 人")
_TO_THE_LEAD = Text("the lead's DM", "私信发给负责人")
_IN_A_CHANNEL = Text("channel {name}", "发到群 {name}")
_TOO_MANY = Text("Choose at most {n} reviewers.", "审阅人最多 {n} 位。")
_UNKNOWN_PERSON = Text(
    "I do not know who “{name}” is, or several people go by it. Write their whole name or their id.",
    "不知道“{name}”是哪一位，或有多人同名。请写全名或 id。",
)
_UNKNOWN_TEMPLATE = Text("Choose one of these: {names}.", "请从以下模板中选择：{names}。")
_NOT_A_CHANNEL = {
    "slack": Text(
        "Paste the channel's link, or the id at the foot of its details, such as C0123ABCD.",
        "请粘贴频道链接，或频道详情底部的 ID，形如 C0123ABCD。",
    ),
    "feishu": Text("Paste the id from the group's settings, such as oc_84f3.", "请粘贴群设置里的群 ID，形如 oc_84f3。"),
}
_OTHER_PLATFORM = Text(
    "That is a channel on {platform}, which I am not on.", "这是 {platform} 的群，我没有接入该平台。"
)


def keys_of(org: Organisation, team: Team) -> tuple[Key, ...]:
    """Return the settings that matter to the team. One that only sums up other teams has just a deadline."""
    only_sums_up = org.children_of(team.id) and not (team.members or team.schedule.draft_at)
    return (Key.DEADLINE,) if only_sums_up else tuple(Key)


def describe(store: Store, org: Organisation, team: Team, key: Key, value: Value) -> Text:
    """Return a value in words."""
    schedule = with_value(team, key, value).schedule
    match key, value:
        case Key.DRAFT_AT, _:
            return schedule.draft_text or _ON_REQUEST
        case Key.DEADLINE, _ if schedule.draft_at is None and not org.children_of(team.id):
            return _NOT_IN_USE.fill(deadline=schedule.deadline_text)
        case Key.DEADLINE, _ if schedule.draft_at is None and schedule.deadline_day is None:
            return _AFTER_ITS_TEAMS.fill(at=f"{schedule.deadline:%H:%M}")
        case Key.DEADLINE, _:
            return schedule.deadline_text
        case Key.PEERS, tuple(people) if people:
            return Text.same("{names}").fill(names=[*map(store.people.name, people)])
        case Key.PEERS, _:
            return _IN_ROTATION.fill(n=value) if value else _NOBODY
        case Key.DIGEST, str(channel):
            names = {id: name for each in store.team_changes.of(team.id) for id, name in each.channel_names.items()}
            return _IN_A_CHANNEL.fill(name=names.get(channel, channel))
        case Key.DIGEST, _:
            return _TO_THE_LEAD
    return Text.same(str(value))


def as_typed(ctx: RequestContext, key: Key, value: Value) -> str:
    """Return what a form's input holds for a value. `read` gives the value back."""
    if isinstance(value, tuple):
        names = {each: ctx.store.people.name(each) for each in value}
        return ", ".join(name if _people_in(ctx, name) == [each] else each for each, name in names.items())
    if value and key in (Key.DRAFT_AT, Key.DEADLINE):
        return weekly_time(str(value)).text(ctx.language)
    return "" if value is None else str(value)


def read(ctx: RequestContext, key: Key, typed: str) -> Value:
    """Return the value that was typed, or raise Refusal."""
    match key:
        case Key.DRAFT_AT | Key.DIGEST if not typed:
            return None
        case Key.DRAFT_AT | Key.DEADLINE:
            return stored_time(parse_weekly_time(typed))
        case Key.PEERS:
            return _peers(ctx, fold(typed))
        case Key.DIGEST:
            return _channel(ctx, typed)
    if typed not in ctx.org.templates:
        raise Refusal(_UNKNOWN_TEMPLATE.fill(names=list(ctx.org.templates)))
    return typed


def _peers(ctx: RequestContext, typed: str) -> Value:
    if typed.casefold() in ("", _NOBODY.en, _NOBODY.zh):
        return 0
    if re.fullmatch(r"\d{1,9}", typed):
        if int(typed) > _MOST_PEERS:
            raise Refusal(_TOO_MANY.fill(n=_MOST_PEERS))
        return int(typed)
    people = _people_in(ctx, typed)
    for name, person in zip(_names_in(typed), people, strict=True):
        if person is None:
            raise Refusal(_UNKNOWN_PERSON.fill(name=name))
    if len(people) > _MOST_PEERS:
        raise Refusal(_TOO_MANY.fill(n=_MOST_PEERS))
    return tuple(dict.fromkeys(filter(None, people))) or 0


def _names_in(typed: str) -> list[str]:
    return [name for each in re.split(r"[,;、]| and |(?<!\S)@", typed) if (name := each.strip())]


def _people_in(ctx: RequestContext, typed: str) -> list[str | None]:
    return [ctx.org.called(name) or ctx.org.by_first_name(name) for name in _names_in(typed)]


def _channel(ctx: RequestContext, typed: str) -> str:
    """Return the id that was typed, or that ends a pasted link."""
    channel = channel_named(re.split("[/=]", typed.rstrip("/"))[-1])
    if channel is None:
        raise Refusal(_NOT_A_CHANNEL.get(ctx.address.service, _NOT_A_CHANNEL["slack"]))
    if ctx.services.chats and channel.service not in ctx.services.chats:
        raise Refusal(_OTHER_PLATFORM.fill(platform=channel.service.title()))
    return channel.name
