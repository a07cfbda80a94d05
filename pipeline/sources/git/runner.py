"""Runs git under a deadline, without prompts, and says in plain words why it failed."""

import os
import re
import signal
import subprocess
import time
from collections.abc import Iterable, Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass, field, replace
from pathlib import Path
from tempfile import TemporaryFile
from typing import IO

from pipeline.clients.errors import SourceError
from pipeline.domain.evidence import SourceState
from pipeline.language.text import Text

_NO_GIT = Text(
    "git is not installed or not on the PATH; install Git 2.33 or later",
    "未安装 git 或它不在 PATH 中，请安装 Git 2.33 或更高版本",
)
_NO_ROOM = Text(
    "no temporary file could be written; free some disk space on the bot's machine, or set TMPDIR",
    "无法写入临时文件，请清理机器人所在机器的磁盘，或设置 TMPDIR",
)
_TOO_SLOW = Text(
    "reading {place} took more than {seconds:g} s; try again, or raise the source's “timeout”",
    "读取 {place} 超过了 {seconds:g} 秒，请重试，或调大该数据源的“timeout”",
)
_FAILED = Text(
    "git could not read {place} ({words}); fix that and try again", "git 无法读取 {place}（{words}），请处理后重试"
)
NO_REPOSITORY = Text(
    "there is no Git repository at {place}; check the path or address, and that the bot may read it",
    "{place} 不是 Git 仓库或不存在，请检查路径或地址，并确认机器人有读取权限",
)
_CAUSES = {
    r"dubious ownership": Text(
        "{place} belongs to another user; if you trust it, name it as a source's “path”",
        "{place} 属于其他用户；如果信任它，请把它写为数据源的“path”",
    ),
    r"Host key verification failed": Text(
        "the SSH host key of {place} is unknown or has changed; check it and add it to the bot's known_hosts",
        "{place} 的 SSH 主机密钥未知或已变更，请核对后加入机器人的 known_hosts",
    ),
    r"Permission denied \(": Text(
        "{place} refused the bot's SSH key; add the key there as a deploy key",
        "{place} 拒绝了机器人的 SSH 密钥，请将其添加为部署密钥",
    ),
    r"Authentication failed|could not read (Username|Password)|error: 40[13]|Access denied": Text(
        "{place} refused access; set “token_env” to a variable that holds a valid token with read access",
        "{place} 拒绝访问，请将“token_env”设为存有有效只读令牌的环境变量",
    ),
    r"transport '\w+' not allowed": Text(
        "the protocol of {place} is not allowed here; check the address and GIT_ALLOW_PROTOCOL",
        "不允许使用 {place} 的协议，请检查地址和 GIT_ALLOW_PROTOCOL",
    ),
    r"not a git repository|does not appear to be a git|[Rr]epository.* not (found|exist)|error: 404": NO_REPOSITORY,
    r"Could not resolve|Failed to connect|Couldn't connect|Connection (refused|reset|timed out)|error: (5..|429)": Text(
        "{place} could not be reached; check the address and the network, then try again",
        "无法连接 {place}，请检查地址和网络后重试",
    ),
}

# The GIT_ variables that say how to reach a server or where the user's settings are. The rest could redirect a read.
_HARMLESS = ("GIT_SSH", "GIT_SSL_", "GIT_PROXY_", "GIT_EXEC_PATH")
_USER_SETTINGS = ("GIT_CONFIG_GLOBAL", "GIT_CONFIG_SYSTEM", "GIT_CONFIG_NOSYSTEM")
_PROTOCOLS = ("file", "git", "http", "https", "ssh")
_ALWAYS = {
    "LC_ALL": "C",
    "GIT_TERMINAL_PROMPT": "0",
    "GIT_ASKPASS": "",
    "SSH_ASKPASS_REQUIRE": "never",
    "GCM_INTERACTIVE": "never",
    "GIT_OPTIONAL_LOCKS": "0",
    "GIT_NO_REPLACE_OBJECTS": "1",
    "GIT_FLUSH": "0",
}
_WITHOUT_USER_SETTINGS = {
    "GIT_CONFIG_GLOBAL": os.devnull,
    "GIT_CONFIG_NOSYSTEM": "1",
    # A partial clone would otherwise download what it lacks, object by object.
    "GIT_NO_LAZY_FETCH": "1",
    "GIT_ALLOW_PROTOCOL": "",
}
_SETTINGS = (
    "core.fsmonitor=false",
    f"core.hooksPath={os.devnull}",
    "core.deltaBaseCacheLimit=16m",
    "core.packedGitWindowSize=8m",
    "core.packedGitLimit=64m",
    "i18n.logOutputEncoding=UTF-8",
)
_USERINFO = re.compile(r"(?<=://)[^/\s]*@")
_UNPRINTABLE = re.compile(r"\x1b\[[0-9;]*[A-Za-z]|[\x00-\x08\x0e-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ufeff]")


def decode(output: bytes) -> str:
    return output.decode("utf-8", "replace")


def safe_line(text: str) -> str:
    """Return the text as one line, without control characters or the credentials in any URL."""
    return " ".join(_USERINFO.sub("", _UNPRINTABLE.sub("", text)).split())


class GitFailed(SourceError):
    """Git ran in time and gave an error."""


class TimedOut(SourceError):
    """The time ran out."""


@dataclass(frozen=True)
class Git:
    """Runs git commands in one folder. `timeout` is for all of them together."""

    folder: Path
    environ: Mapping[str, str] = field(repr=False)
    place: str
    """What error messages call the repository."""
    timeout: float = 60
    began: float = field(default_factory=time.monotonic)
    settings: tuple[str, ...] = ()
    as_user: bool = False
    """Whether the user's own settings apply: they hold proxies and credentials, but must not shape a report."""
    secrets: Mapping[str, str] = field(default_factory=dict, repr=False)
    """More variables for git, whose values are kept out of errors."""

    @property
    def seconds_left(self) -> float:
        return max(0.0, self.began + self.timeout - time.monotonic())

    def setting(self, *settings: str) -> "Git":
        """Return a copy that also passes these "key=value" settings to git."""
        return replace(self, settings=self.settings + settings)

    def timeout_error(self) -> SourceError:
        return TimedOut(_TOO_SLOW.fill(place=self.place, seconds=self.timeout))

    def run(self, *args: str, stdin: Iterable[str] = (), may_exit: int = 0) -> bytes:
        with self.output(*args, stdin=stdin, may_exit=may_exit) as output:
            return output.read()

    def text(self, *args: str, stdin: Iterable[str] = (), may_exit: int = 0) -> str:
        return decode(self.run(*args, stdin=stdin, may_exit=may_exit)).removesuffix("\n")

    def lines(self, *args: str, stdin: Iterable[str] = ()) -> Iterator[str]:
        with self.output(*args, stdin=stdin) as output:
            for line in output:
                yield decode(line[:-1])

    @contextmanager
    def output(self, *args: str, stdin: Iterable[str] = (), may_exit: int = 0) -> Iterator[IO[bytes]]:
        """Run git, and yield its output as a temporary file, since it may be too large for memory.

        Raise GitFailed unless it exits with 0 or `may_exit`, and SourceError if the time runs out.
        """
        if not self.seconds_left:
            raise self.timeout_error()
        with _temporary_file(stdin) as given, _temporary_file() as output:
            with self._start(args, given, output) as process:
                try:
                    _, errors = process.communicate(timeout=self.seconds_left)
                except subprocess.TimeoutExpired:
                    raise self.timeout_error() from None
                finally:
                    _stop(process)
            if process.returncode not in (0, may_exit):
                raise self._explain(decode(errors))
            output.seek(0)
            yield output

    def _start(self, args: tuple[str, ...], given: IO[bytes], output: IO[bytes]) -> "subprocess.Popen[bytes]":
        kept = _HARMLESS + _USER_SETTINGS
        environ = {key: value for key, value in self.environ.items() if key[:4] != "GIT_" or key.startswith(kept)}
        inherited = self.environ.get("GIT_ALLOW_PROTOCOL")
        protocols = [each for each in _PROTOCOLS if inherited is None or each in inherited.split(":")]
        environ |= _ALWAYS | ({"GIT_ALLOW_PROTOCOL": ":".join(protocols)} if self.as_user else _WITHOUT_USER_SETTINGS)
        options = [word for setting in _SETTINGS + self.settings for word in ("-c", setting)]
        try:
            # A session of its own has no terminal for ssh to prompt on, and can be stopped with all its helpers.
            return subprocess.Popen(
                ["git", "-C", str(self.folder), *options, *args],
                env={**environ, **self.secrets},
                stdin=given,
                stdout=output,
                stderr=subprocess.PIPE,
                start_new_session=True,
            )
        except OSError:
            raise SourceError(_NO_GIT) from None

    def _explain(self, errors: str) -> GitFailed:
        """Return an error that says in plain words what git's stderr means, with secrets removed."""
        for pattern, cause in _CAUSES.items():
            if re.search(pattern, errors):
                state = SourceState.NOT_FOUND if cause is NO_REPOSITORY else SourceState.UNAVAILABLE
                return GitFailed(cause.fill(place=self.place), state)
        for secret in filter(None, self.secrets.values()):
            errors = errors.replace(secret, "…")
        said = re.search(r"^(?:fatal|error): (.+)", errors, re.MULTILINE)
        return GitFailed(_FAILED.fill(place=self.place, words=safe_line(said[1] if said else errors)[:200]))


def _temporary_file(lines: Iterable[str] = ()) -> IO[bytes]:
    """Return an open file that holds the lines. Raise SourceError if there is no room for it."""
    try:
        with ExitStack() as on_failure:
            file = on_failure.enter_context(TemporaryFile())
            file.write("".join(f"{line}\n" for line in lines).encode())
            file.seek(0)
            on_failure.pop_all()
    except OSError:
        raise SourceError(_NO_ROOM) from None
    return file


def _stop(process: "subprocess.Popen[bytes]") -> None:
    """End git and its helpers if it is still running. SIGTERM comes first, so that git removes its lock files."""
    if process.poll() is None:
        with suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGTERM)
            with suppress(subprocess.TimeoutExpired):
                process.wait(1)
            os.killpg(process.pid, signal.SIGKILL)
