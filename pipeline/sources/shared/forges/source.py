"""The settings of a forge, and one read of it."""

import re
from datetime import datetime
from fnmatch import fnmatchcase
from typing import Annotated, ClassVar, Self
from urllib.parse import urlsplit

from pydantic import AfterValidator, Field, field_validator, model_validator

from pipeline.clients.errors import SourceError
from pipeline.clients.http import Http, HttpError, Problem
from pipeline.clients.quota import Quota
from pipeline.domain.config import VariableName
from pipeline.domain.evidence import SourceState, stable_id
from pipeline.domain.links import SiteUrl
from pipeline.domain.period import Span
from pipeline.language.text import Refusal, Text
from pipeline.sources.base import Reading, Source, SourceContext, secret
from pipeline.sources.shared.forges.api import Api
from pipeline.sources.shared.forges.credit import Links
from pipeline.sources.shared.forges.deployments import mark_deployed
from pipeline.sources.shared.forges.facts import FORMAT, SETTLED, Digester, Facts
from pipeline.sources.shared.forges.fetch import MOST_REPOSITORIES, Fetcher
from pipeline.sources.shared.forges.parents import Parents
from pipeline.sources.shared.forges.replies import User
from pipeline.sources.shared.forges.requests import ForgeResource, Requests, Skippable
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
_NOT_A_PATH = Text(
    "write only the path, such as acme or acme/payments; the site goes in `url`.",
    "只需填写路径，如 acme 或 acme/payments；站点地址请写在 `url` 中。",
)
_NOTHING_TO_READ = Text(
    'give `repositories`, such as ["acme/payments"], or a whole `organisation` or group.',
    '请填写 `repositories`（如 ["acme/payments"]），或用 `organisation` 指定整个组织或群组。',
)
_NO_OWNER = Text(
    "write each of `repositories` with its owner, such as acme/payments.",
    "`repositories` 的每一项都要带上所有者，如 acme/payments。",
)


def _path(given: str) -> str:
    path = given.strip("/").removesuffix(".git")
    if not all(re.fullmatch(r"(?!\.+$)[\w.-]+", segment) for segment in path.split("/")):
        raise Refusal(_NOT_A_PATH)
    return path


Name = Annotated[str, AfterValidator(_path)]


class ForgeSource(Source):
    """The settings that all forges share. A subclass names its `api`."""

    holds_code = True

    api: ClassVar[type[Api]]
    public_api: ClassVar[type[Api]]
    """The one that answers with no token."""

    url: SiteUrl
    token_env: VariableName | None = None
    repositories: tuple[Name, ...] = Field(default=(), max_length=MOST_REPOSITORIES)
    organisation: Name | None = None
    public_only: bool = False
    include: tuple[str, ...] = ("*",)
    exclude: tuple[str, ...] = ()
    environments: tuple[str, ...] = ("production",)
    skip: tuple[Skippable, ...] = ()

    @field_validator("url")
    @classmethod
    def _is_the_site(cls, url: str) -> str:
        return re.sub(r"/api/v\d$|(?<=://)api\.(?=github\.com$|[^/]+\.ghe\.com$)", "", url)

    @model_validator(mode="after")
    def _names_what_to_read(self) -> Self:
        if not (self.repositories or self.organisation):
            raise Refusal(_NOTHING_TO_READ)
        if any("/" not in path for path in self.repositories):
            raise Refusal(_NO_OWNER)
        return self

    @property
    def reads_ahead(self) -> bool:
        """With no token the quota is too small to spend on it."""
        return self.token_env is not None

    def read(self, span: Span, now: datetime, context: SourceContext) -> Reading:
        environ, name = context.environ, self.token_env
        token = secret(environ, name) if name and environ.get(name, "").strip() else ""
        host, fix = urlsplit(self.url).hostname or "", _SET_TOKEN.fill(name=name) if name else _NAME_VARIABLE
        requests = Requests(self._skipped(context, has_token=bool(token)))
        if not token:
            requests.gaps.append(_PUBLIC_ONLY.fill(fix=fix))
        try:
            found, members = self._fetch(requests, token, span, now, context)
        except HttpError as error:
            if token or error.problem not in (Problem.BAD_TOKEN, Problem.FORBIDDEN, Problem.NOT_FOUND):
                raise
            raise SourceError(_NEEDS_TOKEN.fill(host=host, names=self._names, fix=fix), error.state) from None
        if not found:
            raise SourceError(_NONE_LEFT.fill(names=self._names), SourceState.NOT_FOUND)
        people, parents, links = People(self.api.service, host, found, members), Parents(self.url, found), Links(found)
        builders = (
            EvidenceBuilder(facts, self.api, people, parents, links, self.name, span, now, context.zone)
            for facts in sorted(found, key=lambda each: each.repository.path)
        )
        return Reading(tuple(each for it in builders for each in it.evidence()), people.accounts, requests.gap)

    @property
    def _names(self) -> list[str]:
        return [self.organisation] if self.organisation else list(self.repositories[:3])

    def _skipped(self, context: SourceContext, *, has_token: bool) -> frozenset[ForgeResource]:
        skipped = {ForgeResource[each.upper()] for each in self.skip}
        if not context.verifies_deployments:
            skipped.add(ForgeResource.DEPLOYMENTS)
        return frozenset(skipped if has_token else skipped | (set(ForgeResource) - _PUBLIC))

    def _fetch(
        self, requests: Requests, token: str, span: Span, now: datetime, context: SourceContext
    ) -> tuple[list[Facts], list[User]]:
        """Return the facts and the members. What came is stored even if the read then fails."""
        kind, store = self.api if token else self.public_api, context.store
        # It leaves out the token, which may be renewed every hour. Each read finds out what the token now sees.
        key = stable_id(FORMAT, self.name, self.url, str(bool(token)))
        with Http(
            kind.address(self.url),
            timeout=self.timeout,
            headers=kind.headers(token),
            token_env=self.token_env,
            judge=kind.judge,
            quota=Quota.of(store, self.url, token, kind.busy_seconds),
        ) as http:
            api = kind(http, span.start - SETTLED)
            fetcher = Fetcher(api, requests, span, Digester(now, context.secrets), store.load(key))
            expects_private = bool(token) and not self.public_only
            try:
                found = fetcher.read(
                    fetcher.find(self.repositories, self.organisation, self._wants, expects_private=expects_private)
                )
                if ForgeResource.DEPLOYMENTS not in requests.skipped:
                    mark_deployed(api, requests, found, span, self.environments)
            finally:
                store.save(key, fetcher.changed_partitions(), now)
        return found, fetcher.members

    def _wants(self, path: str) -> bool:
        """Return whether a repository passes `include` and `exclude`.

        A pattern may leave out the organisation. A repository that is named outright needs no `include`.
        """
        path = path.lower()
        names = (path, path.removeprefix(f"{self.organisation or path.partition('/')[0]}/".lower()))

        def matches(patterns: tuple[str, ...]) -> bool:
            return any(fnmatchcase(name, pattern.lower()) for name in names for pattern in patterns)

        return matches(self.include + self.repositories) and not matches(self.exclude)
