"""The scopes that the bot and each source need of a platform, against those that it has granted."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass

from bot.doctor.findings import SOURCE, Finding, Verdict
from pipeline.language.text import Text
from pipeline.organisation import Organisation

_FEISHU_BOT = (
    "contact:contact.base:readonly",
    "contact:user.base:readonly",
    "contact:user.email:readonly",
    "contact:user.employee:readonly",
    "contact:user.id:readonly",
    "im:message.group_at_msg:readonly",
    "im:message.p2p_msg:readonly",
    "im:message:send_as_bot",
)
_FEISHU_FORWARDS = "im:message:readonly"
_BROADER = {
    # Feishu's wide scopes, with the beginnings of the narrow ones that each includes.
    ("bitable:app", "bitable:app:readonly"): ("base:",),
    ("calendar:calendar", "calendar:calendar:readonly"): ("calendar:",),
    ("contact:contact:readonly", "contact:contact:readonly_as_app"): ("contact:user.base", "contact:user.employee"),
    ("contact:contact:readonly_as_app",): ("contact:contact.base",),
    ("docx:document",): ("docx:",),
    ("drive:drive",): ("drive:", "space:"),
    ("drive:drive:readonly",): ("space:document:retrieve",),
    ("im:chat", "im:chat:readonly"): ("im:chat",),
    ("im:message",): ("im:message:",),
    ("im:message.group_msg",): ("im:message.group_at_msg",),
    ("task:section:write",): ("task:section:",),
    ("task:tasklist:write",): ("task:tasklist:",),
    ("wiki:wiki", "wiki:wiki:readonly"): ("wiki:",),
}
_FIXES = {
    "slack": Text("update the app from manifest.yaml and reinstall it", "请用 manifest.yaml 更新应用并重新安装"),
    "feishu": Text("add that under Permissions & Scopes and publish a new version", "请在“权限管理”中开通并发布新版本"),
}
_BOT = Text("the bot", "机器人")
_ROSTERS = Text("a team's roster", "团队成员名单")
_RULES = Text("a template's 汇报 rule", "模板的汇报规则")
_LACKS = Text("{who} needs {scopes}; {fix}", "{who}需要 {scopes} 权限，{fix}")
_SEVERAL_LACK = Text("{who} and {more} more need {scopes}; {fix}", "{who}及另外 {more} 项需要 {scopes} 权限，{fix}")
_SCOPES = Text("{platform} scopes", "{platform} 权限")
_FOR_FORWARDS = Text(
    "to read messages that people forward to it, the bot needs {scope}; {fix}. Everything else works without it",
    "机器人需要 {scope} 权限才能读取合并转发给它的消息，{fix}。其他功能不受影响",
)
_FOR_PUBLISHING = Text(
    "to publish reports as pages, the bot needs {scopes}; {fix}. Until then, Publish gives a copy",
    "机器人需要 {scopes} 权限才能把周报发布为文档，{fix}。在此之前，“发布为文档”只提供可复制的文本",
)
_SHORTCUT = Text(
    "Slack does not say whether the app has one. If a message's menu lacks “Save for weekly report”, {fix}",
    "Slack 不提供应用是否已有快捷方式的信息。如果消息菜单里没有“Save for weekly report”，{fix}",
)
_ALL = Text("all {count} that these settings need are granted", "当前配置所需的 {count} 项权限均已开通")


@dataclass(frozen=True)
class RequiredScopes:
    """The scopes that one part of the bot needs."""

    who: Text
    scopes: tuple[str, ...]


def needs(platform: str, org: Organisation) -> Iterator[RequiredScopes]:
    """Yield what the bot, its rosters, its templates and its sources need of a platform."""
    if platform == "slack":
        from bot.platforms.slack.api import SCOPES

        yield RequiredScopes(_BOT, SCOPES)
    else:
        yield RequiredScopes(_BOT, _FEISHU_BOT)
        if any(team.roster and team.roster.service == platform for team in org.teams.values()):
            yield RequiredScopes(_ROSTERS, ("im:chat.members:read",))
        if any(org.template_of(person).rule for person in org.everyone):
            yield RequiredScopes(_RULES, ("report:rule:readonly",))
    for source in org.sources:
        if source.enabled and source.platform == platform:
            yield RequiredScopes(SOURCE.fill(name=source.name), source.needed_scopes())


def lacking(needed: Collection[str], granted: Collection[str]) -> list[str]:
    """Return the needed scopes that are not granted, either by name or as part of a wider one."""
    included = tuple(each for wide, narrow in _BROADER.items() if set(wide) & set(granted) for each in narrow)
    return [each for each in needed if each not in granted and not each.startswith(included)]


def compare(platform: str, org: Organisation, granted: Collection[str]) -> Iterator[Finding]:
    """Yield a finding for each need that is not met, or one that says that all are."""
    wanted, about = list(needs(platform, org)), f"{platform} scopes"
    unmet: dict[tuple[str, ...], list[Text]] = {}
    for need in wanted:
        if absent := tuple(lacking(need.scopes, granted)):
            unmet.setdefault(absent, []).append(need.who)
    for absent, (first, *others) in unmet.items():
        text = _SEVERAL_LACK if others else _LACKS
        yield Finding(
            Verdict.BROKEN, about, text.fill(who=first, more=len(others), scopes=absent, fix=_FIXES[platform])
        )
    if not unmet:
        count = len({each for need in wanted for each in need.scopes})
        yield Finding(Verdict.FINE, about, _ALL.fill(count=count), _SCOPES.fill(platform=platform))
    if missing := _missing_for_publishing(platform, granted):
        yield Finding(Verdict.NOTE, about, _FOR_PUBLISHING.fill(scopes=missing, fix=_FIXES[platform]))
    if platform == "slack":
        yield Finding(Verdict.FINE, "slack shortcut", _SHORTCUT.fill(fix=_FIXES[platform]), only_in_full=True)
    elif lacking([_FEISHU_FORWARDS], granted):
        yield Finding(Verdict.NOTE, about, _FOR_FORWARDS.fill(scope=_FEISHU_FORWARDS, fix=_FIXES[platform]))


def _missing_for_publishing(platform: str, granted: Collection[str]) -> list[str]:
    if platform == "slack":
        from bot.platforms.slack.api import PAGE_SCOPES

        return [each for each in PAGE_SCOPES if each not in granted]
    from bot.platforms.feishu.documents import missing_scopes

    return missing_scopes(granted)
