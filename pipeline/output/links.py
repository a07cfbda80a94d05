"""A line's links, and those among them that its author typed."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from urllib.parse import urlsplit

from pipeline.domain.evidence import Evidence
from pipeline.domain.links import web_url

_ADDRESS = re.compile(
    r"[(（<]?(?P<address>https?://(?:[\w.:/?#=&%~+@!,;*$\'-]|\(\w+\))*(?:[\w/=]|\(\w+\)))(?P<closed>[)）>])?", re.ASCII
)


@dataclass(frozen=True)
class Link:
    label: str
    url: str | None
    is_typed: bool = False
    """The author typed it, so it is copied even where a template leaves links out."""


def with_typed_links(text: str, evidence: Iterable[Evidence]) -> tuple[str, list[Link]]:
    """Return the author's text without the addresses that they typed, and those addresses as links.

    A link shows its host, so that a reader knows where it leads. On a site that the report's evidence links to, it
    shows the number or the name of the page, as the evidence's links do.
    """
    if "://" not in text:
        return text, []
    sites, links = {urlsplit(each.url).netloc for each in evidence if each.url}, list[Link]()

    def take(found: re.Match[str]) -> str:
        if not (address := web_url(found["address"])):
            return found[0]
        parts = urlsplit(address)
        name = parts.path.rstrip("/").rpartition("/")[2] if parts.netloc in sites else ""
        label = f"#{name}" if name.isdigit() else name[:20] or parts.hostname or ""
        links.append(Link(label, address, is_typed=True))
        is_bracketed = found[0][0] != "h" and found["closed"]
        return " " if is_bracketed else found[0].replace(address, " ")

    words = re.sub(r" (?=[,.;)](?: |$)|[，。；）])", "", " ".join(_ADDRESS.sub(take, text).split()))
    return words or text, [*dict.fromkeys(links)]
