"""Finds the commits on the default branch that only squash what had already landed on a long-lived branch."""

from collections.abc import Collection, Mapping

from pipeline.sources.git.diffs import Diff, Range, read_diffs
from pipeline.sources.git.history import History
from pipeline.sources.git.landing import Landings
from pipeline.sources.git.long_lived import LongLived
from pipeline.sources.git.messages import listed_in

_FEWEST_LISTED = 2


def find_squashed_branches(history: History, landings: Landings, diffs: Mapping[str, Diff]) -> dict[str, str]:
    """Return the commits in `diffs` that squash a long-lived branch, each with the branch's tip at the time."""
    default = landings.refs.default
    pairs = [
        (sha, tip)
        for sha, diff in diffs.items()
        if diff.files and landings.of[sha].line == default
        for branch in landings.long_lived
        if (tip := _tip_at(history, landings, branch, landings.of[sha].time))
    ]
    # What each tip holds that the default branch had not taken in by an ordinary merge.
    ahead = {tip: history.reach([tip], landings.is_on_long_lived) for tip in {tip for _, tip in pairs}}
    ranges = [Range(tip, base) for tip, commits in ahead.items() if (base := _base(history, commits))]
    totals = {each.sha: _contents(diff) for each, diff in read_diffs(history.git, ranges).items()}
    subjects = {tip: {*commits, *(history.nodes[each].subject for each in commits)} for tip, commits in ahead.items()}

    def is_squash(sha: str, tip: str) -> bool:
        mine, theirs = _contents(diffs[sha]), totals.get(tip, {})
        if not mine.keys() <= theirs.keys():
            return False
        # A file that both branches changed ends up equal to neither's, and then only the message can tell.
        listed = listed_in(history.commits[sha].body) & subjects[tip]
        if not (mine.items() <= theirs.items() or len(listed) >= _FEWEST_LISTED):
            return False
        # A small change that happens to be on the branch too leaves most of the branch's work behind.
        [apart] = read_diffs(history.git, [Range(tip, sha)]).values()
        return len(apart.paths & (theirs.keys() - mine.keys())) < len(mine)

    return {sha: tip for sha, tip in pairs if is_squash(sha, tip)}


def _tip_at(history: History, landings: Landings, branch: LongLived, time: int) -> str | None:
    """Return the last commit that had landed on the branch by then."""
    landed = (sha for sha in branch.commits if landings.of[sha].time <= time and landings.is_on_long_lived(sha))
    return max(landed, key=lambda sha: history.nodes[sha].committed, default=None)


def _base(history: History, commits: Collection[str]) -> str | None:
    """Return the newest commit that these were built on."""
    nodes = history.nodes
    bases = {parent for sha in commits for parent in nodes[sha].parents if parent not in commits}
    return max(bases, key=lambda sha: (nodes[sha].committed if sha in nodes else 0, sha), default=None)


def _contents(diff: Diff) -> dict[str, str]:
    return {file.path: file.after for file in diff.files}
