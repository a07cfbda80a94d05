"""Where evidence comes from. A source's module is named as its `type`, and loads only when configured."""

from pkgutil import resolve_name
from typing import NamedTuple

from pipeline.domain.people import CHAT_SERVICES, EMAIL
from pipeline.sources.base import Source


class SourceType(NamedTuple):
    """What is known of a type of source without loading its module."""

    class_name: str
    has_logins: bool = False
    """People have accounts there, under the type's name. This is needed before the source's module is loaded."""


TYPES = {
    "bitable": SourceType("BitableSource"),
    "board": SourceType("BoardSource"),
    "calendar": SourceType("CalendarSource"),
    "feishu_calendar": SourceType("FeishuCalendarSource"),
    "feishu_chat": SourceType("FeishuChatSource"),
    "feishu_docs": SourceType("FeishuDocsSource"),
    "feishu_tasks": SourceType("FeishuTasksSource"),
    "git": SourceType("GitSource"),
    "gitea": SourceType("GiteaSource", has_logins=True),
    "github": SourceType("GitHubSource", has_logins=True),
    "gitlab": SourceType("GitLabSource", has_logins=True),
    "jira": SourceType("JiraSource", has_logins=True),
    "linear": SourceType("LinearSource", has_logins=True),
    "notes": SourceType("NotesSource"),
    "slack": SourceType("SlackSource"),
}
SERVICES = (EMAIL, *(name for name, each in TYPES.items() if each.has_logins), *CHAT_SERVICES)
"""The services where a person can have an account."""


def source_class(type_name: str) -> type[Source]:
    """Load the module of a type of source, and return its class."""
    found: type[Source] = resolve_name(f"pipeline.sources.{type_name}:{TYPES[type_name].class_name}")
    return found
