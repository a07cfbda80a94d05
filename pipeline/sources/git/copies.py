"""Finds the commits that are copies of others: rebased, cherry-picked or squashed."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from itertools import combinations

from pipeline.sources.git.diffs import Range, read_diffs, read_patch_ids
from pipeline.sources.git.history import History
from pipeline.sources.git.landing import Landings
from pipeline.sources.git.messages import listed_in, parse_pull, picked_from, without_numbers
from pipeline.sources.git.squashed_branches import find_squashed_branches

_LOOK_BACK = 90 * 86400
"""How long before a squash or a backport its originals are looked for."""
_LONGEST_SQUASH = 100
"""Longer branches are matched to a squash by its message alone."""
_DISTINCTIVE_LENGTH = 15
"""The length from which a subject identifies a commit. A shorter one, such as "fix tests", is too common."""


class Copies:
    """The copies and squashes among the `candidates`, which are compared with each other and with the history."""

    def __init__(self, history: History, landings: Landings, candidates: Collection[str]) -> None:
        self._history = history
        self._nodes = history.nodes
        self._landings = landings
        self._candidates = candidates
        self.original: dict[str, str] = {}
        """For each copy, the commit that is reported in its place."""
        self.squashed: dict[str, str] = {}
        """For each commit that stayed on its branch, the squashed commit that landed in its place."""

        self._direct = [sha for sha in candidates if landings.is_direct(sha)]
        self._open = self._open_commits()
        shas = list(dict.fromkeys([*candidates, *self._with_same_subject(), *self._open]))
        history.load(shas)
        self.diffs = {each.sha: diff for each, diff in read_diffs(history.git, [Range(sha) for sha in shas]).items()}
        self._ranges = {sha: Range(sha, base) for sha in self._open if (base := self._base(sha))}
        totals = read_diffs(history.git, list(self._ranges.values()))
        self.totals = {each.sha: diff for each, diff in totals.items()}
        """For a later commit of an open branch, all that the branch has changed up to it."""
        self._match_copies(shas)
        self._match_squashes()
        matched = {*self.original, *self.original.values(), *self.squashed.values()}
        new = {sha: self.diffs[sha] for sha in self._direct if sha not in matched}
        self.branch_squashes = find_squashed_branches(history, landings, new)
        """The commits that only squash a long-lived branch, each with its tip. They count as copies of that."""
        self.original |= self.branch_squashes

    def _open_commits(self) -> list[str]:
        """Return the unlanded commits that are candidates or may have been squashed into one, newest first."""
        commits = [self._history.commits[sha] for sha in self._direct]
        writers = {who.email for commit in commits for who in (commit.author, *commit.coauthors)}
        times = [self._nodes[sha].committed for sha in self._direct] or [0]
        since, until = min(times) - _LOOK_BACK, max(times)
        return [
            sha
            for sha, node in self._nodes.items()
            if sha not in self._landings.of
            and (sha in self._candidates or (node.email in writers and since <= node.committed <= until))
        ]

    def _with_same_subject(self) -> Iterator[str]:
        """Yield the commits that share a candidate's subject and may be its original or its copy."""
        by_subject = defaultdict(list)
        for sha in self._candidates:
            by_subject[without_numbers(self._nodes[sha].subject)].append(sha)
        for other, node in self._nodes.items():
            for sha in by_subject.get(without_numbers(node.subject), ()):
                near = 0 <= self._nodes[sha].committed - node.committed <= _LOOK_BACK
                if not node.is_merge and (self._same_origin(sha, other) or (near and self._landed_apart(sha, other))):
                    yield other

    def _base(self, sha: str) -> str | None:
        """Return the newest landed ancestor of an unlanded commit.

        The result is None if that is the commit's own parent, or if the branch is too long to compare.
        """
        below = self._history.reach([sha], lambda each: each not in self._landings.of)
        bases = {parent for each in below for parent in self._nodes[each].parents if parent in self._nodes} - below
        if not (bases and 1 < len(below) <= _LONGEST_SQUASH):
            return None
        return max(bases, key=lambda each: (self._nodes[each].committed, each))

    def _same_origin(self, one: str, other: str) -> bool:
        """Return whether two commits have the same author, author date and subject.

        A rebase and a cherry-pick keep all three, even where conflicts change the patch.
        """
        a, b = self._nodes[one], self._nodes[other]
        return (a.email, a.written, without_numbers(a.subject)) == (b.email, b.written, without_numbers(b.subject))

    def _landed_apart(self, one: str, other: str) -> bool:
        """Return whether the two commits did not land on the same branch.

        The same patch twice on one branch is not a copy: something removed it in between.
        """
        a, b = self._landings.of.get(one), self._landings.of.get(other)
        return not (a and b and a.line == b.line)

    def _match_copies(self, shas: Iterable[str]) -> None:
        """Group the commits that make the same change, and record which one of each group is reported."""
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
            if overlap and (self._landed_apart(one, other) or self._arrived_twice(one, other)):
                same.append((one, other))
        for one, other in _pairs(by_paths.values()):
            if self._landed_apart(one, other) and not self._same_origin(one, other):
                if self.diffs[one] == self.diffs[other]:
                    same.append((one, other))
                elif self._needs_patch_comparison(one, other):
                    doubtful.append((one, other))
        patches = read_patch_ids(self._history.git, list({Range(sha): 0 for pair in doubtful for sha in pair}))
        same += [(one, other) for one, other in doubtful if patches and patches[Range(one)] == patches[Range(other)]]
        for sha in self._candidates:
            sources = map(self._history.resolve, picked_from(self._history.commits[sha].message))
            same += [(sha, other) for other in sources if other and self._landed_apart(sha, other)]
            same += [(sha, merge) for merge in self._picked_merges(sha)]

        groups: dict[str, frozenset[str]] = {}
        for pair in same:
            group = frozenset(pair).union(*(groups.get(sha, ()) for sha in pair))
            groups |= dict.fromkeys(group, group)
        for sha, group in groups.items():
            first = min(group, key=self._precedence)
            landed = self._landings.time(first)
            if sha == first:
                continue
            # An unlanded copy with an earlier author date shows when the work began. It is treated as squashed, so
            # that this date is kept.
            if landed and sha not in self._landings.of and self._nodes[sha].written < self._nodes[first].written:
                self.squashed[sha] = first
            else:
                self.original[sha] = first

    def _picked_merges(self, sha: str) -> list[str]:
        """Return the pull request merges that this commit is a cherry-pick of.

        Such a pick keeps the merge's message and has no patch to compare. Where the subject has no number, as on
        GitLab, the author date tells the merges of one branch apart.
        """
        pick = self._nodes[sha]
        if not ((pull := parse_pull(self._history.commits[sha].message)) and pull.forge):
            return []
        alike = (each for each, node in self._nodes.items() if node.is_merge and node.subject.startswith(pick.subject))
        return [each for each in alike if pull.label[1:] in pick.subject or self._nodes[each].written == pick.written]

    def _needs_patch_comparison(self, *pair: str) -> bool:
        """Return whether comparing the two commits' patches, which is slow, could change a report.

        It cannot if a bot wrote one of them, or if a message already names its original.
        """
        commits = [self._history.commits[sha] for sha in pair]
        is_settled = any(commit.author.bot or picked_from(commit.message) for commit in commits)
        return not is_settled and any(sha in self._candidates for sha in pair)

    def _arrived_twice(self, one: str, other: str) -> bool:
        """Return whether matching commits on one branch came by two routes, and not by a revert and a restore."""
        if self._landings.is_direct(one) and self._landings.is_direct(other):
            return False
        undone = f'Revert "{self._nodes[one].subject}'
        return not any(node.subject.startswith(undone) for node in self._nodes.values())

    def _precedence(self, sha: str) -> tuple[float, bool, int, str]:
        """Return a sort key that puts first the copy to report: the first to land, or else the newest."""
        landing = self._landings.of.get(sha)
        if landing:
            return landing.time, landing.line != self._landings.refs.default, self._nodes[sha].committed, sha
        return float("inf"), True, -self._nodes[sha].committed, sha

    def _match_squashes(self) -> None:
        """Record which unlanded commits were squashed into a landed one, judging by the diff and then the message."""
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
                self._mark_squashed(sha, squash)
        for squash in self._direct if waiting else ():
            listed = self._message_lines(squash)
            for sha in waiting:
                if sha not in self.squashed and self._is_listed(sha, squash, listed):
                    self.squashed[sha] = squash

    def _mark_squashed(self, tip: str, squash: str) -> None:
        """Record that the unlanded commits up to `tip` were squashed into `squash`."""
        for sha in self._history.reach([tip], lambda each: each not in self._landings.of):
            if sha not in self.original:
                self.squashed.setdefault(sha, squash)

    def _message_lines(self, squash: str) -> set[str]:
        """Return the lines of a squash's message, where Git and the forges list the subjects or hashes in it."""
        commit = self._history.commits[squash]
        lines = listed_in(commit.body)
        title = without_numbers(commit.subject)
        return lines | ({title} if title != commit.subject else set())

    def _is_listed(self, sha: str, squash: str, listed: Collection[str]) -> bool:
        """Return whether the squash's message names the commit, by its hash or by a subject that its files confirm."""
        if sha in listed:
            return True
        commit, landed = self._history.commits[sha], self._history.commits[squash]
        if commit.subject not in listed or self._nodes[sha].written > self._nodes[squash].committed:
            return False
        mine, theirs = self.diffs[sha].paths, self.diffs[squash].paths
        credited = commit.author.email in {who.email for who in (landed.author, *landed.coauthors)}
        if credited and len(commit.subject) >= _DISTINCTIVE_LENGTH:
            return bool(mine & theirs)
        return bool(mine) and mine <= theirs


def _pairs(groups: Iterable[list[str]]) -> Iterator[tuple[str, str]]:
    return (pair for group in groups for pair in combinations(group, 2))
