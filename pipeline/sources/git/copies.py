"""Commits that are another commit over again: rebased, cherry-picked or squashed."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from itertools import combinations

from pipeline.sources.git.diffs import Range, read_diffs, read_patch_ids
from pipeline.sources.git.history import History
from pipeline.sources.git.landing import Landings
from pipeline.sources.git.messages import parse_pull, picked_from, without_numbers

_LOOK_BACK = 90 * 86400
"""How long before a squash or a backport its originals are looked for."""
_LONGEST_SQUASH = 100
"""Longer branches are matched to a squash by its message alone."""
_TELLING_SUBJECT = 15
"""A shorter subject, such as "fix tests", is shared by unrelated commits."""


class Copies:
    """Sorts out the commits `in_play` against each other and against the rest of the history."""

    def __init__(self, history: History, landings: Landings, in_play: Collection[str]) -> None:
        self._history = history
        self._nodes = history.nodes
        self._landings = landings
        self._in_play = in_play
        self.original: dict[str, str] = {}
        """For each copy, the commit that counts."""
        self.squashed: dict[str, str] = {}
        """For each commit left behind on its branch, the commit that landed in its place."""

        self._direct = [sha for sha in in_play if landings.is_direct(sha)]
        self._open = self._open_commits()
        shas = list(dict.fromkeys([*in_play, *self._namesakes(), *self._open]))
        history.load(shas)
        self.diffs = {each.sha: diff for each, diff in read_diffs(history.git, [Range(sha) for sha in shas]).items()}
        self._ranges = {sha: Range(sha, base) for sha in self._open if (base := self._base(sha))}
        totals = read_diffs(history.git, list(self._ranges.values()))
        self.totals = {each.sha: diff for each, diff in totals.items()}
        """For a later commit of an open branch, all that the branch has changed up to it."""
        self._match_copies(shas)
        self._match_squashes()

    def _open_commits(self) -> list[str]:
        """Unlanded commits that are in play or may have been squashed into one that is, newest first."""
        commits = [self._history.commits[sha] for sha in self._direct]
        writers = {who.email for commit in commits for who in (commit.author, *commit.coauthors)}
        times = [self._nodes[sha].committed for sha in self._direct] or [0]
        since, until = min(times) - _LOOK_BACK, max(times)
        return [
            sha
            for sha, node in self._nodes.items()
            if sha not in self._landings.of
            and (sha in self._in_play or (node.email in writers and since <= node.committed <= until))
        ]

    def _namesakes(self) -> Iterator[str]:
        by_subject = defaultdict(list)
        for sha in self._in_play:
            by_subject[without_numbers(self._nodes[sha].subject)].append(sha)
        for other, node in self._nodes.items():
            for sha in by_subject.get(without_numbers(node.subject), ()):
                near = 0 <= self._nodes[sha].committed - node.committed <= _LOOK_BACK
                if not node.is_merge and (self._are_twins(sha, other) or (near and self._apart(sha, other))):
                    yield other

    def _base(self, sha: str) -> str | None:
        """The newest landed commit under an open one, unless that is simply its parent."""
        below = self._history.reach([sha], lambda each: each not in self._landings.of)
        bases = {parent for each in below for parent in self._nodes[each].parents if parent in self._nodes} - below
        if not (bases and 1 < len(below) <= _LONGEST_SQUASH):
            return None
        return max(bases, key=lambda each: (self._nodes[each].committed, each))

    def _are_twins(self, one: str, other: str) -> bool:
        """A rebase and a cherry-pick keep the author, the date and the subject, even through conflicts."""
        a, b = self._nodes[one], self._nodes[other]
        return (a.email, a.written, without_numbers(a.subject)) == (b.email, b.written, without_numbers(b.subject))

    def _apart(self, one: str, other: str) -> bool:
        """The same patch twice on one branch is no copy: something took it out in between."""
        a, b = self._landings.of.get(one), self._landings.of.get(other)
        return not (a and b and a.line == b.line)

    def _match_copies(self, shas: Iterable[str]) -> None:
        same: list[tuple[str, str]] = []
        doubtful: list[tuple[str, str]] = []
        by_paths, by_date = defaultdict(list), defaultdict(list)
        for sha in shas:
            if paths := self.diffs[sha].paths:
                node = self._nodes[sha]
                by_paths[paths].append(sha)
                by_date[node.email, node.written, without_numbers(node.subject)].append(sha)
        for one, other in _pairs(by_date.values()):
            overlap = self.diffs[one].paths & self.diffs[other].paths
            if overlap and (self._apart(one, other) or self._arrived_twice(one, other)):
                same.append((one, other))
        for one, other in _pairs(by_paths.values()):
            if self._apart(one, other) and not self._are_twins(one, other):
                if self.diffs[one] == self.diffs[other]:
                    same.append((one, other))
                elif self._is_worth_a_patch(one, other):
                    doubtful.append((one, other))
        patches = read_patch_ids(self._history.git, list({Range(sha): 0 for pair in doubtful for sha in pair}))
        same += [(one, other) for one, other in doubtful if patches and patches[Range(one)] == patches[Range(other)]]
        for sha in self._in_play:
            sources = map(self._history.resolve, picked_from(self._history.commits[sha].message))
            same += [(sha, other) for other in sources if other and self._apart(sha, other)]
            same += [(sha, merge) for merge in self._picked_merges(sha)]

        families: dict[str, frozenset[str]] = {}
        for pair in same:
            family = frozenset(pair).union(*(families.get(sha, ()) for sha in pair))
            families |= dict.fromkeys(family, family)
        for sha, family in families.items():
            first = min(family, key=self._precedence)
            landed = self._landings.time(first)
            if sha == first:
                continue
            # A copy with a date of its own shows when the work began, which the landed commit does not.
            if landed and sha not in self._landings.of and self._nodes[sha].written < self._nodes[first].written:
                self.squashed[sha] = first
            else:
                self.original[sha] = first

    def _picked_merges(self, sha: str) -> list[str]:
        """A pull request's merge that is picked onto another branch keeps its subject, and nothing else to match."""
        subject = self._nodes[sha].subject
        if not ((pull := parse_pull(subject)) and pull.forge):
            return []
        return [each for each, node in self._nodes.items() if node.is_merge and node.subject.startswith(subject)]

    def _is_worth_a_patch(self, *pair: str) -> bool:
        """Comparing contents is slow, and changes no report if a bot wrote one or a message names its original."""
        commits = [self._history.commits[sha] for sha in pair]
        is_settled = any(commit.author.bot or picked_from(commit.message) for commit in commits)
        return not is_settled and any(sha in self._in_play for sha in pair)

    def _arrived_twice(self, one: str, other: str) -> bool:
        """Twins on one branch came by two routes, unless the second restores the first."""
        if self._landings.is_direct(one) and self._landings.is_direct(other):
            return False
        undone = f'Revert "{self._nodes[one].subject}'
        return not any(node.subject.startswith(undone) for node in self._nodes.values())

    def _precedence(self, sha: str) -> tuple[float, bool, int, str]:
        landing = self._landings.of.get(sha)
        if landing:
            return landing.time, landing.line != self._landings.refs.default, self._nodes[sha].committed, sha
        return float("inf"), True, -self._nodes[sha].committed, sha

    def _match_squashes(self) -> None:
        waiting = [sha for sha in self._open if sha not in self.squashed and sha not in self.original]
        by_paths = defaultdict(list)
        for squash in self._direct:
            by_paths[self.diffs[squash].paths].append(squash)
        pairs = [
            (sha, squash)
            for sha in waiting
            if sha in self.totals and self.totals[sha].files
            for squash in by_paths[self.totals[sha].paths]
            if self._nodes[sha].written <= self._nodes[squash].committed
        ]
        doubtful = [(sha, squash) for sha, squash in pairs if self.totals[sha] != self.diffs[squash]]
        ranges = {each: 0 for sha, squash in doubtful for each in (self._ranges[sha], Range(squash))}
        patches = read_patch_ids(self._history.git, list(ranges))
        for sha, squash in pairs:
            same = patches and (sha, squash) in doubtful and patches[self._ranges[sha]] == patches[Range(squash)]
            if same or self.totals[sha] == self.diffs[squash]:
                self._absorb(sha, squash)
        for squash in self._direct if waiting else ():
            listed = self._listed(squash)
            for sha in waiting:
                if sha not in self.squashed and self._is_listed(sha, squash, listed):
                    self.squashed[sha] = squash

    def _absorb(self, tip: str, squash: str) -> None:
        for sha in self._history.reach([tip], lambda each: each not in self._landings.of):
            if sha not in self.original:
                self.squashed.setdefault(sha, squash)

    def _listed(self, squash: str) -> set[str]:
        """The lines of a squash's message, where git and the forges list the subjects or hashes that went into it."""
        commit = self._history.commits[squash]
        lines = {re.sub(r"^(\*|-|commit) ", "", line.strip()) for line in commit.body.split("\n")}
        title = without_numbers(commit.subject)
        return lines | ({title} if title != commit.subject else set())

    def _is_listed(self, sha: str, squash: str, listed: Collection[str]) -> bool:
        if sha in listed:
            return True
        commit, landed = self._history.commits[sha], self._history.commits[squash]
        if commit.subject not in listed or self._nodes[sha].written > self._nodes[squash].committed:
            return False
        mine, theirs = self.diffs[sha].paths, self.diffs[squash].paths
        credited = commit.author.email in {who.email for who in (landed.author, *landed.coauthors)}
        if credited and len(commit.subject) >= _TELLING_SUBJECT:
            return bool(mine & theirs)
        return bool(mine) and mine <= theirs


def _pairs(groups: Iterable[list[str]]) -> Iterator[tuple[str, str]]:
    return (pair for group in groups for pair in combinations(group, 2))
