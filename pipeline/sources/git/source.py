"""The settings of a Git source, and one read of it."""

import re
from datetime import datetime
from pathlib import Path
from typing import Self

from pydantic import Field, ValidationInfo, field_validator, model_validator

from pipeline.config import ConfigPath, VariableName
from pipeline.period import Span
from pipeline.sources.base import Reading, Source, Surroundings, secret
from pipeline.sources.git.checkout import Checkout
from pipeline.sources.git.fetch import update_clone, update_mirror
from pipeline.sources.git.forge import Address, Forge, ForgeName
from pipeline.sources.git.history import moment
from pipeline.sources.git.reading import read_evidence
from pipeline.sources.git.refs import RELEASE_BRANCHES, read_refs, read_remotes
from pipeline.sources.git.runner import Git
from pipeline.text import Text

_SHALLOW = Text(
    "the clone is shallow, so older commits and other branches may be missing; run “git fetch --unshallow” in it",
    "这是浅克隆，可能缺少较早的提交和其他分支，请在其中运行“git fetch --unshallow”",
)
_BEHIND = Text(
    "the clone was last updated on {day}, so later work is missing; run “git fetch” in it, or set “fetch = true”",
    "该克隆最后更新于{day}，缺少此后的工作，请在其中运行“git fetch”，或设置“fetch = true”",
)


class GitSource(Source):
    type: str = "git"
    path: ConfigPath | None = None
    url: str | None = Field(default=None, min_length=1, repr=False)
    fetch: bool = False
    token_env: VariableName | None = None
    web_url: str | None = Field(default=None, repr=False)
    forge: ForgeName | None = None
    default_branch: str | None = None
    release_branches: tuple[str, ...] = RELEASE_BRANCHES

    @field_validator("url")
    @classmethod
    def _is_an_address(cls, url: str | None, info: ValidationInfo) -> str | None:
        if url is None or url.startswith("file://") or (Address.parse(url).host and not url.startswith("-")):
            return url
        if re.search(r"://|::|^-|[\0\n]", url):
            raise ValueError("write an https://, ssh:// or git@host:path address, or a folder")
        folder: Path = (info.context or {}).get("folder", Path.cwd())
        return str((folder / Path(url).expanduser()).resolve())

    @field_validator("web_url")
    @classmethod
    def _is_a_web_page(cls, url: str | None) -> str | None:
        if url is not None and not (url.startswith(("https://", "http://")) and Address.parse(url).path):
            raise ValueError("write the repository's web page, such as https://git.example.com/acme/payments")
        return url

    @model_validator(mode="after")
    def _has_one_place(self) -> Self:
        if (self.path is None) == (self.url is None):
            raise ValueError("give either `path`, a clone on this machine, or `url`, a repository to mirror")
        if self.token_env and self.path and not self.fetch:
            raise ValueError("`token_env` is used only to fetch: add `fetch = true`, or leave it out")
        return self

    def read(self, span: Span, now: datetime, surroundings: Surroundings) -> Reading:
        checkout, remotes = self._open(surroundings)
        refs = read_refs(
            checkout.git,
            bare=checkout.bare,
            remotes=list(remotes) or ["origin"],
            default=self.default_branch,
            releases=self.release_branches,
        )
        address = next((each for each in remotes.values() if each.site), Address(""))
        forge = Forge.at(Address.parse(self.web_url) if self.web_url else address, self.forge, exact=bool(self.web_url))
        evidence, history = read_evidence(checkout, refs, forge, source=self.name, span=span, now=now)

        gap = _SHALLOW if checkout.shallow else None
        if self.path and not self.fetch and remotes and (refs.tracks_remote or checkout.bare):
            times = (node.committed for node in history.nodes.values())
            newest = moment(max((time for time in times if time <= now.timestamp()), default=0))
            if since := checkout.behind_since(min(now, span.end), newest):
                gap = _BEHIND.fill(day=since.date())
        return Reading(evidence, history.accounts, gap)

    def _open(self, surroundings: Surroundings) -> tuple[Checkout, dict[str, Address]]:
        environ, mirrors = surroundings.environ, surroundings.mirrors.resolve()
        token = secret(environ, self.token_env) if self.token_env else None
        if self.path is None:
            address = Address.parse(self.url or "")
            mirror = update_mirror(Git(mirrors, environ, address.url, self.timeout), address, token)
            return Checkout.around(mirror), {"origin": address}
        checkout = Checkout.named(Git(self.path, environ, str(self.path), self.timeout))
        remotes = read_remotes(checkout.git)
        for remote, address in remotes.items() if self.fetch else ():
            # The token is for the chief remote's server alone.
            own_token = token if address.site == next(iter(remotes.values())).site else None
            update_clone(checkout.git, remote, address, own_token, bare=checkout.bare, mirrors=mirrors)
        return checkout, remotes
