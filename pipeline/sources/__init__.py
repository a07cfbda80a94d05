"""Where evidence comes from. A source's module is named as its `type`, and loads only when configured."""

from pkgutil import resolve_name

from pipeline.sources.base import Source

TYPES = {
    "bitable": "pipeline.sources.bitable:BitableSource",
    "board": "pipeline.sources.board:BoardSource",
    "calendar": "pipeline.sources.calendar:CalendarSource",
    "feishu_calendar": "pipeline.sources.feishu_calendar:FeishuCalendarSource",
    "feishu_chat": "pipeline.sources.feishu_chat:FeishuChatSource",
    "feishu_docs": "pipeline.sources.feishu_docs:FeishuDocsSource",
    "feishu_tasks": "pipeline.sources.feishu_tasks:FeishuTasksSource",
    "git": "pipeline.sources.git:GitSource",
    "gitea": "pipeline.sources.gitea:GiteaSource",
    "github": "pipeline.sources.github:GitHubSource",
    "gitlab": "pipeline.sources.gitlab:GitLabSource",
    "jira": "pipeline.sources.jira:JiraSource",
    "linear": "pipeline.sources.linear:LinearSource",
    "notes": "pipeline.sources.notes:NotesSource",
    "slack": "pipeline.sources.slack:SlackSource",
}
CALENDARS = ("calendar", "feishu_calendar")
"""The types that know of leave."""
CONVERSATIONS = ("notes", "feishu_docs", "slack", "feishu_chat")
"""The types that hold words about people: meeting notes and chat. A team that names one keeps it to itself."""


def source_class(type_name: str) -> type[Source]:
    found: type[Source] = resolve_name(TYPES[type_name])
    return found
