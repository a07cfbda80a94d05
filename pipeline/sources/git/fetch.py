"""Keeps a mirror of a remote repository, or a local clone, up to date."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

from pipeline.evidence import stable_id
from pipeline.sources.base import SourceError
from pipeline.sources.git.forge import Address
from pipeline.sources.git.runner import Git
from pipeline.text import Text

_NO_ROOM = Text(
    "the mirror folder {folder} cannot be written ({reason}); check its permissions and the free space",
    "无法写入镜像目录 {folder}（{reason}），请检查权限和磁盘空间",
)
# The shell expands the variables itself, so that their values are in no command line.
_HELPER = """!f() { printf 'username=%s\\npassword=%s\\n' "$REPORT_GIT_USER" "$REPORT_GIT_PASSWORD"; }; f"""
_TOKEN_USERS = {"bitbucket.org": "x-token-auth", "github.com": "x-access-token"}
_FETCH = ("fetch", "--quiet", "--no-recurse-submodules")


def update_mirror(git: Git, address: Address, token: str | None) -> Git:
    """Bring the mirror under `git.folder` up to date, and return the means to read it."""
    folder = git.folder / f"{stable_id(address.url)}.git"
    mirror = replace(git, folder=folder).setting(f"safe.directory={folder}")
    online = _online(mirror, address, token).setting("gc.autoDetach=false", "maintenance.autoDetach=false")
    with _alone(git, folder):
        folder.mkdir(mode=0o700, exist_ok=True)
        # Nobody else writes here now, so any lock was left by a process that died.
        for lock in [*folder.glob("*.lock"), *folder.glob("refs/**/*.lock"), *folder.glob("objects/info/**/*.lock")]:
            lock.unlink()
        mirror.run("init", "--quiet", "--bare", "--template=")
        listed = online.text("ls-remote", "--symref", "--", address.url, "HEAD")
        # Branches and tags only: a forge's refs/pull/* hold what strangers proposed.
        refspecs = ("+refs/heads/*:refs/heads/*", "+refs/tags/*:refs/tags/*")
        online.run(*_FETCH, "--prune", "--no-write-fetch-head", "--write-commit-graph", "--", address.url, *refspecs)
        if head := re.match(r"ref: (refs/heads/\S+)", listed):
            mirror.run("symbolic-ref", "HEAD", head[1])
    return mirror


def update_clone(git: Git, remote: str, address: Address, token: str | None, *, bare: bool, mirrors: Path) -> None:
    """Fetch into someone's clone. Its files and, unless it is bare, its own branches stay as they are."""
    # A bare clone has no refspec, so a plain fetch would move nothing.
    has_refspec = git.text("config", "--get", f"remote.{remote}.fetch", may_exit=1)
    refspecs = [f"+refs/heads/*:refs/remotes/{remote}/*"] if bare and not has_refspec else []
    with _alone(git, mirrors / stable_id(str(git.folder))):
        _online(git, address, token).run(
            *_FETCH, "--no-auto-gc", "--no-write-commit-graph", "--prune", "--", remote, *refspecs
        )


def _online(git: Git, address: Address, token: str | None) -> Git:
    git = replace(git, as_user=True, place=address.url)
    if not (address.url.startswith("http") and (token or address.user or address.password)):
        return git
    secrets = {"REPORT_GIT_PASSWORD": token or address.password}
    secrets["REPORT_GIT_USER"] = address.user or _TOKEN_USERS.get(address.host, "oauth2")
    # The empty value turns off the user's own helpers, which would save the token.
    helpers = ["credential.helper="] if secrets["REPORT_GIT_PASSWORD"] else []
    return replace(git, secrets=secrets).setting(*helpers, f"credential.{address.site}.helper={_HELPER}")


@contextmanager
def _alone(git: Git, subject: Path) -> Iterator[None]:
    from filelock import FileLock, Timeout  # It imports asyncio, which a read without a fetch should not wait for.

    try:
        subject.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        with FileLock(subject.with_suffix(".lock"), timeout=git.seconds_left, mode=0o600):
            yield
    except Timeout:
        raise git.too_slow() from None
    except OSError as error:
        raise SourceError(_NO_ROOM.fill(folder=str(subject.parent), reason=error.strerror)) from None
