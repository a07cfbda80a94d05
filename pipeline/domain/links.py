"""The one check of web addresses, whether they come from a source, from the settings or from a person."""

import re
from contextlib import suppress
from typing import Annotated
from urllib.parse import urlsplit

from pydantic import AfterValidator

from pipeline.language.text import Refusal, Text

_NOT_A_SITE = Text(
    "write an address such as https://example.com, with no password and nothing after a ? or #.",
    "请填写 https://example.com 这样的地址，不能含有密码，也不能带 ? 或 # 及其后的内容。",
)


def web_url(given: str | None) -> str | None:
    """Return the address if it is safe to request and to show as a link: http(s), with a host and no password."""
    if not (given and re.fullmatch(r"(?i)https?://[^\s<>\x00-\x1f\x7f]+", given)):
        return None
    with suppress(ValueError):
        parts = urlsplit(given)
        # Reading the port and encoding the host both raise ValueError for a malformed one.
        if parts.hostname and parts.hostname.encode("idna") and parts.port != 0 and parts.username is None:
            return given
    return None


def require_site(url: str) -> str:
    """Return a service's address from the settings without its closing slash, or raise Refusal."""
    if not web_url(url) or re.search("[?#]", url):
        raise Refusal(_NOT_A_SITE)
    return url.rstrip("/")


SiteUrl = Annotated[str, AfterValidator(require_site)]
"""The type of a setting that names a service."""
