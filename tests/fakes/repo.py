"""Real Git repositories with chosen authors and dates."""

import os
import subprocess
from collections.abc import Iterable, Mapping
from datetime import datetime
from itertools import count
from pathlib import Path

ANN = "Ann Li <ann@example.com>"
BO = "Bo Chen <bo@example.com>"
FORGE = "GitHub <noreply@github.com>"

Moment = datetime | str
Files = Mapping[str, str | None]
"""Contents by path. None deletes the file."""


def _stamp(at: Moment) -> str:
    moment = datetime.fromisoformat(at) if isinstance(at, str) else at
    assert moment.tzinfo, "a commit's time needs a zone"
    return f"{int(moment.timestamp())} {moment:%z}"


def _identity(role: str, who: str, at: Moment) -> dict[str, str]:
    name, _, address = who.removesuffix(">").partition(" <")
    return {f"GIT_{role}_NAME": name, f"GIT_{role}_EMAIL": address, f"GIT_{role}_DATE": f"@{_stamp(at)}"}


class Repo:
    """A working copy on the branch `main`. The machine's own Git settings do not reach it."""

    def __init__(self, path: Path, remote: str | None = "https://github.com/acme/payments.git") -> None:
        self.path = path
        self._numbers = count(1)
        path.mkdir(parents=True, exist_ok=True)
        self.git("init", "--quiet", "--initial-branch=main", "--template=")
        if remote:
            self.git("remote", "add", "origin", remote)
            # The address only shapes links: a fetch from it reads this folder.
            with (path / ".git/config").open("a") as config:
                config.write(f'[url "."]\n\tinsteadOf = "{remote}"\n')

    def git(
        self,
        *args: str,
        by: str = ANN,
        at: Moment = "2026-04-08T12:00:00+00:00",
        env: Mapping[str, str] | None = None,
        stdin: bytes = b"",
    ) -> str:
        """Run any command as `by` at the time `at`."""
        environ = {
            "PATH": os.environ["PATH"],
            "GIT_CONFIG_GLOBAL": os.devnull,
            "GIT_CONFIG_NOSYSTEM": "1",
            "GIT_EDITOR": "true",
            **_identity("AUTHOR", by, at),
            **_identity("COMMITTER", by, at),
            **(env or {}),
        }
        command = ["git", "-c", "maintenance.auto=false", "-c", "core.fsync=none", *args]
        done = subprocess.run(command, cwd=self.path, env=environ, input=stdin, capture_output=True, check=False)
        assert done.returncode == 0, (done.stderr + done.stdout).decode(errors="replace")
        return done.stdout.decode(errors="replace").strip()

    @property
    def head(self) -> str:
        return self.git("rev-parse", "HEAD")

    def commit(
        self,
        subject: str,
        *,
        author: str = ANN,
        at: Moment,
        files: Files | None = None,
        body: str = "",
        committer: str | None = None,
        committed: Moment | None = None,
    ) -> str:
        """Commit `files`, or else one new source file, and return the hash."""
        for name, content in (self._new_file(subject) if files is None else files).items():
            file = self.path / name
            if content is None:
                file.unlink()
            else:
                file.parent.mkdir(parents=True, exist_ok=True)
                file.write_text(content, encoding="utf-8")
        self.git("add", "--all")
        self.git(
            *("commit", "--quiet", "--allow-empty", "--allow-empty-message", "--cleanup=verbatim", "--file=-"),
            by=committer or author,
            at=committed or at,
            env=_identity("AUTHOR", author, at),
            stdin=f"{subject}\n\n{body}".strip().encode() + b"\n",
        )
        return self.head

    def commit_many(self, subjects: Iterable[str], *, author: str = ANN, at: Moment) -> None:
        """One commit for each subject on the current branch, in a fraction of the time that `commit` takes."""
        branch = self.git("symbolic-ref", "HEAD")
        parent = f"from {branch}^0\n" if self.git("for-each-ref", branch) else ""
        stream = []
        for subject in subjects:
            [(name, content)] = self._new_file(subject).items()
            stream.append(
                f"commit {branch}\nauthor {author} {_stamp(at)}\ncommitter {author} {_stamp(at)}\n"
                f"data {len(subject.encode())}\n{subject}\n{parent}"
                f"M 644 inline {name}\ndata {len(content.encode())}\n{content}\n"
            )
            parent = ""
        self.git("fast-import", "--quiet", stdin="".join(stream).encode())
        self.git("reset", "--quiet", "--hard")

    def branch(self, name: str, start: str = "HEAD") -> None:
        self.git("switch", "--quiet", "--no-track", "--create", name, start)

    def switch(self, name: str) -> None:
        self.git("switch", "--quiet", name)

    def merge(self, branch: str, message: str | None = None, *, by: str = ANN, at: Moment) -> str:
        """Merge into the current branch with a merge commit."""
        self.git("merge", "--quiet", "--no-ff", *(["-m", message] if message else []), branch, by=by, at=at)
        return self.head

    def squash(self, branch: str, subject: str, *, author: str = ANN, at: Moment, body: str = "") -> str:
        """Land a branch as one new commit, as a forge's squash button does. The branch stays."""
        self.git("merge", "--quiet", "--squash", branch)
        return self.commit(subject, author=author, at=at, files={}, body=body, committer=FORGE)

    def tag(self, name: str, *, by: str = ANN, at: Moment, message: str | None = None) -> None:
        """An annotated tag on the current commit."""
        self.git("tag", "--annotate", "-m", message or name, name, by=by, at=at)

    def _new_file(self, subject: str) -> dict[str, str]:
        number = next(self._numbers)
        return {f"src/part_{number}.py": f"# {subject}\nPART = {number}\n"}
