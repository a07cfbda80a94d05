"""Fetches into a mirror in steps, where one fetch does not get through.

Git cannot resume a fetch: what it has received is lost if it is stopped. So each step is a small fetch of its own. A
branch begins as its last commit and is deepened, and further refs come in batches. Where even one commit is too much,
it comes without its files, and those follow in batches.
"""

import json
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Literal

from pipeline.clients.errors import SourceError
from pipeline.language.text import Text
from pipeline.sources.git.runner import Git, GitFailed

Unit = Literal["refs", "commits", "files"]

_SHALLOW_REMOTE = Text(
    "{place} is itself a shallow clone, and lacks the older commits; name the repository that it was cloned from",
    "{place} 本身是浅克隆，缺少较早的提交，请改用它的上游仓库",
)
_PROGRESS = "fetch-steps.json"
_FIRST_SIZES = {"refs": 1, "commits": 16, "files": 256}
_LARGEST = {"refs": 1024, "commits": 1_000_000, "files": 16_384}
_SMALLEST = {"refs": 0, "commits": 0, "files": 1}
"""A size of 0 stands for one commit without its files."""
_QUICK = 1 / 10
"""A step that takes less than this share of the time is followed by one of twice its size."""
FETCH = (
    "fetch",
    "--quiet",
    "--no-recurse-submodules",
    "--no-write-fetch-head",
    "--no-auto-gc",
    "--no-write-commit-graph",
)
_REMOTE = "weekly-report"
_WITHOUT_FILES = (f"remote.{_REMOTE}.promisor=true", f"remote.{_REMOTE}.partialCloneFilter=blob:none")
"""These are given for one command. Git would otherwise store them, and leave the files out of every later fetch."""


def is_under_way(mirror: Path) -> bool:
    """Return whether a fetch in steps has begun in the mirror and has not ended."""
    return (mirror / _PROGRESS).exists()


def list_refs(git: Git, prefix: str = "refs") -> dict[str, str]:
    """Return the hash of each branch and tag under `prefix`, by the name that it has on the remote."""
    listed = git.lines("for-each-ref", "--format=%(refname) %(objectname)", f"{prefix}/heads", f"{prefix}/tags")
    return {"refs" + name.removeprefix(prefix): sha for name, _, sha in (line.rpartition(" ") for line in listed)}


class Steps:
    """Brings a mirror's refs to the hashes in `wanted`, in that order. It goes on where an earlier read stopped."""

    def __init__(self, mirror: Git, online: Git, url: str, wanted: Mapping[str, str]) -> None:
        self._mirror = mirror
        # A step that is kept as a pack arrives whole or not at all.
        self._online = online.setting(f"remote.{_REMOTE}.url={url}", "fetch.unpackLimit=1")
        self._wanted = wanted
        self._file = mirror.folder / _PROGRESS
        self._shallow = mirror.folder / "shallow"
        self._sizes = _FIRST_SIZES | ({} if list_refs(mirror) else {"refs": 0})
        self._deepening, self._depth = "", 1
        """The ref that lacks its older history, and how many generations of it have arrived."""
        with suppress(OSError, ValueError):
            self._deepening, self._depth, self._sizes = json.loads(self._file.read_text())
        self._save()

    def run(self) -> None:
        """Take steps until the mirror is whole. Raise SourceError if the time runs out, or the smallest step fails."""
        gone = list_refs(self._mirror).keys() - self._wanted.keys()
        self._mirror.run("update-ref", "--stdin", stdin=(f"delete {name}" for name in gone))
        asked: set[str] = set()
        while True:
            self._fetch_missing_files()
            if self._lacks_history():
                self._deepen()
                continue
            here = list_refs(self._mirror)
            # A ref that moves on the remote meanwhile never equals the listing, so none is asked for twice.
            behind = [name for name, sha in self._wanted.items() if here.get(name) != sha and name not in asked]
            if not behind:
                return self._file.unlink()
            asked.update(self._fetch_refs(behind))

    def _fetch_refs(self, behind: Sequence[str]) -> Sequence[str]:
        """Take one step towards these refs, and return those that have arrived."""
        size = self._sizes["refs"]
        batch = behind[: size or 1]
        self._deepening, self._depth = batch[0], 1
        options = () if size else ("--depth=1",)
        return batch if self._step("refs", [f"+{name}:{name}" for name in batch], *options) else ()

    def _deepen(self) -> None:
        here = list_refs(self._mirror)
        name = self._deepening if self._deepening in here else next(iter(self._wanted))
        size, before = self._sizes["commits"], self._shallow.read_bytes()
        # The depth counts from the tip, so a tip that has moved on the remote is followed only later. Not every
        # server gives a commit by its hash, so the last resort is the name.
        tip = here[name] if size and here.get(name, self._wanted[name]) != self._wanted[name] else name
        # Git's own `--deepen` will not do: behind a merge it also cuts off history that has arrived already.
        depth = self._depth + (size or 1)
        if not self._step("commits", [f"+{tip}:{name}"], f"--depth={depth}"):
            return
        self._depth = depth
        self._save()
        is_unchanged = self._shallow.exists() and self._shallow.read_bytes() == before
        if is_unchanged and list_refs(self._mirror) == here and self._lacks_history():
            raise SourceError(_SHALLOW_REMOTE.fill(place=self._online.place))

    def _fetch_missing_files(self) -> None:
        marks = list(self._mirror.folder.glob("objects/pack/*.promisor"))
        missing = list(self._missing_files()) if marks else []
        while missing:
            batch = missing[: self._sizes["files"]]
            if self._step("files", batch):
                del missing[: len(batch)]
        for mark in list(self._mirror.folder.glob("objects/pack/*.promisor")):
            mark.unlink()

    def _missing_files(self) -> Iterator[str]:
        listed = self._mirror.lines(*self._walk(), "--objects", "--missing=print")
        return (line.removeprefix("?") for line in listed)

    def _lacks_history(self) -> bool:
        """Return whether any of the history is missing. If none is, the mirror stops being shallow.

        Git would keep it so until it had deepened to the first commit, even through history that is here already.
        """
        if not self._shallow.exists():
            return False
        try:
            # A fetch that broke off may have left commits without their files, so those are looked for too.
            self._mirror.setting("core.commitGraph=false").run("--shallow-file", "", *self._walk(), "--objects")
        except GitFailed:
            return True
        self._shallow.unlink()
        return False

    def _walk(self) -> tuple[str, ...]:
        """Return the command that visits what may be incomplete: all that only the ref being deepened holds."""
        if self._deepening not in list_refs(self._mirror):
            return "rev-list", "--quiet", "--all"
        return "rev-list", "--quiet", self._deepening, "--not", f"--exclude={self._deepening}", "--glob=refs/*"

    def _step(self, unit: Unit, wants: Sequence[str], *options: str) -> bool:
        """Fetch `wants`, and return whether they arrived. The size of the next step follows from how it went."""
        git, size = self._online, self._sizes[unit]
        if unit == "files" or not size:
            git, options = git.setting(*_WITHOUT_FILES), (*options, "--filter=blob:none")
        if unit == "files":
            # If the remote were told of our commits, it would take it that we have their files.
            git = git.setting("fetch.negotiationAlgorithm=noop")
        had = git.seconds_left
        # The smaller size is saved first, since a step that runs out of time does not come back here.
        self._sizes[unit] = max((size if unit == "commits" else min(size, len(wants))) // 4, _SMALLEST[unit])
        self._save()
        try:
            git.run(*FETCH, "--no-tags", "--stdin", *options, "--", _REMOTE, stdin=wants)
        except GitFailed:
            if size == _SMALLEST[unit]:
                raise
            return False
        is_quick = had - git.seconds_left < git.timeout * _QUICK
        self._sizes[unit] = min(max(size * 2 if is_quick else size, 1), _LARGEST[unit])
        self._save()
        return True

    def _save(self) -> None:
        self._file.write_text(json.dumps([self._deepening, self._depth, self._sizes]))
