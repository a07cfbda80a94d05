"""Keeps a mirror of a remote repository, or a local clone, up to date."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

from pipeline.clients.errors import SourceError
from pipeline.domain.evidence import stable_id
from pipeline.language.text import Text
from pipeline.sources.git.forge import Address
from pipeline.sources.git.refs import OWN_REFS
from pipeline.sources.git.runner import Git

_NOT_WRITABLE = Text(
    "the mirror folder {folder} cannot be written ({reason}); check its permissions and the free space",
    "无法写入镜像目录 {folder}（{reason}），请检查权限和磁盘空间",
)
# The shell expands the variables itself, so that their values are in no command line.
_HELPER = """!f() { printf 'username=%s\\npassword=%s\\n' "$REPORT_GIT_USER" "$REPORT_GIT_PASSWORD"; }; f"""
_TOKEN_USERS = {"bitbucket.org": "x-token-auth", "github.com": "x-access-token"}
_FETCH = ("fetch", "--quiet", "--no-recurse-submodules", "--prune", "--no-write-fetch-head")


def update_mirror(mirror: Git, address: Address, token: str | None) -> None:
    """Create the mirror if it is missing, and fetch every branch and tag into it."""
    folder = mirror.folder
    online = _with_network(mirror, address, token).setting("gc.autoDetach=false", "maintenance.autoDetach=false")
    with _lock(mirror, folder):
        folder.mkdir(mode=0o700, exist_ok=True)
        # We hold the lock, so these files were left by a Git process that died or was stopped. Its lock files would
        # make every later fetch fail.
        for pattern in ("*.lock", "refs/**/*.lock", "objects/info/**/*.lock", "objects/pack/tmp_*"):
            for leftover in list(folder.glob(pattern)):
                leftover.unlink()
        mirror.run("init", "--quiet", "--bare", "--template=")
        if default := _fetch(online, address.url, "refs", "--write-commit-graph"):
            mirror.run("symbolic-ref", "HEAD", f"refs/heads/{default}")


def update_clone(git: Git, remote: str, address: Address, token: str | None, mirrors: Path) -> None:
    """Fetch into a user's clone, under refs that only the bot uses.

    None of the user's refs may move: `git push --force-with-lease` is safe only if nobody else updates their remote
    branches.
    """
    online = _with_network(git, address, token).setting(f"remote.{remote}.followRemoteHEAD=never")
    # An empty refmap keeps Git from also updating the remote branches that the clone's settings name.
    options = ("--refmap=", "--no-tags", "--no-prune-tags", "--no-auto-gc", "--no-write-commit-graph")
    into = f"{OWN_REFS}/{remote}"
    with _lock(git, mirrors / stable_id(str(git.folder))):
        if default := _fetch(online, remote, into, *options):
            git.run("symbolic-ref", f"{into}/HEAD", f"{into}/heads/{default}")


def _fetch(online: Git, remote: str, into: str, *options: str) -> str | None:
    """Fetch under the prefix `into`, and return the name of the remote's default branch."""
    listed = online.text("ls-remote", "--symref", "--", remote, "HEAD")
    # Only branches and tags are fetched. A forge's refs/pull/* hold commits that anyone at all may have proposed.
    refspecs = [f"+refs/{space}/*:{into}/{space}/*" for space in ("heads", "tags")]
    online.run(*_FETCH, *options, "--", remote, *refspecs)
    head = re.match(r"ref: refs/heads/(\S+)", listed)
    return head[1] if head else None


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
