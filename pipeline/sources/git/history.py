"""The whole commit graph in outline, and single commits in full."""

import re
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import NamedTuple

from pipeline.evidence import Actor, Role
from pipeline.people import Account
from pipeline.sources.git.runner import Git, decode, printable

_LAST_SECOND = 7_258_118_400
"""The year 2200. Git accepts dates that no calendar does."""
_CLOCK_DRIFT = 7 * 86400
_BOT_NAME = re.compile(
    r"\[bot\]|(^|[\s_-])(ro)?bot$|^(github|gitlab|gitee|gitea|bitbucket|jenkins|copilot|renovate|dependabot)$"
    r"|^(github[ -]actions?|gitlab[ -]ci|semantic-release|cursor ?agent)$",
    re.IGNORECASE,
)
_BOT_ADDRESS = re.compile(r"\[bot\]|^(no-?reply|actions?|bot|ci)@|[._-]bot@|_bot_?\w*@noreply", re.IGNORECASE)
_COAUTHOR = re.compile(r"^[ \t*-]*co-authored-by:([^<\n]*)<([^<>\s]+)>", re.IGNORECASE | re.MULTILINE)
_SUBJECT = re.compile(r"\n(?![a-z])|\n(?=[\w-]+-by:)")
_LISTING = ("rev-list", "--stdin", "--no-commit-header")


def seconds(field: str) -> int:
    return min(int(field), _LAST_SECOND) if field.isdigit() else 0


def moment(time: int) -> datetime:
    return datetime.fromtimestamp(time, UTC)


def is_bot(name: str, email: str) -> bool:
    return bool(_BOT_NAME.search(name) or _BOT_ADDRESS.search(email))


class Identity(NamedTuple):
    name: str
    email: str

    @property
    def bot(self) -> bool:
        return is_bot(self.name, self.email)


class Node(NamedTuple):
    parents: list[str]
    written: int
    committed: int
    email: str
    subject: str


@dataclass(frozen=True)
class Commit:
    author: Identity
    committer: Identity
    coauthors: tuple[Identity, ...]
    message: str

    @property
    def subject(self) -> str:
        """The first line, with those that go on with it. Git's own subject also takes in lists and trailers."""
        return printable(_SUBJECT.split(self.message, maxsplit=1)[0])

    @property
    def body(self) -> str:
        return "".join(_SUBJECT.split(self.message, maxsplit=1)[1:]).strip()


AUDIT = (*_LISTING, "--format=%H%x00%at%x00%ct%x00%aE%x00%ae")
"""Lists every commit that the tips on standard input reach, for `History.is_enough`."""


class History:
    """The commits from the time `since` on. The oldest may have parents that are not here."""

    def __init__(self, git: Git, tips: Iterable[str], since: int = 0) -> None:
        self.git = git
        self.since = max(since, 0)
        self.nodes: dict[str, Node] = {}
        self.commits: dict[str, Commit] = {}
        """Those that were loaded."""
        self._mapped: dict[Identity, Identity] = {}
        self._owners: dict[str, set[str]] = defaultdict(set)
        self._aliases: dict[str, set[str]] = defaultdict(set)
        self._unresolved: set[str] = set()
        pairs = set()
        options = ["--format=%H %P%x00%at%x00%ct%x00%aE%x00%ae%x00%s", *([f"--max-age={since}"] if self.since else [])]
        for line in git.lines(*_LISTING, *options, stdin=tips):
            family, written, committed, email, used, subject = line.split("\0", 5)
            sha, *parents = family.split()
            self.nodes[sha] = Node(parents, seconds(written), seconds(committed), email.lower(), subject)
            pairs.add((email, used))
        for email, used in pairs:
            self._learn(email, used)

    def is_enough(self, audit: Iterable[bytes], in_span: Collection[str]) -> bool:
        """Whether nothing that was left out bears on the commits `in_span`. It also learns everyone's addresses.

        A walk that stops at a date also stops at a commit with a wrong clock, and hides newer ones behind it.
        """
        here = {sha.encode() for sha in self.nodes}
        dates = {b"%d" % self.nodes[sha].written for sha in in_span}
        sought = tuple(sha.encode() for sha in self._unresolved)
        pairs = set()
        for line in audit:
            sha, written, committed, pair = line.split(b"\0", 3)
            pairs.add(pair)
            is_recent = int(committed or 0) >= self.since or int(written or 0) >= self.since + _CLOCK_DRIFT
            if (is_recent or written in dates or sha.startswith(sought)) and sha not in here:
                return False
        for pair in pairs:
            self._learn(*decode(pair[:-1]).split("\0"))
        return True

    def has_parents_of(self, shas: Iterable[str]) -> bool:
        return all(parent in self.nodes for sha in shas for parent in self.nodes[sha].parents)

    def load(self, shas: Iterable[str], also: Iterable[Identity] = ()) -> None:
        """Read these commits in full, and pass everyone they name, and `also`, through the mailmap."""
        wanted = [sha for sha in dict.fromkeys(shas) if sha not in self.commits]
        layout = "--format=%H%x00%an%x00%ae%x00%cn%x00%ce%x00%B%x00"
        fields = self.git.text(*_LISTING, "--no-walk", layout, stdin=wanted).split("\0") if wanted else []
        found = {}
        for start in range(0, len(fields) - 1, 6):
            sha, name, email, committer, committer_email, message = fields[start : start + 6]
            message = message.replace("\r\n", "\n").strip()
            coauthors = [Identity(printable(who), address) for who, address in _COAUTHOR.findall(message)]
            found[sha.strip()] = message, [Identity(name, email), Identity(committer, committer_email), *coauthors]
        self._map({*also, *(who for _, people in found.values() for who in people)})
        for sha, (message, people) in found.items():
            author, applier, *others = map(self.mapped, people)
            distinct = {who.email: who for who in others if who.email != author.email}
            self.commits[sha] = Commit(author, applier, tuple(distinct.values()), message)

    def mapped(self, who: Identity) -> Identity:
        return self._mapped[who]

    def actor(self, role: Role, who: Identity) -> Actor:
        """With every address of theirs, except one that the mailmap shares out among several people by name."""
        addresses = {who.email} | {each for each in self._aliases[who.email] if len(self._owners[each]) == 1}
        return Actor(role, who.name, tuple(Account.email(each) for each in sorted(addresses) if each), who.bot)

    @property
    def accounts(self) -> frozenset[Account]:
        return frozenset(Account.email(each) for each in {*self._owners, *self._aliases} if each)

    def reach(self, starts: Iterable[str], within: Callable[[str], bool]) -> set[str]:
        """These commits and their ancestors, as far as they stay `within`."""
        found, waiting = set(), list(starts)
        while waiting:
            sha = waiting.pop()
            if sha not in found and sha in self.nodes and within(sha):
                found.add(sha)
                waiting += self.nodes[sha].parents
        return found

    def resolve(self, prefix: str) -> str | None:
        sha = prefix if prefix in self.nodes else next((each for each in self.nodes if each.startswith(prefix)), None)
        if not sha:
            self._unresolved.add(prefix)
        return sha

    def _map(self, people: Collection[Identity]) -> None:
        asked = [who for who in people if who not in self._mapped]
        contacts = [f"{_contact(who.name)} <{_contact(who.email)}>" for who in asked]
        answers = self.git.lines("check-mailmap", "--stdin", stdin=contacts) if asked else ()
        for who, answer in zip(asked, list(answers), strict=True):
            name, _, email = answer.removesuffix(">").rpartition("<")
            self._mapped[who] = Identity(printable(name) or email.partition("@")[0], email.lower())
            self._learn(email, who.email)

    def _learn(self, email: str, used: str) -> None:
        self._owners[used.lower()].add(email.lower())
        self._aliases[email.lower()].add(used.lower())


def _contact(text: str) -> str:
    return printable(text).replace("<", "").replace(">", "")
