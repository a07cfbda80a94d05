"""Sends one read's requests, in batches and side by side. A request that fails leaves a gap, and the rest go on."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from enum import Enum
from threading import Semaphore
from typing import Generic, Literal, TypeVar, get_args

from pipeline.clients.http import HttpError, Problem
from pipeline.language.text import Text, all_of
from pipeline.sources.base import abridge

Thing = TypeVar("Thing")
T = TypeVar("T")
Skippable = Literal["issues", "blockers", "checks", "deployments", "releases"]
Replies = Iterable[tuple[int, T | HttpError]]
"""What a forge says of a batch of things. Each item or failure comes with its thing's position in the batch."""

_AT_ONCE = 6
_MOST_NAMED = 3
_FATAL = (Problem.LIMITED, Problem.BAD_TOKEN)
"""After these problems nothing more is requested, because a forge may ban a client that goes on."""

_UNREAD = Text("{parts} of {repositories} could not be read: {cause}", "未能读取 {repositories} 的{parts}：{cause}")
_OR_SKIP = Text("{clause}, or add {keys} to “skip”", "{clause}，或把{keys}加入“skip”")
_GOES_ON = Text(
    "{clause} (what was read is kept, and Refresh goes on from there)", "{clause}（已读内容会保留，刷新后接着读）"
)
MORE_REPOSITORIES = Text("{count} more", "另外 {count} 个仓库")


class ForgeResource(Enum):
    """A kind of data that is requested from a forge. Each value is its name in a message."""

    REPOSITORIES = Text("the contents", "内容")
    PULLS = Text("pull requests", "合并请求")
    ISSUES = Text("issues", "议题")
    DETAILS = Text("reviews or commits", "评审或提交")
    CHECKS = Text("CI results", "CI 结果")
    DEPLOYMENTS = Text("deployments", "部署记录")
    RELEASES = Text("releases", "发布记录")
    BLOCKERS = Text("blockers", "阻塞关系")
    MEMBERS = Text("members", "成员")


@dataclass(frozen=True)
class Query(Generic[Thing, T]):
    """How to ask a forge about things of one kind, and how many at a time."""

    ask: Callable[[Sequence[Thing]], Replies[T]]
    size: int = 1
    group: Callable[[Thing], Hashable] = lambda _thing: None
    """Only things of one group share a batch."""


def singly(ask: Callable[[Thing], Iterable[T]]) -> Query[Thing, T]:
    """Return the query that asks about one thing at a time."""
    return Query(lambda batch: ((0, each) for each in ask(batch[0])))


@dataclass
class Answer(Generic[T]):
    """What came about one thing. With an `error`, it may be only a part."""

    items: list[T] = field(default_factory=list)
    error: HttpError | None = None


class Requests:
    """The requests of one read, and their failures. It is safe to share between threads."""

    def __init__(self, skipped: frozenset[ForgeResource]) -> None:
        self.skipped = skipped
        self.gaps: list[Text] = []
        self.failures: list[tuple[ForgeResource, str, HttpError]] = []
        self._fatal_error: HttpError | None = None
        self._slots = Semaphore(_AT_ONCE)

    def ask(
        self, resource: ForgeResource, query: Query[Thing, T], things: Sequence[Thing], path: Callable[[Thing], str]
    ) -> list[Answer[T]]:
        """Return an answer for each thing, and record each failure under the `path` of the thing's repository."""
        answers: list[Answer[T]] = [Answer() for _ in things]
        groups = defaultdict(list)
        for thing, answer in zip(things, answers, strict=True):
            groups[query.group(thing)].append((thing, answer))
        batches = [each[at : at + query.size] for each in groups.values() for at in range(0, len(each), query.size)]
        with ThreadPoolExecutor(_AT_ONCE) as pool:
            list(pool.map(lambda batch: self._ask_batch(query, batch), batches))
        self.failures += [(resource, path(it), got.error) for it, got in zip(things, answers, strict=True) if got.error]
        return answers

    def _ask_batch(self, query: Query[Thing, T], batch: Sequence[tuple[Thing, Answer[T]]]) -> None:
        """Fill in the batch's answers. A batch that is too heavy for the forge is asked for in halves."""
        error = self._try(query, batch)
        if error and error.problem is Problem.TOO_HEAVY and len(batch) == 1:
            error = self._try(query, batch)
        elif error and error.problem is Problem.TOO_HEAVY:
            first, batch = batch[: len(batch) // 2], batch[len(batch) // 2 :]
            self._ask_batch(query, first)
            # If several things failed even one at a time, the forge is down, and the rest is not tried.
            if len(first) == 1 or not all(each.error and each.error.problem is Problem.TOO_HEAVY for _, each in first):
                self._ask_batch(query, batch)
                return
        for _, answer in batch if error else ():
            answer.error = error

    def _try(self, query: Query[Thing, T], batch: Sequence[tuple[Thing, Answer[T]]]) -> HttpError | None:
        """Put the forge's replies into the batch's answers, and return the error that ended the request, if any."""
        for _, answer in batch:
            answer.items, answer.error = [], None
        with self._slots:
            if self._fatal_error:
                return self._fatal_error
            try:
                for position, reply in query.ask([thing for thing, _ in batch]):
                    if isinstance(reply, HttpError):
                        batch[position][1].error = reply
                    else:
                        batch[position][1].items.append(reply)
            except HttpError as error:
                if error.problem in _FATAL:
                    self._fatal_error = error
                return error
        return None

    @property
    def gap(self) -> Text | None:
        """Return why the read is partial, in one clause for each kind of failure, or None if it is whole."""
        by_problem = defaultdict(list)
        for resource, path, error in sorted(self.failures, key=lambda each: (each[1], each[0].name)):
            by_problem[error.problem].append((resource, path, error))
        clauses = list(self.gaps)
        for problem, failures in by_problem.items():
            parts, paths, errors = zip(*failures, strict=True)
            names = abridge(dict.fromkeys(paths), _MOST_NAMED, MORE_REPOSITORIES)
            what = [resource.value for resource in ForgeResource if resource in parts]
            clause = _UNREAD.fill(parts=what, repositories=names, cause=errors[0].cause)
            keys = [f"“{name}”" for name in get_args(Skippable) if ForgeResource[name.upper()] in parts]
            if keys and problem is Problem.FORBIDDEN:
                clause = _OR_SKIP.fill(clause=clause, keys=keys)
            elif problem in (Problem.LIMITED, Problem.TIMED_OUT):
                clause = _GOES_ON.fill(clause=clause)
            clauses.append(clause)
        return all_of(clauses)
