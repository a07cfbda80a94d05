"""A repository's branches and tags, and which of them mean that work is finished."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from fnmatch import fnmatchcase

from pipeline.clients.errors import SourceError
from pipeline.domain.config import suggestion
from pipeline.domain.evidence import SourceState
from pipeline.language.text import Text
from pipeline.sources.git.forge import Address
from pipeline.sources.git.history import Identity, seconds
from pipeline.sources.git.runner import Git

RELEASE_BRANCHES = (
    *("release/*", "releases/*", "release-[0-9]*", "release-v[0-9]*", "release"),
    *("stable", "stable/*", "stable-[0-9]*", "[0-9]*-stable", "maint", "maint/*", "production"),
    *("[0-9]*.x", "v[0-9]*.x", "[0-9].[0-9]", "[0-9].[0-9][0-9]", "v[0-9].[0-9]", "v[0-9].[0-9][0-9]"),
)
OWN_REFS = "refs/weekly-report"
"""Where the bot fetches to in someone's clone: OWN_REFS/REMOTE/heads/*, /tags/* and /HEAD."""
_USUAL_DEFAULTS = ("main", "master", "trunk", "develop")
_SHARED_BRANCH = re.compile(
    r"(main|master|develop)([-_/](jdk|java|v)?[\d.]+\w*)?|dev|devel|development|trunk|next|staging|stage|test|testing"
    r"|qa|uat|pre|preprod|prod|integration|beta|canary|nightly|gh-pages",
    re.IGNORECASE,
)
_PROPOSAL = re.compile(r"(pr|pull|merge-requests)/\d+(/head|/merge)?")
_SCRATCH_TAG = re.compile(r"(backup|bak|archived?|wip|te?mp|old|before|stash)(\b|_)", re.IGNORECASE)
_FIELDS = ("refname", "symref", "HEAD", "objecttype", "objectname", "*objecttype", "*objectname")
_TAGGER = ("creatordate:unix", "taggername", "taggeremail:trim")
_NO_SUCH_BRANCH = Text(
    "{place} has no branch “{name}”; correct the source's “default_branch”. {hint}",
    "{place} 没有“{name}”分支，请修改该数据源的“default_branch”",
)


@dataclass(frozen=True)
class Tag:
    """A tag that points to a commit. A lightweight one has no tagger."""

    name: str
    sha: str
    time: int
    tagger: Identity | None


@dataclass(frozen=True)
class ReflogEntry:
    """An entry of a reflog."""

    old: str
    new: str
    time: int
    action: str


@dataclass(frozen=True)
class Refs:
    """The branches and tags of a repository."""

    default: str
    lines: Mapping[str, Sequence[str]]
    """The tips of the branches that work lands on, the default branch first."""
    branches: Mapping[str, Sequence[str]]
    """The tips of all other branches. A local branch and its remote one share a name; a detached HEAD has none."""
    tags: Sequence[Tag]
    tracks_remote: bool
    own_branches: Mapping[str, Sequence[str]]
    """The part of `branches` that is the project's own: no colleague's fork, and no detached HEAD."""
    finds_long_lived: bool
    """Whether work also lands on long-lived branches that are not in `lines`."""

    @property
    def tips(self) -> list[str]:
        named = [sha for group in (self.lines, self.branches) for shas in group.values() for sha in shas]
        return list(dict.fromkeys(named + [tag.sha for tag in self.tags]))

    def with_mailmap(self, git: Git) -> Git:
        """Return `git` set to use the default branch's .mailmap, whichever branch is checked out."""
        tips = self.lines.get(self.default)
        return git.setting(f"mailmap.blob={tips[0]}:.mailmap") if tips else git


def has_shared_name(branch: str) -> bool:
    """Return whether the name is one that teams conventionally give to a branch that they share, such as develop."""
    return bool(_SHARED_BRANCH.fullmatch(branch))


def read_remotes(git: Git) -> dict[str, Address]:
    """Return the project's own remotes, the primary one first. Any others are taken to be colleagues' forks."""
    listed = git.text("config", "--null", "--get-regexp", r"^remote\..*\.url$", may_exit=1)
    urls: dict[str, str] = {}
    for entry in filter(None, listed.split("\0")):
        key, _, url = entry.partition("\n")
        urls.setdefault(key.removeprefix("remote.").removesuffix(".url"), url)
    own = [name for name in ("upstream", "origin") if name in urls] or list(urls)[:1]
    return {name: Address.parse(urls[name]) for name in own}


def read_refs(
    git: Git,
    *,
    bare: bool,
    remotes: Sequence[str] = ("upstream", "origin"),
    default: str | None = None,
    releases: Sequence[str] | None = None,
    fetched: Mapping[str, bool] = {},
) -> Refs:
    """Return the branches and tags, and choose the default branch unless `default` names it.

    `releases` has the patterns that the settings give, if any, for the other branches on which work lands.
    `fetched` names the remotes that the bot fetches, each with whether that has just succeeded.
    """
    own: dict[str, list[str]] = defaultdict(list)
    branches: dict[str, list[str]] = defaultdict(list)
    tags, heads, current, tracks_remote = {}, {}, "", False
    for ref, target, star, kind, sha, inner_kind, inner_sha, time, tagger, email in _list_refs(git, fetched):
        _, space, name = ref.split("/", 2)
        if space == "tags":
            if "commit" in (kind, inner_kind) and not _SCRATCH_TAG.match(name):
                tags[name] = Tag(name, inner_sha or sha, seconds(time), Identity(tagger, email) if email else None)
        elif space == "heads":
            own[name].append(sha)
            current = name if star == "*" else current
        else:
            remote, _, name = name.partition("/")
            tracks_remote = True
            if name == "HEAD":
                heads[remote] = target.removeprefix(f"refs/remotes/{remote}/")
            elif not _PROPOSAL.fullmatch(name):
                # The remote's tip goes first: it is the one that everybody sees.
                (own if remote in remotes else branches)[name].insert(0, sha)

    if default and own and default not in own:
        cause = _NO_SUCH_BRANCH.fill(place=git.place, name=default, hint=suggestion(default, sorted(own)[:20]))
        raise SourceError(cause, SourceState.NOT_FOUND)
    guesses = [default, *map(heads.get, remotes), current if bare else None, *_USUAL_DEFAULTS, current, *own]
    chosen = next((name for name in guesses if name and name in own), "")
    patterns = RELEASE_BRANCHES if releases is None else releases
    names = [name for name in own if name == chosen or any(fnmatchcase(name, pattern) for pattern in patterns)]
    lines = {name: own.pop(name) for name in sorted(names, key=lambda name: name != chosen)}
    for name, shas in own.items():
        branches[name] += shas
    if not bare:
        branches[""] = re.findall(r"^HEAD (\w+)\ndetached", git.text("worktree", "list", "--porcelain"), re.MULTILINE)
    return Refs(chosen, lines, dict(branches), list(tags.values()), tracks_remote, dict(own), releases is None)


def _list_refs(git: Git, fetched: Mapping[str, bool]) -> Iterator[list[str]]:
    """Yield the fields of each ref. The bot's own refs come last, renamed as remote branches and tags."""
    layout = "%00".join(f"%({name})" for name in _FIELDS + _TAGGER)
    spaces = ("refs/heads", "refs/remotes", "refs/tags", *(f"{OWN_REFS}/{remote}" for remote in fetched))
    # After a failed fetch either copy of a remote branch may be the newer one, so both are read.
    outdated = tuple(f"refs/remotes/{remote}/" for remote, succeeded in fetched.items() if succeeded)
    for line in git.lines("for-each-ref", f"--format={layout}", *spaces):
        ref, target, *rest = line.split("\0")
        if not ref.startswith(outdated):
            yield [_usual_name(ref, fetched), _usual_name(target, fetched), *rest]


def _usual_name(ref: str, remotes: Iterable[str]) -> str:
    """Return the name that one of the bot's own refs would have after an ordinary fetch."""
    for remote in remotes:
        name = ref.removeprefix(f"{OWN_REFS}/{remote}/")
        if name.startswith("tags/"):
            return f"refs/{name}"
        if name != ref:
            return f"refs/remotes/{remote}/{name.removeprefix('heads/')}"
    return ref
