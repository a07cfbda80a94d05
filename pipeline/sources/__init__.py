"""Where evidence comes from. A source's module is named as its `type`, and loads only when configured."""

from pkgutil import resolve_name

from pipeline.sources.base import Source

TYPES = {
    "git": "pipeline.sources.git:GitSource",
}


def source_class(type_name: str) -> type[Source]:
    found: type[Source] = resolve_name(TYPES[type_name])
    return found
