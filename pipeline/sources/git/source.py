"""The settings of a Git source, and one read of it."""

import os
import re
from dataclasses import replace
from datetime import datetime
from pathlib import Path
from typing import NamedTuple, Self
from zoneinfo import ZoneInfo

from pydantic import Field, ValidationInfo, field_validator, model_validator

from pipeline.clients.errors import SourceError
from pipeline.domain.config import ConfigPath, VariableName
from pipeline.domain.evidence import FRESH_FOR, stable_id
from pipeline.domain.links import web_url
from pipeline.domain.period import Span
from pipeline.language.text import Text, all_of
from pipeline.sources.base import Reading, Source, SourceContext, secret
from pipeline.sources.git.checkout import Checkout
from pipeline.sources.git.fetch import update_clone, update_mirror
from pipeline.sources.git.forge import Address, Forge, ForgeName
from pipeline.sources.git.recent_reads import read_or_recall
from pipeline.sources.git.refs import read_refs, read_remotes
from pipeline.sources.git.runner import Git, TimedOut, safe_line
from pipeline.sources.git.steps import is_under_way

_SHALLOW = Text(
    "the clone is shallow, so older commits and other branches may be missing; run “git fetch --unshallow” in it",
    "这是浅克隆，可能缺少较早的提交和其他分支，请在其中运行“git fetch --unshallow”",
)
_EMPTY = Text("the repository has no commits; check the path or address", "该仓库没有任何提交，请检查路径或地址")
_BEHIND = Text(
    "the clone was last fetched on {when}, so work pushed from elsewhere since may be missing; run “git fetch” in it",
    "该克隆上次拉取于{when}，可能缺少此后从别处推送的工作，请在其中运行“git fetch”",
)
_NEVER_FETCHED = Text(
    "the clone shows no sign of a fetch, so work pushed from elsewhere may be missing; run “git fetch” in it",
    "该克隆没有拉取记录，可能缺少从别处推送的工作，请在其中运行“git fetch”",
)
_NOT_FETCHED = Text(
    "fetching failed, so recently pushed work may be missing: {cause}", "拉取失败，可能缺少最近推送的工作：{cause}"
)
_UNFINISHED = Text(
    "only a part of the repository has been fetched so far, so work may be missing; each refresh fetches more, "
    "and a higher “timeout” for the source needs fewer",
    "仓库目前只拉取了一部分，可能缺少部分工作；每次刷新都会接着拉取，调大该数据源的“timeout”可以更快完成",
)


class _LocalCopy(NamedTuple):
    """A clone or a mirror, ready to be read."""

    checkout: Checkout
    remotes: dict[str, Address]
    fetches: dict[str, SourceError | None]
    """Each remote that a fetch was tried from, with the error if it failed."""


class GitSource(Source):
    """A source of `type = "git"`."""

    holds_code = True

    type: str = "git"
    path: ConfigPath | None = None
    url: str | None = Field(default=None, min_length=1, repr=False)
    fetch: bool | None = None
    """By default a clone is fetched if it belongs to the user who runs the bot."""
    token_env: VariableName | None = None
    web_url: str | None = Field(default=None, repr=False)
    forge: ForgeName | None = None
    default_branch: str | None = None
    release_branches: tuple[str, ...] | None = None
    """Without a list, work lands on branches with a release's name and on those that are found to be long-lived."""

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
        # An address copied from a remote may hold a password. `Address` leaves it out of every link.
        if url is not None and not (web_url(re.sub("//[^/]*@", "//", url)) and Address.parse(url).path):
            raise ValueError("write the repository's web page, such as https://git.example.com/acme/payments")
        return url

    @model_validator(mode="after")
    def _has_one_place(self) -> Self:
        if (self.path is None) == (self.url is None):
            raise ValueError("give either `path`, a clone on this machine, or `url`, a repository to mirror")
        if self.token_env and self.path and self.fetch is False:
            raise ValueError("`token_env` is used only to fetch: leave out either it or `fetch = false`")
        return self

    def read(self, span: Span, now: datetime, context: SourceContext) -> Reading:
        copy = self._open_clone(self.path, context) if self.path else self._open_mirror(context)
        checkout, remotes = copy.checkout, copy.remotes
        refs = read_refs(
            checkout.git,
            bare=checkout.bare,
            remotes=list(remotes) or ["origin"],
            default=self.default_branch,
            releases=self.release_branches,
            fetched={remote: not failure for remote, failure in copy.fetches.items() if self.path},
        )
        address = next((each for each in remotes.values() if each.site), Address(""))
        forge = Forge.at(Address.parse(self.web_url) if self.web_url else address, self.forge, exact=bool(self.web_url))
        is_unfinished = is_under_way(checkout.store)
        is_whole = not (checkout.shallow or is_unfinished)
        found = read_or_recall(checkout, refs, forge, source=self.name, span=span, now=now, is_whole=is_whole)
        addresses = (Address.parse(self.web_url or ""), address, *remotes.values())
        project = next((safe_line(each.repository) for each in addresses if each.repository), self.name)
        evidence = tuple(replace(each, project=project) for each in found.evidence)

        failures = [failure for failure in copy.fetches.values() if failure]
        gaps = [_NOT_FETCHED.fill(cause=failure.cause) for failure in failures]
        if is_unfinished:
            causes = [failure.cause for failure in failures if not isinstance(failure, TimedOut)]
            gaps = [_UNFINISHED, *causes]
        elif checkout.shallow or not refs.tips:
            gaps.append(_SHALLOW if checkout.shallow else _EMPTY)
        if remotes and not copy.fetches and (refs.tracks_remote or checkout.bare):
            fetched = checkout.last_fetched()
            if fetched is None:
                gaps.append(_NEVER_FETCHED)
            elif min(now, span.end) - fetched >= FRESH_FOR:
                gaps.append(_BEHIND.fill(when=fetched.astimezone(ZoneInfo(context.zone))))
        return Reading(evidence, found.known_accounts, all_of(gaps))

    def _open_mirror(self, context: SourceContext) -> _LocalCopy:
        """Fetch into the bot's mirror and return it. If the fetch fails, what the mirror has so far is used."""
        address = Address.parse(self.url or "")
        folder, failure = context.mirrors.resolve() / f"{stable_id(address.url)}.git", None
        mirror = Git(folder, context.environ, address.url, self.timeout).setting(f"safe.directory={folder}")
        try:
            update_mirror(_limit_fetch_time(mirror), address, self._token(context))
        except SourceError as error:
            if not ((folder / "HEAD").exists() and mirror.text("for-each-ref", "--count=1")):
                raise
            failure = error
        return _LocalCopy(Checkout.containing(mirror), {"origin": address}, {"origin": failure})

    def _open_clone(self, path: Path, context: SourceContext) -> _LocalCopy:
        """Return the user's clone, after fetching its remotes if that is wanted."""
        checkout = Checkout.at_root(Git(path, context.environ, str(path), self.timeout))
        remotes = read_remotes(checkout.git)
        # Files that one user writes into another's clone can keep its owner from committing.
        is_wanted = checkout.store.stat().st_uid == os.geteuid() if self.fetch is None else self.fetch
        fetches: dict[str, SourceError | None] = dict.fromkeys(remotes if is_wanted else ())
        for remote in fetches:
            try:
                # The token is sent only to the server of the primary remote. Another remote may be on anyone's server.
                is_primary = remotes[remote].site == next(iter(remotes.values())).site
                token = self._token(context) if is_primary else None
                git = _limit_fetch_time(checkout.git)
                update_clone(git, checkout.store, remote, remotes[remote], token, context.mirrors.resolve())
            except SourceError as error:
                fetches[remote] = error
        return _LocalCopy(checkout, remotes, fetches)

    def _token(self, context: SourceContext) -> str | None:
        return secret(context.environ, self.token_env) if self.token_env else None


def _limit_fetch_time(git: Git) -> Git:
    """Return `git` with two thirds of its timeout, so that time is left to read local data if a fetch hangs."""
    return replace(git, timeout=round(git.timeout * 2 / 3, 1))
