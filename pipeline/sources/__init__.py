"""Where evidence comes from. A source's module is named as its `type`, and loads only when configured."""

from pkgutil import resolve_name

from pipeline.sources.base import Source

TYPES = {
    "board": "pipeline.sources.board:BoardSource",
    "git": "pipeline.sources.git:GitSource",
    "gitea": "pipeline.sources.gitea:GiteaSource",
    "github": "pipeline.sources.github:GitHubSource",
    "gitlab": "pipeline.sources.gitlab:GitLabSource",
}


def source_class(type_name: str) -> type[Source]:
    found: type[Source] = resolve_name(TYPES[type_name])
    return found
