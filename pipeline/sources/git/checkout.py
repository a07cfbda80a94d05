"""A repository on this machine: where it is, how fresh it is and who works in it."""

import re
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, replace
from datetime import UTC, datetime, timedelta
from pathlib import Path

from pipeline.evidence import SourceState
from pipeline.sources.base import SourceError
from pipeline.sources.git.history import is_bot, moment, seconds
from pipeline.sources.git.refs import Move, read_refs
from pipeline.sources.git.runner import NO_REPOSITORY, Git, decode, safe_line
from pipeline.text import Text

_RECENT = timedelta(days=90)
_FETCH_LASTS = timedelta(days=1)
_WORK_LASTS = timedelta(days=14)
_SUBFOLDER = Text(
    "{place} is only a folder inside the repository {root}; name the repository itself",
    "{place} 只是仓库 {root} 中的一个目录，请填写仓库本身的路径",
)


@dataclass(frozen=True)
class Checkout:
    git: Git
    root: Path
    store: Path
    """The .git folder that all its worktrees share."""
    bare: bool
    shallow: bool

    @classmethod
    def around(cls, git: Git) -> "Checkout":
        try:
            exists = git.folder.is_dir()
        except OSError:
            exists = False
        if not exists:
            raise SourceError(NO_REPOSITORY.fill(place=git.place), SourceState.NOT_FOUND)
        questions = ("--is-bare-repository", "--is-shallow-repository", "--is-inside-work-tree", "--git-common-dir")
        bare, shallow, in_tree, common, *up = git.text("rev-parse", *questions, "--show-cdup").split("\n")
        store = (git.folder / common).resolve()
        root = (git.folder / up[0]).resolve() if in_tree == "true" else store
        return cls(git, root, store, bare == "true", shallow == "true")

    @classmethod
    def named(cls, git: Git) -> "Checkout":
        """The repository that is exactly at the folder. Whoever named it trusts it, whichever user owns it."""
        checkout = cls.around(git.setting(f"safe.directory={git.folder}"))
        if checkout.root != git.folder:
            raise SourceError(_SUBFOLDER.fill(place=git.place, root=str(checkout.root)), SourceState.NOT_FOUND)
        return checkout

    def behind_since(self, needed: datetime, newest_commit: datetime) -> datetime | None:
        """When this clone last heard from its remote, if that is too long before `needed` to be trusted."""
        # A failed fetch leaves FETCH_HEAD empty; a fresh clone has only packed-refs.
        traces = ["FETCH_HEAD", "worktrees/*/FETCH_HEAD", "packed-refs", "logs/refs/remotes/**/*"]
        stats = [file.stat() for trace in traces for file in self.store.glob(trace) if file.is_file()]
        heard = max([newest_commit, *(moment(int(each.st_mtime)) for each in stats if each.st_size)])
        if needed - heard <= _FETCH_LASTS or self._is_worked_in(needed - _WORK_LASTS):
            return None
        return heard

    def _is_worked_in(self, since: datetime) -> bool:
        """A clone where someone commits has that person's work first, fetched or not."""
        heads = ["HEAD", *(f"../{log.relative_to(self.store)}" for log in self.store.glob("worktrees/*/logs/HEAD"))]
        moves = (move for head in heads for move in self.moves(head))
        return any(move.action.startswith("commit") and moment(move.time) >= since for move in moves)

    def moves(self, ref: str) -> list[Move]:
        """What this clone remembers of where a ref has been."""
        try:
            log = decode((self.store / "logs" / ref).read_bytes())
        except OSError:
            return []  # Bare repositories keep no such log.
        entries = re.findall(r"^(\w+) (\w+) .*> (\d+) \S+\t(.*)", log, re.MULTILINE)
        return [Move(old, new, seconds(time), action) for old, new, time, action in entries]


@dataclass(frozen=True)
class Author:
    name: str
    emails: tuple[str, ...]
    """The address that the mailmap prefers comes first."""
    last_active: datetime
    commits: int


def local_git(path: Path, environ: Mapping[str, str]) -> Git:
    folder = path.resolve()
    return Git(folder, environ, str(folder))


def repository_root(path: Path, environ: Mapping[str, str]) -> Path:
    """The repository that holds `path`."""
    return Checkout.around(replace(local_git(path, environ), as_user=True)).root


def configured_email(path: Path, environ: Mapping[str, str]) -> str | None:
    git = replace(local_git(path, environ), as_user=True)
    return git.setting(f"safe.directory={git.folder}").text("config", "--get", "user.email", may_exit=1).strip() or None


def recent_authors(path: Path, environ: Mapping[str, str], *, limit: int = 50) -> list[Author]:
    """The people who wrote commits in the 90 days up to the newest one, the most recently active first."""
    checkout = Checkout.named(local_git(path, environ))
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
