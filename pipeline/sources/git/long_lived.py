"""Finds the long-lived branches into which other branches are merged, from the shape of the history.

A commit does not record its branch, and a branch shares its older commits with every branch that was cut from it. So
each commit is given to one branch only, the likeliest first, and a branch is judged by those that it gets.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Iterator
from dataclasses import dataclass

from pipeline.sources.git.history import History
from pipeline.sources.git.messages import is_catching_up, parse_branch_merge, parse_pull
from pipeline.sources.git.refs import Refs, has_shared_name

_FEWEST_MERGES = 3
_SHORTEST_LIFE = 14 * 86400
"""How many seconds must lie between the first merge and the last. A stack of pull requests is merged within days."""
_OWNER_IN_ADDRESS = re.compile(r"(?:://[^/\s]+/|\w\.\w+:)([^/\s]+)/")
_OTHER_REMOTE = re.compile(r"Merge remote[- ]tracking branch '(?!(?:refs/)?(?:remotes/)?(?:origin|upstream)/)")


@dataclass(frozen=True)
class LongLived:
    """A branch on which work lands although no setting names it."""

    name: str
    """Its name or, if it is deleted and no merge names it, the hash of its last commit."""
    commits: list[str]
    """The commits that were once its tip, newest first."""
    since: int
    """The time of the merge that showed it to be long-lived. Nothing lands on it earlier."""


@dataclass(frozen=True)
class _Merged:
    """What a merge or a squash says about the branch that it took in."""

    branch: str
    target: str = ""
    pull: str = ""
    """The label of its pull request."""
    from_fork: bool = False


def find_long_lived(history: History, refs: Refs, on_lines: Collection[str], owner: str) -> list[LongLived]:
    """Return the long-lived branches, present or deleted, other than the default and release branches.

    `on_lines` holds the commits that were once the tip of one of those, and `owner` owns the repository on its forge.
    """
    return _Finder(history, refs, on_lines, owner).find() if refs.finds_long_lived else []


def former_tips(history: History, name: str, tips: Collection[str], taken: Collection[str]) -> list[str]:
    """Return the commits that were once the tip of a branch, newest first, stopping at any that is `taken`."""
    names = {"main", "master"} if name in ("main", "master") else {name}
    found: dict[str, None] = {}
    waiting = list(tips)
    while waiting:
        sha = waiting.pop()
        if sha in found or sha in taken or sha not in history.nodes:
            continue
        found[sha] = None
        node = history.nodes[sha]
        merged = parse_branch_merge(node.subject) if node.is_merge else None
        if merged and merged.branch in names:
            # This merges the branch into something, so the branch's earlier commits are behind the second parent.
            # After `git pull`, both parents were once its tip. If it was merged into a topic branch and then
            # fast-forwarded to that, only the second was.
            waiting += node.parents if not merged.target or merged.target in names else node.parents[1:]
        else:
            waiting += node.parents[:1]
    return list(found)


class _Finder:
    """One search of a history for its long-lived branches."""

    def __init__(self, history: History, refs: Refs, on_lines: Collection[str], owner: str) -> None:
        self._history = history
        self._nodes = history.nodes
        self._refs = refs
        self._owner = owner
        self._taken = set(on_lines)
        """The commits that are known to belong to a branch on which work lands."""
        self._merged = dict(self._read_merges())

    def find(self) -> list[LongLived]:
        found = []
        branches = self._branches()
        for name in self._likeliest_first(branches):
            commits = former_tips(self._history, name, branches[name], self._taken)
            if (since := self._qualified_at(name, commits)) is not None:
                found.append(LongLived(name, commits, since))
                self._taken.update(commits)
        return found

    def _read_merges(self) -> Iterator[tuple[str, _Merged]]:
        """Yield each merge, and each squashed pull request that is not on the default or a release branch."""
        nodes = self._nodes.items()
        numbered = [
            sha for sha, node in nodes if not node.is_merge and sha not in self._taken and parse_pull(node.subject)
        ]
        # Gitee names the fork below the subject.
        self._history.load([*numbered, *(sha for sha, node in nodes if node.is_merge and node.subject[:1] == "!")])
        for sha in numbered:
            commit = self._history.commits[sha]
            # People also end subjects of their own with the number of an issue, and then commit them themselves.
            if (pull := parse_pull(commit.subject)) and (pull.forge or commit.committer.email != commit.author.email):
                yield sha, _Merged("", pull=pull.label)
        for sha, node in nodes:
            if node.is_merge:
                yield sha, self._read_merge(sha)

    def _read_merge(self, sha: str) -> _Merged:
        subject = self._nodes[sha].subject
        if pull := parse_pull(self._history.commits[sha].message if subject[:1] == "!" else subject):
            # Gitea writes a fork's branch as "owner/repository:branch".
            from_fork = pull.owner not in ("", self._owner) or ":" in pull.branch
            return _Merged(pull.branch, pull=pull.label, from_fork=from_fork)
        address = _OWNER_IN_ADDRESS.search(subject)
        is_elsewhere = bool(_OTHER_REMOTE.match(subject) or (address and address[1].lower() != self._owner))
        if merged := parse_branch_merge(subject):
            # Another address may be a mirror of this repository. It is taken for one if the branch is here too.
            from_fork = is_elsewhere and merged.branch not in self._refs.own_branches
            return _Merged(merged.branch, merged.target, from_fork=from_fork)
        number = None if is_catching_up(subject) else re.search(r"[#!]\d+", subject)
        return _Merged("", pull=number[0] if number else "", from_fork=is_elsewhere)

    def _branches(self) -> dict[str, list[str]]:
        """Return the tips of each branch by its name: the present ones, and those that it had when it was merged.

        A fork's branch is left out with all that was merged into it. Its commits could not be seen here before it was
        merged, so if they landed any earlier, no report would tell them.
        """
        branches = defaultdict(list, {name: list(tips) for name, tips in self._refs.own_branches.items()})
        waiting, seen = [*self._taken, *(sha for tips in branches.values() for sha in tips)], set()
        while waiting:
            sha = waiting.pop()
            if sha in seen or sha not in self._nodes:
                continue
            seen.add(sha)
            parents = self._nodes[sha].parents
            waiting += parents[:1]
            if len(parents) == 2 and parents[1] not in self._taken and not self._merged[sha].from_fork:
                name = self._merged[sha].branch
                branches[name if name and name not in self._refs.lines else parents[1]].append(parents[1])
                waiting.append(parents[1])
        return branches

    def _likeliest_first(self, branches: dict[str, list[str]]) -> list[str]:
        """Return the names in the order in which the branches get the commits that they share.

        A conventional name comes first. Then comes the branch that holds the most pull requests, since one that was cut
        from it lacks the later ones; then the one that merges name most; and then the one with the fewest commits.
        """
        pulls: Counter[str] = Counter()
        length: Counter[str] = Counter()
        for sha, node in reversed(self._nodes.items()):
            if node.parents and sha not in self._taken:
                is_pull = sha in self._merged and bool(self._merged[sha].pull)
                pulls[sha] = max(pulls[each] for each in node.parents) + 1 if is_pull else pulls[node.parents[0]]
                length[sha] = length[node.parents[0]] + 1
        pairs = {(each.branch, each.target) for each in self._merged.values() if each.target not in ("", each.branch)}
        pairs = {pair for pair in pairs if self._refs.lines.keys().isdisjoint(pair)}
        as_source, as_target = Counter(source for source, _ in pairs), Counter(target for _, target in pairs)

        def likelihood(name: str) -> tuple[bool, int, int, int, int, str]:
            most_pulls, longest = (max(counts[sha] for sha in branches[name]) for counts in (pulls, length))
            return has_shared_name(name), most_pulls, as_source[name] + as_target[name], as_source[name], -longest, name

        return sorted(branches, key=likelihood, reverse=True)

    def _qualified_at(self, name: str, commits: list[str]) -> int | None:
        """Return when the branch had taken in enough other branches to count as long-lived, or None if it has not."""
        received = sorted((self._nodes[sha].committed, sha) for sha in commits if self._takes_in_work(name, sha))
        sources = set()
        for time, sha in received:
            sources.add(self._merged[sha].pull or self._merged[sha].branch)
            if has_shared_name(name) or (len(sources) >= _FEWEST_MERGES and time - received[0][0] >= _SHORTEST_LIFE):
                return time
        return None

    def _takes_in_work(self, name: str, sha: str) -> bool:
        """Return whether the commit brings another branch's work into this one, and is no pull or sync."""
        merged = self._merged.get(sha)
        if not merged or not (merged.pull or merged.branch) or not self._taken.isdisjoint(self._nodes[sha].parents[1:]):
            return False
        if merged.pull and merged.from_fork:
            return True
        is_sync = merged.branch == name or merged.branch in self._refs.lines or has_shared_name(merged.branch)
        # A merge into another name was made on the branch that this one was cut from.
        is_inherited = merged.target not in ("", name) and name not in self._nodes
        return not (is_sync or is_inherited or merged.branch == merged.target != "")
