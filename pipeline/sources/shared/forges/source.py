"""The settings of a forge, and one read of it."""

import re
from datetime import datetime
from fnmatch import fnmatchcase
from typing import Annotated, ClassVar, Self
from urllib.parse import urlsplit

from pydantic import AfterValidator, Field, PrivateAttr, field_validator, model_validator

from pipeline.clients.errors import SourceError
from pipeline.clients.http import Http, HttpError, Problem
from pipeline.domain.config import VariableName
from pipeline.domain.evidence import SourceState
from pipeline.domain.links import SiteUrl
from pipeline.domain.period import Span
from pipeline.language.text import Text
from pipeline.sources.base import Reading, Source, SourceContext, secret
from pipeline.sources.shared.forges.api import Api
from pipeline.sources.shared.forges.fetch import MOST_REPOSITORIES, Fetcher, ForgeResource, ReplyCache, Skippable
from pipeline.sources.shared.forges.parents import Parents
from pipeline.sources.shared.forges.replies import Facts
from pipeline.sources.shared.forges.to_evidence import EvidenceBuilder, People

_PUBLIC = {ForgeResource.REPOSITORIES, ForgeResource.PULLS, ForgeResource.ISSUES}
"""All that is read with no token. GitHub allows 60 such requests an hour, and GitLab refuses most others."""

_SET_TOKEN = Text("put one in the variable {name}", "请把令牌写入环境变量 {name}")
_NAME_VARIABLE = Text("name its variable in “token_env”", "请用“token_env”指定存放令牌的环境变量")
_PUBLIC_ONLY = Text(
    "there is no token, so only public pull requests and issues were read, without reviews or CI results; {fix}",
    "没有令牌，只读取了公开的合并请求和议题，不含评审和 CI 结果，{fix}",
)
_NEEDS_TOKEN = Text(
    "there is no token, and {host} does not show {names} without one; check the name, and {fix}",
    "没有令牌，无法在 {host} 上访问 {names}。请确认名称无误；{fix}",
)
_NONE_LEFT = Text(
    "no repository of {names} is left to read; check “include”, “exclude” and what the token may see",
    "{names} 下没有可读取的仓库，请检查“include”、“exclude”和令牌权限",
)


def _path(given: str) -> str:
    path = given.strip("/").removesuffix(".git")
    if not all(re.fullmatch(r"(?!\.+$)[\w.-]+", segment) for segment in path.split("/")):
        raise ValueError("write only the path, such as acme or acme/payments; the site goes in `url`")
    return path


Name = Annotated[str, AfterValidator(_path)]


class ForgeSource(Source):
    """The settings that all forges share. A subclass names its `api`."""

    holds_code = True

    api: ClassVar[type[Api]]

    url: SiteUrl
    token_env: VariableName | None = None
    repositories: tuple[Name, ...] = Field(default=(), max_length=MOST_REPOSITORIES)
    organisation: Name | None = None
    public_only: bool = False
    include: tuple[str, ...] = ("*",)
    exclude: tuple[str, ...] = ()
    environments: tuple[str, ...] = ("production",)
    skip: tuple[Skippable, ...] = ()

    _cache: dict[datetime, ReplyCache] = PrivateAttr(default_factory=dict)
    """This hour's answers about what has not changed, so that a refresh costs little of the rate limit."""

    @field_validator("url")
    @classmethod
    def _is_the_site(cls, url: str) -> str:
        return re.sub(r"/api/v\d$|(?<=://)api\.(?=github\.com$|[^/]+\.ghe\.com$)", "", url)

    @model_validator(mode="after")
    def _names_what_to_read(self) -> Self:
        if not (self.repositories or self.organisation):
            raise ValueError('give `repositories`, such as ["acme/payments"], or a whole `organisation` or group')
        if any("/" not in path for path in self.repositories):
            raise ValueError("write each of `repositories` with its owner, such as acme/payments")
        return self

    def read(self, span: Span, now: datetime, context: SourceContext) -> Reading:
        environ, name = context.environ, self.token_env
        token = secret(environ, name) if name and environ.get(name, "").strip() else ""
        host, fix = urlsplit(self.url).hostname or "", _SET_TOKEN.fill(name=name) if name else _NAME_VARIABLE
        skipped = {ForgeResource[each.upper()] for each in self.skip}
        if not token:
            skipped |= set(ForgeResource) - _PUBLIC
        hour = now.replace(minute=0, second=0, microsecond=0)
        self._cache = cache = {hour: self._cache.get(hour, {})}
        address, headers = self.api.address(self.url), self.api.headers(token)
        with Http(address, timeout=self.timeout, headers=headers, token_env=name, judge=self.api.judge) as http:
            fetcher = Fetcher(self.api(http), span, now, frozenset(skipped), cache[hour])
            if not token:
                fetcher.gaps.append(_PUBLIC_ONLY.fill(fix=fix))
            try:
                found = self._fetch(fetcher, has_token=bool(token))
            except HttpError as error:
                if token or error.problem not in (Problem.BAD_TOKEN, Problem.FORBIDDEN, Problem.NOT_FOUND):
                    raise
                raise SourceError(_NEEDS_TOKEN.fill(host=host, names=self._names, fix=fix), error.state) from None
        people, parents = People(self.api.service, host, found), Parents(self.url, found)
        builders = (
            EvidenceBuilder(facts, self.api, people, parents, self.name, span, now, context.zone) for facts in found
        )
        return Reading(tuple(each for builder in builders for each in builder.evidence()), people.accounts, fetcher.gap)

    @property
    def _names(self) -> list[str]:
        return [self.organisation] if self.organisation else list(self.repositories[:3])

    def _fetch(self, fetcher: Fetcher, *, has_token: bool) -> list[Facts]:
        listed = fetcher.find(self.repositories, self.organisation, expects_private=has_token and not self.public_only)
        found = fetcher.read([each for each in listed if self._wants(each.path.lower())], self.environments)
        if not found:
            raise SourceError(_NONE_LEFT.fill(names=self._names), SourceState.NOT_FOUND)
        return found

    def _wants(self, path: str) -> bool:
        """Return whether a repository passes `include` and `exclude`.

        A pattern may leave out the organisation. A repository that is named outright needs no `include`.
        """
        names = (path, path.removeprefix(f"{self.organisation or path.partition('/')[0]}/".lower()))

        def matches(patterns: tuple[str, ...]) -> bool:
            return any(fnmatchcase(name, pattern.lower()) for name in names for pattern in patterns)

        return matches(self.include + self.repositories) and not matches(self.exclude)
