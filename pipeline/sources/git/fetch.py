"""Keeps a mirror of a remote repository, or a local clone, up to date."""

import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace
from pathlib import Path

from pipeline.clients.errors import SourceError
from pipeline.domain.evidence import stable_id
from pipeline.language.text import Text
from pipeline.sources.git.forge import Address
from pipeline.sources.git.refs import OWN_REFS
from pipeline.sources.git.runner import Git, GitFailed
from pipeline.sources.git.steps import FETCH, Steps, is_under_way, list_refs

_NOT_WRITABLE = Text(
    "the mirror folder {folder} cannot be written ({reason}); check its permissions and the free space",
    "无法写入镜像目录 {folder}（{reason}），请检查权限和磁盘空间",
)
# The shell expands the variables itself, so that their values are in no command line.
_HELPER = """!f() { printf 'username=%s\\npassword=%s\\n' "$REPORT_GIT_USER" "$REPORT_GIT_PASSWORD"; }; f"""
_TOKEN_USERS = {"bitbucket.org": "x-token-auth", "github.com": "x-access-token"}
_HALF_RECEIVED = "objects/pack/tmp_pack_*"
_LEFTOVERS = (
    *("*.lock", "refs/**/*.lock", "objects/info/**/*.lock", "shallow_*"),
    *("objects/pack/tmp_*", "objects/pack/.tmp-*", "objects/pack/*.keep"),
)


@dataclass(frozen=True)
class _Listing:
    """What a remote holds."""

    default: str | None
    refs: dict[str, str]
    """The hash of each branch and tag: the default branch first, and the tags last."""


def update_mirror(mirror: Git, address: Address, token: str | None) -> None:
    """Create the mirror if it is missing, and fetch every branch and tag into it.

    If this raises SourceError, the mirror keeps what has arrived, and the next call goes on from there.
    """
    folder = mirror.folder
    online = _with_network(mirror, address, token)
    with _lock(mirror, folder):
        folder.mkdir(mode=0o700, exist_ok=True)
        _remove_leftovers(folder)
        if not all((folder / part).exists() for part in ("HEAD", "objects", "refs")):
            mirror.run("init", "--quiet", "--bare", "--template=")
        listing = _list_remote(online, address.url)
        _follow_default(mirror, folder, "refs", "HEAD", listing)
        if listing.refs == list_refs(mirror) and not is_under_way(folder):
            return
        try:
            _fetch_into_mirror(mirror, online, address.url, listing)
            # All has arrived, so the read is whole even if there is no time left to tidy up.
            with suppress(SourceError):
                mirror.setting("gc.autoDetach=false").run("gc", "--auto", "--quiet")
                mirror.run("commit-graph", "write", "--reachable", "--split", "--no-progress")
        finally:
            _remove_leftovers(folder)


def _fetch_into_mirror(mirror: Git, online: Git, url: str, listing: _Listing) -> None:
    """Fetch all at once if that gets through in half of the time, and otherwise in steps."""
    if not is_under_way(mirror.folder):
        with suppress(SourceError):
            _fetch(replace(online, timeout=online.timeout - online.seconds_left / 2), url, "refs")
            # Git refuses the branches of a remote that is itself shallow, and does not call that a failure.
            if list_refs(mirror).keys() >= listing.refs.keys():
                return None
    try:
        return Steps(mirror, online, url, listing.refs).run()
    except GitFailed as error:
        if "support shallow" not in str(error):
            raise
    # A server of plain files cannot send a part of a history.
    _fetch(online, url, "refs")
    return Steps(mirror, online, url, listing.refs).run()


def _remove_leftovers(mirror: Path) -> None:
    """Delete what a Git process that died or was stopped left in a mirror, whose lock the caller holds.

    Its lock files would make every later fetch fail, and a half-received pack is of no use.
    """
    for pattern in _LEFTOVERS:
        for leftover in list(mirror.glob(pattern)):
            leftover.unlink()


def update_clone(clone: Git, store: Path, remote: str, address: Address, token: str | None, mirrors: Path) -> None:
    """Fetch into a user's clone, whose .git folder is `store`, under refs that only the bot uses.

    None of the user's refs may move: `git push --force-with-lease` is safe only if nobody else updates their remote
    branches. Nor is their clone fetched in steps, which would make it shallow.
    """
    online = _with_network(clone, address, token).setting(f"remote.{remote}.followRemoteHEAD=never")
    into = f"{OWN_REFS}/{remote}"
    with _lock(clone, mirrors / stable_id(str(clone.folder))):
        listing = _list_remote(online, remote)
        if listing.refs != list_refs(clone, into):
            before = set(store.glob(_HALF_RECEIVED))
            try:
                # An empty refmap keeps Git from also updating the remote branches that the clone's settings name.
                _fetch(online, remote, into, "--refmap=", "--no-tags", "--no-prune-tags")
            except SourceError:
                # If there are several, one belongs to a fetch that the user is running, and nothing says which.
                if len(left := set(store.glob(_HALF_RECEIVED)) - before) == 1:
                    left.pop().unlink(missing_ok=True)
                raise
        _follow_default(clone, store, into, f"{into}/HEAD", listing)


def _list_remote(online: Git, remote: str) -> _Listing:
    # Only branches and tags are fetched. A forge's refs/pull/* hold commits that anyone at all may have proposed.
    listed = online.text("ls-remote", "--symref", "--", remote, "HEAD", "refs/heads/*", "refs/tags/*")
    head = re.match(r"ref: refs/heads/(\S+)\tHEAD", listed)
    refs = {name: sha for sha, name in re.findall(r"^(\w+)\t(refs/(?:heads|tags)/[^^\n]+)$", listed, re.MULTILINE)}
    first = f"refs/heads/{head[1]}" if head else ""
    return _Listing(head[1] if head else None, dict(sorted(refs.items(), key=lambda ref: (ref[0] != first, ref[0]))))


def _follow_default(git: Git, store: Path, into: str, head: str, listing: _Listing) -> None:
    """Point the symbolic ref `head` at the remote's default branch under `into`, unless it points there already."""
    target, file = f"{into}/heads/{listing.default}", store / head
    if listing.default and not (file.is_file() and file.read_bytes() == f"ref: {target}\n".encode()):
        git.run("symbolic-ref", head, target)


def _fetch(online: Git, remote: str, into: str, *options: str) -> None:
    """Fetch every branch and tag under the prefix `into`."""
    refspecs = [f"+refs/{space}/*:{into}/{space}/*" for space in ("heads", "tags")]
    online.run(*FETCH, "--prune", *options, "--", remote, *refspecs)


def _with_network(git: Git, address: Address, token: str | None) -> Git:
    """Return `git` set up to reach the address, with the user's own settings and any credentials."""
    git = replace(git, as_user=True, place=address.url)
    if not (address.url.startswith("http") and (token or address.user or address.password)):
        return git
    secrets = {"REPORT_GIT_PASSWORD": token or address.password}
    secrets["REPORT_GIT_USER"] = address.user or _TOKEN_USERS.get(address.host, "oauth2")
    # The empty value turns off the user's own helpers, which would save the token.
    helpers = ["credential.helper="] if secrets["REPORT_GIT_PASSWORD"] else []
    return replace(git, secrets=secrets).setting(*helpers, f"credential.{address.site}.helper={_HELPER}")


@contextmanager
def _lock(git: Git, subject: Path) -> Iterator[None]:
    """Hold a file lock for `subject`, so that two processes never fetch into one repository at once."""
    from filelock import FileLock, Timeout  # It imports asyncio, which a read without a fetch should not wait for.

    try:
        subject.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        with FileLock(subject.with_suffix(".lock"), timeout=git.seconds_left, mode=0o600):
            yield
    except Timeout:
        raise git.timeout_error() from None
    except OSError as error:
        raise SourceError(_NOT_WRITABLE.fill(folder=str(subject.parent), reason=error.strerror)) from None
