"""When each commit landed on a long-lived branch or a tag, and which commits landed together."""

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property
from itertools import islice
from typing import NamedTuple

from pipeline.domain.evidence import EvidenceKind
from pipeline.domain.period import Span
from pipeline.sources.git.forge import Forge
from pipeline.sources.git.history import History
from pipeline.sources.git.long_lived import LongLived, find_long_lived, former_tips
from pipeline.sources.git.messages import Pull, is_catching_up, parse_branch_merge, parse_pull
from pipeline.sources.git.refs import ReflogEntry, Refs, has_shared_name

RECENT = 180 * 86400
"""How many seconds of history before a span are always loaded."""
_MERGES_OF_A_SHARED_BRANCH = 3
_MOST_AHEAD = 1000
"""How far beyond twice the usual number that of one of the repository's own pull requests may be."""
_OLDEST_PROOF = 365 * 86400
"""How far before a span an open branch is followed, in search of merges that show it to be long-lived."""
_LONGEST_WAIT = 60 * 86400
"""How long work may wait for a merge. A later fast-forward is taken to be a stale clone being updated."""


class Landing(NamedTuple):
    """When and where a commit landed."""

    time: int
    line: str
    """The branch that it landed on or, if there is none, the tag that holds it."""
    via: str | None
    """The commit on that branch that brought it: itself, or a merge. None where only a tag holds it."""


@dataclass(frozen=True)
class Bundle:
    """Commits that belong together: a pull request, a merged branch, or a branch that is still open."""

    members: frozenset[str]
    branch: str
    merge: str | None = None
    pull: Pull | None = None

    @property
    def kind(self) -> EvidenceKind:
        return EvidenceKind.PULL_REQUEST if self.pull else EvidenceKind.MERGE


class Landings:
    """The landing of every commit in a history. `of` maps a hash to its landing, and lacks unlanded commits."""

    def __init__(
        self, history: History, refs: Refs, moves: Iterable[ReflogEntry], span: Span, now: datetime, forge: Forge
    ) -> None:
        self._history = history
        self.refs = refs
        self._forge = forge
        self._now = int(now.timestamp())
        self.times = range(int(span.start.timestamp()), int(span.end.timestamp()))
        self.of: dict[str, Landing] = {}
        merges = [sha for line, tips in refs.lines.items() for sha in self._mark_tips(line, tips)]
        for move in moves:
            self._date_fast_forward(move)
        self.long_lived = find_long_lived(history, refs, self.of, forge.owner)
        self._early: set[str] = set()
        """The commits that were made on a branch before it proved long-lived, and that nothing else landed sooner."""
        merges += [sha for branch in self.long_lived for sha in self._mark_long_lived(branch)]
        for sha in sorted(merges, key=lambda sha: self.of[sha].time):
            self._mark_merged(sha)
        self._mark_tagged()
        self.in_span = [
            sha
            for sha, node in history.nodes.items()
            if node.written in self.times or node.committed in self.times or (self.time(sha) or 0) in self.times
        ]
        """The commits that were written, rebased or landed in the span, newest first."""

    def time(self, sha: str) -> int | None:
        return self.of[sha].time if sha in self.of else None

    def is_direct(self, sha: str) -> bool:
        """Return whether the commit was made on the branch itself, and not brought in by a merge."""
        return sha in self.of and self.of[sha].via == sha

    def is_on_long_lived(self, sha: str) -> bool:
        """Return whether the commit landed on a branch that was found to be long-lived, and not on a named one."""
        return sha in self.of and self.of[sha].via is not None and self.of[sha].line not in self.refs.lines

    def follows(self, later: str, earlier: str) -> bool:
        """Return whether `later` landed on the default branch, and `earlier` on a long-lived branch that feeds it."""
        return later in self.of and self.of[later].line == self.refs.default and self.is_on_long_lived(earlier)

    def undecided(self) -> list[str]:
        """Return the oldest loaded commit of each branch that the rest of its history might show to be long-lived."""
        nodes, end = self._history.nodes, self.times.stop
        waiting = list(self.in_span) if self.refs.finds_long_lived else []
        oldest, seen = [], set()
        while waiting:
            sha = waiting.pop()
            is_open = (self.time(sha) or end) >= end and (sha in self._early or not self.is_direct(sha))
            if is_open and sha not in seen:
                seen.add(sha)
                for parent in nodes[sha].parents[:1]:
                    if parent in nodes:
                        waiting.append(parent)
                    elif nodes[sha].committed >= self.times.start - _OLDEST_PROOF:
                        oldest.append(sha)
        return oldest

    def side_merges(self) -> list[str]:
        """Return the merges soon after the span that took its commits into a branch on which they did not land."""
        routes = {self._via(sha) for sha in self.in_span if not self.is_direct(sha)}
        soon = range(self.times.stop, self.times.stop + _LONGEST_WAIT)
        merges = (sha for sha, node in self._history.nodes.items() if node.is_merge and node.committed in soon)
        return [sha for sha in merges if not self.is_direct(sha) and self._via(sha) in routes]

    def _mark_tips(self, line: str, tips: Collection[str]) -> list[str]:
        """Mark as landed each commit that was once the branch's tip. Return the merges among them, oldest first."""
        return self._mark_direct(line, former_tips(self._history, line, tips, self.of))

    def _mark_direct(self, line: str, commits: Sequence[str]) -> list[str]:
        """Mark the commits, given newest first, as made on the branch. Return the merges among them, oldest first."""
        nodes = self._history.nodes
        for sha in commits:
            node = nodes[sha]
            # An author date after the commit date means a wrong clock. The later one counts unless it is in the future.
            time = max(node.committed, node.written) if node.written <= self._now else node.committed
            self.of[sha] = Landing(time, line, sha)
        return [sha for sha in reversed(commits) if nodes[sha].is_merge]

    def _mark_long_lived(self, branch: LongLived) -> list[str]:
        """Mark the branch's commits as landed, and return the merges among them, oldest first.

        Those from before it proved long-lived land at that moment. Their own weeks were reported without them.
        """
        merges = self._mark_direct(branch.name, branch.commits)
        for sha in branch.commits:
            if self.of[sha].time < branch.since:
                self.of[sha] = self.of[sha]._replace(time=branch.since)
                self._early.add(sha)
        return merges

    def _date_fast_forward(self, move: ReflogEntry) -> None:
        """If this reflog entry is a fast-forward merge of a work branch, make its time the commits' landing time.

        A fast-forward makes no commit, so only the clone in which it was done records when it happened. Pulls, merges
        of release branches and entries long after the commit only catch up with what had landed, and are skipped.
        """
        merged = re.fullmatch(r"merge (\S+): Fast-forward.*", move.action)
        is_update = not merged or re.search(r"HEAD|@|^[0-9a-f]{7,}$", merged[1]) or self._is_release(merged[1])
        sha = move.new
        if is_update or not self.is_direct(sha) or move.time > min(self._now, self.of[sha].time + _LONGEST_WAIT):
            return
        moved = []
        while sha != move.old:
            if not (self.is_direct(sha) and (parents := self._history.nodes[sha].parents)):
                return
            moved.append(sha)
            sha = parents[-1] if len(parents) > 1 and not self.is_direct(parents[0]) else parents[0]
        for sha in moved:
            self.of[sha] = self.of[sha]._replace(time=max(move.time, self.of[sha].time))

    def _is_release(self, name: str) -> bool:
        short = name.removeprefix("refs/").removeprefix("remotes/")
        return bool({short, short.partition("/")[2]} & {*self.refs.lines, *(tag.name for tag in self.refs.tags)})

    def _mark_merged(self, merge: str) -> None:
        """Mark the commits that a merge brought in as having landed with it."""
        landing, nodes = self.of[merge], self._history.nodes
        waiting = list(nodes[merge].parents)
        while waiting:
            sha = waiting.pop()
            is_sooner = sha in self._early and landing.time < self.of[sha].time
            if is_sooner or (sha not in self.of and sha in nodes):
                self._early.discard(sha)
                node = nodes[sha]
                # A commit cannot land before it is made. If it seems to, the merge was made with a wrong clock.
                late = landing.time < node.committed <= self._now
                self.of[sha] = landing._replace(time=node.committed) if late else landing
                waiting += node.parents

    def _mark_tagged(self) -> None:
        """Mark each tagged commit and its ancestors as landed, where the tag came before any merge."""
        for tag in sorted(self.refs.tags, key=lambda tag: tag.time):

            def is_first(sha: str, time: int = tag.time) -> bool:
                can_move = sha in self._early or not self.is_direct(sha)
                return sha not in self.of or (self.of[sha].time > time and can_move)

            for sha in self._history.reach([tag.sha], is_first):
                known = self.of.get(sha)
                self.of[sha] = known._replace(time=tag.time) if known else Landing(tag.time, tag.name, None)

    def bundles(self, merges: Iterable[str]) -> list[Bundle]:
        """Return a bundle for each of the merges, which must be loaded, and for each open branch."""
        found = [bundle for sha in merges if (bundle := self._bundle_of_merge(sha))]
        shared = [sha for name, tips in self.refs.branches.items() if self.is_shared(name) and name for sha in tips]
        taken = self._history.reach(shared, lambda sha: sha not in self.of)
        for name, tips in self.refs.branches.items():
            if not self.is_shared(name):
                members = self._history.reach(tips, lambda sha: sha not in self.of and sha not in taken)
                found.append(Bundle(frozenset(members), name))
        for branch in self.long_lived:
            # Until it proved long-lived it was a branch like any other, whose commits were one piece of work.
            if not self.is_shared(branch.name) and branch.name not in self._history.nodes:
                found.append(Bundle(frozenset(self._early.intersection(branch.commits)), branch.name))
        return found

    def _bundle_of_merge(self, sha: str) -> Bundle | None:
        """Return the commits that a merge brought in, or None if it only syncs one branch with another."""
        commit = self._history.commits[sha]
        pull = parse_pull(commit.message)
        merged = parse_branch_merge(commit.subject)
        if pull:
            is_sync = pull.branch and self._is_named_shared(pull.branch) and pull.owner in ("", self._forge.owner)
            if is_sync or self.was_merged_in_a_fork(pull, sha):
                return None
            branch = "" if self._is_named_shared(pull.branch) else pull.branch
        elif merged:
            if self.is_shared(merged.branch) or merged.branch == merged.target:
                return None
            branch = merged.branch
        elif is_catching_up(commit.subject):
            return None
        else:
            branch = ""

        via = self._via(sha)
        first, *others = self._history.nodes[sha].parents
        if via == sha:
            members = self._commits_by_merge[sha] - {sha}
        else:
            before = self._history.reach([first], lambda each: self._via(each) == via)
            members = self._history.reach(others, lambda each: self._via(each) == via and each not in before)
        return Bundle(frozenset(members), branch, sha, pull)

    def was_merged_in_a_fork(self, pull: Pull, sha: str) -> bool:
        """Return whether the pull request was merged within a fork, or in another repository.

        A fork numbers its pull requests from 1, so here the number would link to someone else's old work. A number far
        ahead of this repository's is from a larger one, whose history was merged into it.
        """
        number, usual = int(pull.label[1:]), self._usual_number
        is_foreign = number * 10 < usual or 0 < usual < (number - _MOST_AHEAD) / 2
        return not self._is_on_line(sha) and pull.label[0] == "#" and is_foreign

    def _is_on_line(self, sha: str) -> bool:
        """Return whether the commit was made on the default branch or a release branch."""
        return self.is_direct(sha) and not self.is_on_long_lived(sha)

    @cached_property
    def _usual_number(self) -> int:
        """Return the median number of the last 20 pull requests that landed, or 0 if there are none."""
        nodes = self._history.nodes.items()
        recent = (node for sha, node in nodes if self._is_on_line(sha) and node.committed < self.times.stop)
        numbers = (re.search(r"(?:request |merge of |Merge |\()#(\d+)", node.subject) for node in recent)
        latest = sorted(int(match[1]) for match in islice(filter(None, numbers), 20))
        return latest[len(latest) // 2] if latest else 0

    def is_shared(self, branch: str) -> bool:
        """Return whether a branch is long-lived and carries many pieces of work."""
        return self._is_named_shared(branch) or self._times_merged[branch] >= _MERGES_OF_A_SHARED_BRANCH

    def _is_named_shared(self, branch: str) -> bool:
        return branch in self.refs.lines or not branch or has_shared_name(branch)

    def _via(self, sha: str) -> str | None:
        """Return the commit or the tag that landed this one, or None if it has not landed."""
        return self.of[sha].via or self.of[sha].line if sha in self.of else None

    @cached_property
    def _commits_by_merge(self) -> dict[str | None, set[str]]:
        brought = defaultdict(set)
        for sha, landing in self.of.items():
            brought[landing.via].add(sha)
        return brought

    @cached_property
    def _times_merged(self) -> Counter[str]:
        nodes, since = self._history.nodes.values(), self.times.start - RECENT
        subjects = (node.subject for node in nodes if node.is_merge and node.committed >= since)
        merges = (parse_branch_merge(each) for each in subjects if not each.startswith("Merge pull"))
        # A topic that goes once into each of several integration branches is still one piece of work.
        routes = Counter((each.branch, each.target) for each in merges if each and each.branch != each.target)
        return Counter({branch: count for (branch, _), count in reversed(routes.most_common())})


def innermost(bundles: Iterable[Bundle], shas: Collection[str]) -> dict[str, Bundle]:
    """Return the bundle that each commit belongs to. A pull request wins over a branch, and then the smallest."""
    ranked = sorted(bundles, key=lambda each: (not each.pull, len(each.members), not each.merge, each.branch))
    return {sha: bundle for bundle in reversed(ranked) for sha in bundle.members if sha in shas}
