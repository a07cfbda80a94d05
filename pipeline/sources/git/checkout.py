"""A repository on this machine: where it is, how fresh it is and who works in it."""

import os
import re
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from pathlib import Path

from pipeline.clients.errors import SourceError
from pipeline.domain.evidence import SourceState
from pipeline.language.text import Text
from pipeline.sources.git.history import is_bot, moment, seconds
from pipeline.sources.git.refs import ReflogEntry, read_refs
from pipeline.sources.git.runner import NO_REPOSITORY, Git, decode, safe_line

_RECENT = timedelta(days=90)
_SUBFOLDER = Text(
    "{place} is only a folder inside the repository {root}; name the repository itself",
    "{place} 只是仓库 {root} 中的一个目录，请填写仓库本身的路径",
)


@dataclass(frozen=True)
class Checkout:
    """A clone or a mirror on this machine."""

    git: Git
    root: Path
    store: Path
    """The .git folder that all its worktrees share."""
    bare: bool
    shallow: bool

    @classmethod
    def containing(cls, git: Git) -> "Checkout":
        """Return the repository that contains `git.folder`, or raise SourceError if there is none."""
        if not os.path.isdir(git.folder):  # noqa: PTH112 (Path.is_dir raises if access is denied)
            raise SourceError(NO_REPOSITORY.fill(place=git.place), SourceState.NOT_FOUND)
        questions = ("--is-bare-repository", "--is-shallow-repository", "--is-inside-work-tree", "--git-common-dir")
        bare, shallow, in_tree, common, *up = git.text("rev-parse", *questions, "--show-cdup").split("\n")
        store = (git.folder / common).resolve()
        root = (git.folder / up[0]).resolve() if in_tree == "true" else store
        return cls(git, root, store, bare == "true", shallow == "true")

    @classmethod
    def at_root(cls, git: Git) -> "Checkout":
        """Return the repository whose root is exactly `git.folder`, or raise SourceError.

        Git refuses a repository that another user owns. A path in the settings is trusted, so that check is turned
        off.
        """
        checkout = cls.containing(git.setting(f"safe.directory={git.folder}"))
        if checkout.root != git.folder:
            raise SourceError(_SUBFOLDER.fill(place=git.place, root=str(checkout.root)), SourceState.NOT_FOUND)
        return checkout

    def last_fetched(self) -> datetime | None:
        """Return when the repository was last fetched or cloned, or None if nothing shows it.

        A commit or a push does not count, because neither brings in what others have pushed.
        """
        # A failed fetch leaves FETCH_HEAD empty. A bare clone keeps no log, but its HEAD is written only once.
        traces = ["FETCH_HEAD", "worktrees/*/FETCH_HEAD", *(["HEAD"] if self.bare else [])]
        stats = [file.stat() for trace in traces for file in self.store.glob(trace)]
        cloned = [move.time for move in self.reflog("HEAD")[:1] if move.action.startswith("clone")]
        return max(map(moment, [*cloned, *(int(each.st_mtime) for each in stats if each.st_size)]), default=None)

    def reflog(self, ref: str) -> list[ReflogEntry]:
        """Return the ref's reflog, oldest entry first."""
        try:
            log = decode((self.store / "logs" / ref).read_bytes())
        except OSError:
            return []  # Bare repositories keep no such log.
        entries = re.findall(r"^(\w+) (\w+) .*> (\d+) \S+\t(.*)", log, re.MULTILINE)
        return [ReflogEntry(old, new, seconds(time), action) for old, new, time, action in entries]


@dataclass(frozen=True)
class Author:
    """A person who has recently written commits in a repository."""

    name: str
    emails: tuple[str, ...]
    """The address that the mailmap prefers comes first."""
    last_active: datetime
    commits: int


def _local_git(path: Path, environ: Mapping[str, str], *, as_user: bool = False) -> Git:
    return Git(path.resolve(), environ, str(path.resolve()), as_user=as_user)


def repository_root(path: Path, environ: Mapping[str, str]) -> Path:
    """Return the root of the repository that contains `path`."""
    return Checkout.containing(_local_git(path, environ, as_user=True)).root


def configured_email(path: Path, environ: Mapping[str, str]) -> str | None:
    """Return the `user.email` that Git would use at `path`, if one is set."""
    git = _local_git(path, environ, as_user=True)
    return git.setting(f"safe.directory={git.folder}").text("config", "--get", "user.email", may_exit=1).strip() or None


def is_tracked(file: Path, environ: Mapping[str, str]) -> bool:
    """Return whether a repository tracks the file, which no ignore rule then keeps out of its commits."""
    try:
        return bool(_local_git(file.parent, environ, as_user=True).text("ls-files", "--", file.name).strip())
    except SourceError:
        return False


def recent_authors(path: Path, environ: Mapping[str, str], *, limit: int = 50) -> list[Author]:
    """Return the people who wrote commits in the 90 days up to the newest one, the most recently active first."""
    checkout = Checkout.at_root(_local_git(path, environ))
    refs = read_refs(checkout.git, bare=checkout.bare)
    listing = ("rev-list", "--stdin", "--no-commit-header", "--no-merges", "--format=%at%x00%aN%x00%aE%x00%ae")
    rows = [line.split("\0") for line in refs.with_mailmap(checkout.git).lines(*listing, stdin=refs.tips)]
    written = [(seconds(at), name, email.lower(), used.lower()) for at, name, email, used in rows]
    written = sorted((row for row in written if row[2] and not is_bot(row[1], row[2])), reverse=True)
    # One commit from a wrong clock must not push everyone else out of the range.
    tomorrow = (datetime.now(UTC) + timedelta(days=1)).timestamp()
    written = [row for row in written if row[0] <= tomorrow] or written

    addresses: dict[str, dict[str, None]] = defaultdict(dict)
    owners = defaultdict(set)
    recent = defaultdict(list)
    for at, name, email, used in written:
        addresses[email] |= {email: None, used: None}
        owners[used].add(email)
        if at >= written[0][0] - _RECENT.total_seconds():
            recent[email].append((at, name))
    return [
        Author(
            safe_line(commits[0][1]),
            tuple(each for each in addresses[email] if each == email or (each and len(owners[each]) == 1)),
            moment(commits[0][0]),
            len(commits),
        )
        for email, commits in list(recent.items())[:limit]
    ]
