"""The recent commit graph, and the full text of the commits that are needed."""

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
    r"|^(github[ -]actions?|gitlab[ -]ci|semantic-release|cursor ?agent)$"
    r"|^(bors|zuul|gerrit code review|(hosted )?weblate)$|[_-]ci$",
    re.IGNORECASE,
)
_BOT_ADDRESS = re.compile(r"\[bot\]|^(no-?reply|actions?|bot|ci)@|[._-]bot@|_bot_?\w*@noreply", re.IGNORECASE)
_CODING_AGENT = re.compile(r"copilot|cursor ?agent", re.IGNORECASE)
_COAUTHOR = re.compile(r"^[ \t*-]*co-authored-by:([^<\n]*)<([^<>\s]+)>", re.IGNORECASE | re.MULTILINE)
_SUGGESTION = re.compile(r"Apply (?:\d+ )?suggestion(?:s|\(s\))? (?:from|to) .+")
_EDIT_OF_A_FILE = re.compile(r"Update \S+")
_SUBJECT = re.compile(r"\n(?![a-z])|\n(?=[\w-]+-by:)")
_REV_LIST = ("rev-list", "--stdin", "--no-commit-header")


def seconds(field: str) -> int:
    """Return a Git timestamp as a number that `datetime` accepts. A malformed one gives 0."""
    return min(int(field), _LAST_SECOND) if field.isdigit() else 0


def moment(time: int) -> datetime:
    return datetime.fromtimestamp(time, UTC)


def is_bot(name: str, email: str) -> bool:
    return bool(_BOT_NAME.search(name) or _BOT_ADDRESS.search(email))


class Identity(NamedTuple):
    """A name and an email address, as a commit gives them."""

    name: str
    email: str

    @property
    def bot(self) -> bool:
        return is_bot(self.name, self.email)

    def goes_by(self, login: str) -> bool:
        """Return whether a forge's lower-case login is their name, or their address's, as in “12+login@”."""
        return login in (self.name.lower().replace(" ", ""), self.email.partition("@")[0].rpartition("+")[2])


class Node(NamedTuple):
    """A commit's place in the graph, with its author date (`written`) and its commit date."""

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
    """A commit's people, after the mailmap, and its whole message."""

    author: Identity
    committer: Identity
    coauthors: tuple[Identity, ...]
    message: str

    @property
    def applies_a_suggestion(self) -> bool:
        """Whether a forge made it from a review's suggestion. GitHub may give that the subject of any edit there."""
        is_made_on_github = self.committer.email == "noreply@github.com"
        return bool(
            _SUGGESTION.fullmatch(self.subject) or (is_made_on_github and _EDIT_OF_A_FILE.fullmatch(self.subject))
        )

    @property
    def subject(self) -> str:
        """Return the first line and any that continue it. Git's own subject would also take in lists and trailers."""
        return safe_line(_SUBJECT.split(self.message, maxsplit=1)[0])

    @property
    def body(self) -> str:
        return "".join(_SUBJECT.split(self.message, maxsplit=1)[1:]).strip()


LIST_COMMITS = (*_REV_LIST, "--format=%H %P%x00%at%x00%ct%x00%aE%x00%ae%x00%an%x00%s")
"""The command that lists every commit reachable from the tips on standard input, newest first by commit date."""


class History:
    """The commits at the start of the `LIST_COMMITS` output, back to the time `since` at least.

    The oldest commits may lack their parents. Git is asked for everything, because a walk that stops at a date also
    stops at a commit with a wrong clock, and hides newer ones behind it. The rest of the listing stays on disk.
    """

    def __init__(self, git: Git, listing: IO[bytes], since: int) -> None:
        self.git = git
        self.nodes: dict[str, Node] = {}
        self.commits: dict[str, Commit] = {}
        """The commits that `load` has read in full."""
        self._listing = listing
        self.mapped: dict[Identity, Identity] = {}
        """What the mailmap makes of each identity that `load` has met."""
        self._owners: dict[str, set[str]] = defaultdict(set)
        self._aliases: dict[str, set[str]] = defaultdict(set)
        authors, wanted = set(), 0
        for count, line in enumerate(listing, 1):
            _, written, committed, email, used, name, _ = line.split(b"\0", 6)
            authors.add((email, used, name))
            if int(committed or 0) >= since or int(written or 0) >= since:
                wanted = count
        self._names: dict[str, set[bytes]] = defaultdict(set)
        """The names under which each address has written commits."""
        for email, used, name in authors:
            self._add_alias(decode(email), decode(used))
            self._names[decode(email).lower()].add(name)
        listing.seek(0)
        self._take(wanted)

    def deepen(self, shas: Collection[str], named: Iterable[str]) -> bool:
        """Add the older commits that are related to `shas`, and return whether there were any.

        These are their parents, their copies (which share an author date), the commits `named` by a whole or
        abbreviated hash, and any commit that a wrong clock put after its own parent in the listing.
        """
        parents = self.missing_parents(shas)
        sought = tuple(each.encode() for each in (*parents, *named) if not self.resolve(each))
        dates = {b"%d" % self.nodes[sha].written for sha in shas}
        here = {sha.encode() for sha in self.nodes}
        start, wanted = self._listing.tell(), 0
        for count, line in enumerate(self._listing, 1):
            hashes, written, _ = line.split(b"\0", 2)
            if written in dates or hashes.startswith(sought) or not here.isdisjoint(hashes.split()):
                wanted = count
        self._listing.seek(start)
        if wanted and parents:
            # Each pass finds only one more parent of an old branch. Doubling what is loaded keeps the passes few.
            wanted += len(self.nodes)
        self._take(wanted)
        return bool(wanted)

    def missing_parents(self, shas: Iterable[str]) -> set[str]:
        return {parent for sha in shas for parent in self.nodes[sha].parents if parent not in self.nodes}

    def merges_without_parents(self, shas: Iterable[str]) -> list[str]:
        """Return those of the commits that are merges at the edge of a shallow clone, where Git lists no parents."""
        edge = [sha for sha in shas if not self.nodes[sha].parents]
        stored = self.git.text("cat-file", "--batch", stdin=edge) if edge else ""
        merges = re.findall(r"^(\w+) commit \d+\ntree \w+\nparent \w+\nparent ", stored, re.MULTILINE)
        return [sha for sha in edge if sha in merges]

    def _take(self, count: int) -> None:
        """Add the next `count` commits of the listing to `nodes`."""
        for line in islice(self._listing, count):
            hashes, written, committed, email, _, _, subject = decode(line[:-1]).split("\0", 6)
            sha, *parents = hashes.split()
            self.nodes[sha] = Node(parents, seconds(written), seconds(committed), email.lower(), subject)

    def load(self, shas: Iterable[str], also: Iterable[Identity] = ()) -> None:
        """Read these commits in full, and pass everyone they name, and `also`, through the mailmap."""
        wanted = [sha for sha in dict.fromkeys(shas) if sha not in self.commits]
        layout = "--format=%H%x00%an%x00%ae%x00%cn%x00%ce%x00%B%x00"
        fields = self.git.text(*_REV_LIST, "--no-walk", layout, stdin=wanted).split("\0") if wanted else []
        found = {}
        for start in range(0, len(fields) - 1, 6):
            sha, name, email, committer, committer_email, message = fields[start : start + 6]
            message = message.replace("\r\n", "\n").strip()
            coauthors = [Identity(safe_line(who), address) for who, address in _COAUTHOR.findall(message)]
            found[sha.strip()] = message, [Identity(name, email), Identity(committer, committer_email), *coauthors]
        self._apply_mailmap({*also, *(who for _, people in found.values() for who in people)})
        for sha, (message, people) in found.items():
            author, applier, *others = (self._identify(who) for who in people)
            # A workflow commits in the name of whoever set it up. One that only rebases keeps the first date.
            node = self.nodes.get(sha)
            if applier.name == "github-actions[bot]" and node and node.written == node.committed:
                author = applier
            distinct = {who.email: who for who in others if who.email != author.email}
            self.commits[sha] = Commit(author, applier, tuple(distinct.values()), message)

    def _identify(self, who: Identity) -> Identity:
        """Return `who` after the mailmap, or without an address if they are a tool that borrows a person's.

        A coding agent keeps the address, since it writes what that person asks for.
        """
        mapped = self.mapped[who]
        is_tool = _BOT_NAME.search(who.name) and not _CODING_AGENT.search(who.name)
        if is_tool and any(not is_bot(decode(name), mapped.email) for name in self._names[mapped.email]):
            return Identity(safe_line(who.name), "")
        return mapped

    def actor(self, role: Role, who: Identity) -> Actor:
        """Return the person with all their addresses, except any that the mailmap gives to several people."""
        addresses = {who.email} | {each for each in self._aliases[who.email] if len(self._owners[each]) == 1}
        return Actor(role, who.name, tuple(Account.email(each) for each in sorted(addresses) if each), who.bot)

    @property
    def accounts(self) -> frozenset[Account]:
        """Return the address of everyone who ever wrote a commit."""
        return frozenset(Account.email(each) for each in {*self._owners, *self._aliases} if each)

    def reach(self, starts: Iterable[str], within: Callable[[str], bool]) -> set[str]:
        """Return the commits `starts` and their ancestors, stopping at each one for which `within` is false."""
        found, waiting = set(), list(starts)
        while waiting:
            sha = waiting.pop()
            if sha not in found and sha in self.nodes and within(sha):
                found.add(sha)
                waiting += self.nodes[sha].parents
        return found

    def resolve(self, prefix: str) -> str | None:
        """Return the full hash that begins with `prefix`, if that commit is in `nodes`."""
        return prefix if prefix in self.nodes else next((each for each in self.nodes if each.startswith(prefix)), None)

    def _apply_mailmap(self, people: Collection[Identity]) -> None:
        """Look these people up in the mailmap, and keep the answers in `mapped`."""
        asked = [who for who in people if who not in self.mapped]
        contacts = [f"{_contact(who.name)} <{_contact(who.email)}>" for who in asked]
        answers = self.git.lines("check-mailmap", "--stdin", stdin=contacts) if asked else ()
        for who, answer in zip(asked, list(answers), strict=True):
            name, _, email = answer.removesuffix(">").rpartition("<")
            self.mapped[who] = Identity(safe_line(name) or email.partition("@")[0], email.lower())
            self._add_alias(email, who.email)

    def _add_alias(self, email: str, used: str) -> None:
        """Record that the mailmap turns the address `used` into `email`."""
        self._owners[used.lower()].add(email.lower())
        self._aliases[email.lower()].add(used.lower())


def _contact(text: str) -> str:
    return safe_line(text).replace("<", "").replace(">", "")
