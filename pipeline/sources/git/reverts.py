"""Finds the commits that a revert undoes."""

import re
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence

from pipeline.sources.git.diffs import Diff
from pipeline.sources.git.history import History
from pipeline.sources.git.landing import Bundle
from pipeline.sources.git.messages import (
    listed_hashes,
    mentioned_in,
    parse_pull,
    reverted_in,
    reverted_revisions,
    revision_of,
    undone_by_hand,
    without_numbers,
)

_QUOTED = re.compile(r'(?:Revert|Back out) "(.+)"')


class Reverts:
    """Matches reverts to the `candidates`, which are given newest first, and to the merges of the `bundles`."""

    def __init__(
        self, history: History, candidates: Collection[str], bundles: Sequence[Bundle], diff_of: Callable[[str], Diff]
    ) -> None:
        self._history = history
        self._nodes = history.nodes
        self._candidates = candidates
        self._merges = {bundle.merge: bundle for bundle in bundles if bundle.merge}
        self._diff = diff_of

    def undone_by(self, sha: str, title: str, body: str) -> list[str]:
        """Return the commits that this one reverts. Reverting a merge reverts everything that it brought in."""
        named = [each for each in map(self._history.resolve, reverted_in(body)) if each]
        named = named or self._with_revision(reverted_revisions(f"{title}\n{body}")) or self._quoted(sha, title)
        named = named or self._by_hand(sha, title, body)
        return [each for target in named for each in self._commits_of(target) if each != sha]

    def _commits_of(self, sha: str) -> list[str]:
        return sorted(self._merges[sha].members) if sha in self._merges else [sha]

    def _with_revision(self, revisions: Collection[str]) -> list[str]:
        commits = self._history.commits
        return [each for each in self._candidates if revisions and revision_of(commits[each].message) in revisions]

    def _quoted(self, sha: str, title: str) -> list[str]:
        """Return the latest commit, or else merge, whose title a tool has quoted in the revert's."""
        if not (quoted := _QUOTED.fullmatch(without_numbers(title))):
            return []
        time, subject = self._nodes[sha].committed, without_numbers(quoted[1])
        earlier = (each for each in (*self._merges, *self._candidates) if self._nodes[each].committed <= time)
        return [each for each in earlier if subject in self._titles(each)][:1]

    def _titles(self, sha: str) -> Iterator[str]:
        """Yield a commit's subject, and the title of the pull request that it records."""
        commit = self._history.commits[sha]
        yield without_numbers(commit.subject)
        if (pull := parse_pull(commit.message)) and pull.title:
            yield without_numbers(pull.title)

    def _by_hand(self, sha: str, title: str, body: str) -> list[str]:
        """Return the commits and merges that a revert in its author's own words undoes.

        The revert restores their files exactly, or lists their hashes and changes their files. Or else it changes the
        same files as they do together, and gives the hash, the pull request or the subject of each.
        """
        diff = self._diff(sha)
        if (told := undone_by_hand(title)) is None or not diff.files:
            return []
        behind = self._history.reach(
            self._nodes[sha].parents, lambda each: each in self._candidates or self._nodes[each].is_merge
        )
        earlier = {each: self._diff(each) for each in self._candidates if each in behind}
        if restored := _restored_by(diff, earlier):
            return restored
        hashes = listed_hashes(body)
        if listed := [each for each in earlier if each.startswith(hashes) and earlier[each].paths & diff.paths]:
            return listed
        mentioned = mentioned_in(f"{title}\n{body}")
        found, left = [], set(diff.paths)
        for other in (*(each for each in self._merges if each in behind), *earlier):
            paths = {path for each in self._commits_of(other) for path in self._diff(each).paths}
            # A commit that explains no further file is only spoken of.
            if paths & left and paths <= diff.paths and self._is_named(other, told.casefold(), mentioned):
                found.append(other)
                left -= paths
        return [] if left else found

    def _is_named(self, sha: str, told: str, mentioned: Collection[str]) -> bool:
        titles = {form.casefold() for title in self._titles(sha) for form in (title, title.partition(": ")[2]) if form}
        pull = parse_pull(self._history.commits[sha].message)
        return told in titles or sha.startswith(tuple(mentioned)) or bool(pull and pull.label in mentioned)


def _restored_by(revert: Diff, earlier: Mapping[str, Diff]) -> list[str]:
    """Return the commits that, undone from the newest, turn each of the revert's files into what it makes of it."""
    contents = {file.path: file.before for file in revert.files}
    goal = {file.path: file.after for file in revert.files}
    found = []
    for sha, diff in earlier.items():
        if diff.files and all(contents.get(file.path) == file.after != goal[file.path] for file in diff.files):
            contents |= {file.path: file.before for file in diff.files}
            found.append(sha)
    return found if contents == goal else []
