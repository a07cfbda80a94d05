"""A real Gitea on loopback, and the steps that people take in it. The program `gitea` must be on PATH.

with running_gitea() as gitea:
    ann = gitea.user("ann")
    ann.create_repository("acme/payments")
    number = ann.open_pull("acme/payments", "Add refunds")
"""

import os
import pwd
import secrets
import shutil
import socket
import subprocess
from base64 import b64encode
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory
from time import monotonic, sleep

import httpx

READ_ONLY = ("read:repository", "read:issue", "read:organization")
"""The rights that the bot's token needs."""

_SETTINGS = """
RUN_USER = {user}
[server]
HTTP_ADDR = 127.0.0.1
HTTP_PORT = {port}
ROOT_URL = http://127.0.0.1:{port}/
DISABLE_SSH = true
OFFLINE_MODE = true
[database]
DB_TYPE = sqlite3
SQLITE_JOURNAL_MODE = WAL
SQLITE_TIMEOUT = 20000
[security]
INSTALL_LOCK = true
PASSWORD_HASH_ALGO = pbkdf2_v1
[time]
DEFAULT_UI_LOCATION = Asia/Shanghai
[api]
MAX_RESPONSE_ITEMS = 3
[migrations]
ALLOW_LOCALNETWORKS = true
[cron.update_checker]
ENABLED = false
[picture]
DISABLE_GRAVATAR = true
"""
"""Its zone is not UTC and its pages are tiny, so that every test meets both."""


def until(is_ready: Callable[[], object], what: str) -> None:
    deadline = monotonic() + 60
    while not is_ready():
        assert monotonic() < deadline, f"Gitea did not {what} within a minute"
        sleep(0.1)


class User:
    def __init__(self, gitea: "Gitea", login: str) -> None:
        self.login, self._gitea = login, gitea
        self._numbers = count(1)
        self._token = self.token("all")

    def token(self, *scopes: str) -> str:
        request = {"name": secrets.token_hex(4), "scopes": scopes}
        reply = self._gitea.client.post(
            f"users/{self.login}/tokens", json=request, auth=(self.login, self._gitea.password)
        )
        return reply.raise_for_status().json()["sha1"]

    def attempt(self, method: str, path: str, **body) -> httpx.Response:
        headers = {"Authorization": f"token {self._token}"}
        return self._gitea.client.request(method, path, json=body or None, headers=headers)

    def call(self, method: str, path: str, **body):
        reply = self.attempt(method, path, **body)
        assert reply.is_success, f"{method} {path}: {reply.status_code} {reply.text}"
        return reply.json() if reply.content else None

    def create_repository(self, path: str, *collaborators: "User", empty: bool = False) -> None:
        """A private one, in an organisation that is created if need be."""
        organisation, name = path.split("/")
        if self.attempt("GET", f"orgs/{organisation}").status_code == 404:
            self.call("POST", "orgs", username=organisation)
        self.call(
            "POST", f"orgs/{organisation}/repos", name=name, private=True, auto_init=not empty, default_branch="main"
        )
        for user in collaborators:
            self.call("PUT", f"repos/{path}/collaborators/{user.login}", permission="write")

    def open_pull(self, repository: str, title: str, *, file: str = "", **fields) -> int:
        """With one commit, whose subject is the title."""
        branch = f"{self.login}-{next(self._numbers)}"
        change = {"content": b64encode(title.encode()).decode(), "message": title, "new_branch": branch}
        self.call("POST", f"repos/{repository}/contents/{file or f'src/{branch}.py'}", branch="main", **change)
        return self.call("POST", f"repos/{repository}/pulls", head=branch, base="main", title=title, **fields)["number"]

    def review(self, repository: str, number: int, event: str = "APPROVED") -> None:
        self.call("POST", f"repos/{repository}/pulls/{number}/reviews", event=event, body="Read it all.")

    def merge(self, repository: str, number: int, style: str = "squash") -> None:
        # Gitea refuses until it has checked for conflicts, which it does in the background.
        path = f"repos/{repository}/pulls/{number}/merge"
        until(lambda: self.attempt("POST", path, Do=style, delete_branch_after_merge=True).is_success, "merge")

    def open_issue(self, repository: str, title: str, **fields) -> int:
        return self.call("POST", f"repos/{repository}/issues", title=title, **fields)["number"]


class Gitea:
    def __init__(self, url: str, password: str, client: httpx.Client) -> None:
        self.url, self.password, self.client = url, password, client

    def user(self, login: str, name: str = "") -> User:
        """A new user, whose address is LOGIN@example.com."""
        fields = {"username": login, "full_name": name, "email": f"{login}@example.com", "password": self.password}
        reply = self.client.post(
            "admin/users", json={**fields, "must_change_password": False}, auth=("keeper", self.password)
        )
        reply.raise_for_status()
        return User(self, login)

    def is_up(self) -> bool:
        with suppress(httpx.TransportError):
            return self.client.get("version").is_success
        return False


@contextmanager
def running_gitea() -> Iterator[Gitea]:
    program = shutil.which("gitea")
    assert program, "This test needs the program `gitea` on PATH. docs/sources/forges.md says how to install it."
    # Gitea refuses to run as root, and pytest's own folders are closed to other users.
    user = pwd.getpwuid(os.getuid()) if os.getuid() else pwd.getpwnam("nobody")
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]
    url, password = f"http://127.0.0.1:{port}", secrets.token_hex(16)
    with TemporaryDirectory() as name, httpx.Client(base_url=f"{url}/api/v1", timeout=60, trust_env=False) as client:
        folder = Path(name)
        os.chown(folder, user.pw_uid, -1)
        settings, log = folder / "app.ini", folder / "output.log"
        settings.write_text(_SETTINGS.format(user=user.pw_name, port=port))
        os.chown(settings, user.pw_uid, -1)
        command = [program, "--work-path", name, "--config", str(settings)]
        with log.open("w") as output:
            options = {
                "cwd": folder,
                "env": {"HOME": name, "USER": user.pw_name, "PATH": os.environ["PATH"]},
                "stdout": output,
                "stderr": output,
                **({} if os.getuid() else {"user": user.pw_uid, "group": user.pw_gid, "extra_groups": []}),
            }
            keeper = ["--admin", "--username=keeper", "--email=keeper@example.com", f"--password={password}"]
            for step in (["migrate"], ["admin", "user", "create", *keeper, "--must-change-password=false"]):
                assert subprocess.run([*command, *step], **options, check=False).returncode == 0, log.read_text()
            server = subprocess.Popen([*command, "web"], **options)
        try:
            gitea = Gitea(url, password, client)
            until(lambda: server.poll() is not None or gitea.is_up(), "start")
            assert server.poll() is None, log.read_text()
            yield gitea
        finally:
            server.kill()
            server.wait()
