"""A remote's address, and the web links that follow from it."""

import re
from dataclasses import dataclass, field
from typing import Literal
from urllib.parse import quote, unquote

ForgeName = Literal["github", "gitlab", "gitea", "bitbucket", "bitbucket-server", "gitee", "azure"]


@dataclass(frozen=True)
class _Layout:
    """The paths of a forge's web pages, and the sign that it writes before a pull request's number."""

    commit: str
    pull: str
    tag: str
    sigil: str


_LAYOUTS: dict[ForgeName, _Layout] = {
    "github": _Layout("commit/{}", "pull/{}", "releases/tag/{}", "#"),
    "gitlab": _Layout("-/commit/{}", "-/merge_requests/{}", "-/tags/{}", "!"),
    "gitea": _Layout("commit/{}", "pulls/{}", "releases/tag/{}", "#"),
    "bitbucket": _Layout("commits/{}", "pull-requests/{}", "src/{}", "#"),
    "bitbucket-server": _Layout("commits/{}", "pull-requests/{}", "browse?at=refs/tags/{}", "#"),
    "gitee": _Layout("commit/{}", "pulls/{}", "tree/{}", "!"),
    "azure": _Layout("commit/{}", "pullrequest/{}", "?version=GT{}", "#"),
}
_HOST_WORDS: dict[str, ForgeName] = {
    "github": "github",
    "gitlab": "gitlab",
    "jihulab": "gitlab",
    "gitea": "gitea",
    "forgejo": "gitea",
    "codeberg": "gitea",
    "bitbucket.org": "bitbucket",
    "bitbucket": "bitbucket-server",
    "gitee": "gitee",
    "dev.azure.com": "azure",
    "visualstudio.com": "azure",
}
# Hosts that serve only SSH, and aliases such as "github.com-work" from ~/.ssh/config.
_PUBLIC_HOST = re.compile(r"(?:ssh\.|altssh\.)?(github\.com|gitlab\.com|bitbucket\.org|gitee\.com)(?:[-_][\w-]+)?")
_AZURE_SSH_HOSTS = ("ssh.dev.azure.com", "vs-ssh.visualstudio.com")
_URL = re.compile(
    r"(?P<scheme>https?|ssh|git|git\+ssh)://(?:(?P<user>.*)@)?(?P<host>[\w.-]+|\[[\da-f:]+\])(?P<port>:\d+)?"
    r"(?P<path>/[^?#]*)?(?:[?#].*)?",
    re.IGNORECASE | re.DOTALL,
)
_SCP = re.compile(r"(?:(?P<user>[^/:]*)(?::[^/]*)?@)?(?P<host>[\w.-]{2,}):(?P<path>(?!//|:)[^@]*)")


@dataclass(frozen=True)
class Address:
    """The address of a repository. Only `user` and `password` can hold a secret."""

    url: str
    host: str = ""
    path: str = ""
    site: str = ""
    """The web server, with its scheme and port."""
    user: str = field(default="", repr=False)
    password: str = field(default="", repr=False)

    @classmethod
    def parse(cls, given: str) -> "Address":
        """Return the address in a URL, in Git's user@host:path form, or in a local path."""
        if match := _URL.fullmatch(given):
            scheme, host, path = match["scheme"].lower(), match["host"].lower(), match["path"] or ""
            user, _, password = (match["user"] or "").partition(":")
            server = host + (match["port"] or "")
            if scheme.startswith("http"):
                site = f"{scheme}://{server}"
                return cls(site + path, host, _repository_path(path), site, unquote(user), unquote(password))
            return cls._over_ssh(f"{scheme}://{user and user + '@'}{server}{path}", host, path)
        if match := _SCP.fullmatch(given):
            user = f"{match['user']}@" if match["user"] else ""
            return cls._over_ssh(f"{user}{match['host']}:{match['path']}", match["host"].lower(), match["path"])
        return cls(re.sub(r"(?s)(?<=://).*@", "", given) if not given.startswith("file:") else given)

    @property
    def repository(self) -> str:
        """Return the repository's name without its owner. It is empty for a folder on this machine."""
        return unquote(self.path.rpartition("/")[2])

    @classmethod
    def _over_ssh(cls, url: str, host: str, path: str) -> "Address":
        """Return an SSH or git:// address, with a guess at the site that has its web pages."""
        if public := _PUBLIC_HOST.fullmatch(host):
            host = public[1]
        if host in _AZURE_SSH_HOSTS:
            host, path = "dev.azure.com", re.sub(r"^/?v3/(.+)/", r"\1/_git/", path)
        # A plain SSH server keeps repositories in folders such as these, and has no pages for them.
        name = _repository_path(path)
        plain = "." not in host or re.match(r"/?~|/(srv|home|var|opt|mnt|data|usr)/", path) or "/" not in name
        return cls(url, host, name, "" if plain else f"https://{host}")


def _repository_path(path: str) -> str:
    return path.strip("/").removesuffix(".git")


@dataclass(frozen=True)
class Forge:
    """The website of a repository, which gives the links to its commits, pull requests and tags."""

    web: str | None
    name: ForgeName | None
    owner: str = ""

    @classmethod
    def at(cls, address: Address, name: ForgeName | None = None, *, exact: bool = False) -> "Forge":
        """Return the forge for an address. `exact` says that it is the repository's web page, not one to clone from."""
        name = name or next((forge for word, forge in _HOST_WORDS.items() if word in address.host), None)
        path = address.path
        if name == "bitbucket-server" and not exact:
            path = re.sub(r"(?:scm/)?([^/]+)/([^/]+)$", r"projects/\1/repos/\2", path)
        web = f"{address.site}/{quote(path, safe='/%~')}" if address.site and path else None
        return cls(web, name, address.path.partition("/")[0].lower())

    def numbers_pulls_with(self, sigil: str) -> bool:
        return self.name is None or _LAYOUTS[self.name].sigil == sigil

    def commit(self, sha: str) -> str | None:
        # GitLab, Gitea and Gitee all answer at GitHub's address for a commit.
        return self._page(_LAYOUTS[self.name or "github"].commit, sha)

    def pull(self, label: str, sha: str, written_by: ForgeName | None) -> str | None:
        """Return the link to pull request "#12" or "!12", or to its commit if it was merged on another forge."""
        name = self.name or written_by
        # Gitea keeps the numbers of a repository that it imports from GitHub.
        is_from_here = written_by in (None, name) or (written_by, name) == ("github", "gitea")
        if name and is_from_here and _LAYOUTS[name].sigil == label[0]:
            return self._page(_LAYOUTS[name].pull, label[1:])
        return self.commit(sha)

    def tag(self, tag: str, sha: str) -> str | None:
        return self._page(_LAYOUTS[self.name].tag, quote(tag)) if self.name else self.commit(sha)

    def _page(self, pattern: str, value: str) -> str | None:
        page = pattern.format(value)
        return self.web + (page if page.startswith("?") else f"/{page}") if self.web else None
