"""The recent commit graph in outline, and single commits in full."""

import re
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass
from datetime import UTC, datetime
from itertools import islice
from typing import IO, NamedTuple

from pipeline.domain.evidence import Actor, Role
from pipeline.domain.people import Account
from pipeline.sources.git.runner import Git, decode, safe_line

_LAST_SECOND = 7_258_118_400
"""The year 2200. Git accepts dates that no calendar does."""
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

    @property
    def is_merge(self) -> bool:
        return len(self.parents) > 1


@dataclass(frozen=True)
class Commit:
    author: Identity
    committer: Identity
    coauthors: tuple[Identity, ...]
    message: str

    @property
    def subject(self) -> str:
        """The first line, with those that go on with it. Git's own subject also takes in lists and trailers."""
        return safe_line(_SUBJECT.split(self.message, maxsplit=1)[0])

    @property
    def body(self) -> str:
        return "".join(_SUBJECT.split(self.message, maxsplit=1)[1:]).strip()


OUTLINE = (*_LISTING, "--format=%H %P%x00%at%x00%ct%x00%aE%x00%ae%x00%s")
"""Lists every commit that the tips on standard input reach, the newest first as far as clocks were right."""


class History:
    """The head of an `OUTLINE`, down to the time `since` at least. The oldest commits may lack their parents.

    Git lists everything, because a walk that stops at a date also stops at a commit with a wrong clock and hides
    newer ones behind it. The rest of the listing stays on disk, and is only skimmed.
    """

    def __init__(self, git: Git, outline: IO[bytes], since: int) -> None:
        self.git = git
        self.nodes: dict[str, Node] = {}
        self.commits: dict[str, Commit] = {}
        """Those that were loaded."""
        self._outline = outline
        self.mapped: dict[Identity, Identity] = {}
        """What the mailmap makes of each identity that `load` has met."""
        self._owners: dict[str, set[str]] = defaultdict(set)
        self._aliases: dict[str, set[str]] = defaultdict(set)
        pairs, wanted = set(), 0
        for count, line in enumerate(outline, 1):
            _, written, committed, email, used, _ = line.split(b"\0", 5)
            pairs.add((email, used))
            if int(committed or 0) >= since or int(written or 0) >= since:
                wanted = count
        for email, used in pairs:
            self._learn(decode(email), decode(used))
        outline.seek(0)
        self._take(wanted)

    def deepen(self, shas: Collection[str], named: Iterable[str]) -> bool:
        """Take in the older commits that bear on these, and say whether there were any.

        They are their parents, their copies (which share an author date), the commits `named` by a hash or its
        start, and any commit that a wrong clock put behind its own parent.
        """
        parents = self.missing_parents(shas)
        sought = tuple(each.encode() for each in (*parents, *named) if not self.resolve(each))
        dates = {b"%d" % self.nodes[sha].written for sha in shas}
        here = {sha.encode() for sha in self.nodes}
        start, wanted = self._outline.tell(), 0
        for count, line in enumerate(self._outline, 1):
            family, written, _ = line.split(b"\0", 2)
            if written in dates or family.startswith(sought) or not here.isdisjoint(family.split()):
                wanted = count
        self._outline.seek(start)
        # An old branch shows its length only one parent at a time, so go well beyond.
        self._take(wanted and wanted + len(self.nodes) * bool(parents))
        return bool(wanted)

    def missing_parents(self, shas: Iterable[str]) -> set[str]:
        return {parent for sha in shas for parent in self.nodes[sha].parents if parent not in self.nodes}

    def _take(self, count: int) -> None:
        for line in islice(self._outline, count):
            family, written, committed, email, _, subject = decode(line[:-1]).split("\0", 5)
            sha, *parents = family.split()
            self.nodes[sha] = Node(parents, seconds(written), seconds(committed), email.lower(), subject)

    def load(self, shas: Iterable[str], also: Iterable[Identity] = ()) -> None:
        """Read these commits in full, and pass everyone they name, and `also`, through the mailmap."""
        wanted = [sha for sha in dict.fromkeys(shas) if sha not in self.commits]
        layout = "--format=%H%x00%an%x00%ae%x00%cn%x00%ce%x00%B%x00"
        fields = self.git.text(*_LISTING, "--no-walk", layout, stdin=wanted).split("\0") if wanted else []
        found = {}
        for start in range(0, len(fields) - 1, 6):
            sha, name, email, committer, committer_email, message = fields[start : start + 6]
            message = message.replace("\r\n", "\n").strip()
            coauthors = [Identity(safe_line(who), address) for who, address in _COAUTHOR.findall(message)]
            found[sha.strip()] = message, [Identity(name, email), Identity(committer, committer_email), *coauthors]
        self._map({*also, *(who for _, people in found.values() for who in people)})
        for sha, (message, people) in found.items():
            author, applier, *others = (self.mapped[who] for who in people)
            distinct = {who.email: who for who in others if who.email != author.email}
            self.commits[sha] = Commit(author, applier, tuple(distinct.values()), message)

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
        return prefix if prefix in self.nodes else next((each for each in self.nodes if each.startswith(prefix)), None)

    def _map(self, people: Collection[Identity]) -> None:
        asked = [who for who in people if who not in self.mapped]
        contacts = [f"{_contact(who.name)} <{_contact(who.email)}>" for who in asked]
        answers = self.git.lines("check-mailmap", "--stdin", stdin=contacts) if asked else ()
        for who, answer in zip(asked, list(answers), strict=True):
            name, _, email = answer.removesuffix(">").rpartition("<")
            self.mapped[who] = Identity(safe_line(name) or email.partition("@")[0], email.lower())
            self._learn(email, who.email)

    def _learn(self, email: str, used: str) -> None:
        self._owners[used.lower()].add(email.lower())
        self._aliases[email.lower()].add(used.lower())


def _contact(text: str) -> str:
    return safe_line(text).replace("<", "").replace(">", "")
