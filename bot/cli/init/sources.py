"""The guide's step about code: the repositories or the organisation, each read once to see that it can be."""

import re
import shlex
from collections.abc import Mapping, Sequence
from datetime import timedelta
from pathlib import Path

from bot import app
from bot.cli.init.dialogue import Dialogue, parts_of
from bot.cli.init.progress import Progress
from bot.cli.init.settings_file import new_id, relative_to
from bot.settings import UsageError
from pipeline.clients.errors import SourceError
from pipeline.domain.period import Span
from pipeline.language.text import Refusal, Text
from pipeline.sources import git
from pipeline.sources.git.forge import Address, Forge

_FORGES = {"github": "GitHub", "gitlab": "GitLab", "gitea": "Gitea / Forgejo"}
_USUAL_SITES = {"https://github.com": "GITHUB_TOKEN", "https://gitlab.com": "GITLAB_TOKEN"}
"""Each with the variable that usually holds its token."""
_SHORTEST_TOKEN = 20
"""Forges also take a token in place of the user's name."""
_RIGHTS = {
    "github": "Metadata, Contents, Pull requests, Issues, Actions, Commit statuses",
    "gitlab": "read_api",
    "gitea": "read:repository, read:issue, read:organization",
}

_WHERE = Text(
    "Where is the code? Name one or several: a clone (../app), a folder of clones (~/work), a repository's address,\n"
    "or a whole organisation (https://github.com/acme).",
    "代码在哪里？可以填一个或多个：本地克隆（../app）、存放多个克隆的目录（~/work）、仓库地址，\n"
    "或整个组织（https://gitlab.com/acme）。",
)
_PLACES = Text("Repositories", "仓库")
_NAME_ONE = Text("Name at least one.", "请至少填一个。")
_NO_REPOSITORY = Text(
    "“{given}” is neither an address nor a folder with repositories.", "“{given}”既不是地址，也不是存放仓库的目录。"
)
_HAS_PASSWORD = Text(
    "Leave the password out of the address. I will ask for a token, and keep it in .env.",
    "地址中请不要带密码。稍后会单独询问令牌，并保存到 .env。",
)
_NO_ORGANISATIONS = Text(
    "I cannot list an organisation on {host}. Give its repositories' addresses.",
    "无法列出 {host} 上某个组织的仓库，请逐个填写仓库地址。",
)
_IF_A_SUBGROUP = Text(
    "If that is a subgroup, press Enter and give it as {site}/groups/{path}.",
    "如果这是子群组，请直接回车，再填写 {site}/groups/{path}。",
)
_WHICH_FORGE = Text("What does {host} run?", "{host} 是哪种代码平台？")
_RIGHTS_NEEDED = Text("{host} needs a token that can read: {rights}.", "{host} 需要一个只读令牌，权限为：{rights}。")
_TOKEN = Text("Token for {host} (not shown; Enter for none)", "{host} 的令牌（输入不显示，没有则直接回车）")
_READING = Text("Reading {name}…", "正在读取 {name}……")
_READ = Text("✓ {name} can be read.", "✓ {name} 可以读取。")
_IN_PART = Text("⚠ {name} was read in part: {gap}.", "⚠ {name} 只读取了一部分：{gap}。")

Table = dict[str, str]


def choose_sources(talk: Dialogue, progress: Progress, given: Sequence[Path]) -> None:
    """Ask where the code is. The default is `given`, or else the repository that holds the current folder."""

    def accept(answer: str) -> list[Table]:
        places = _places(answer)
        if not places:
            raise Refusal(_NAME_ONE)
        tables: dict[str, Table] = {}
        found = [table for place in places for table in tables_for(talk, progress.folder, place)]
        for table in {tuple(each.items()): each for each in found}.values():
            name = new_id(table["name"], "code", tables)
            tables[name] = table | {"name": name}
        return [_readable(talk, progress, table) for table in tables.values()]

    talk.begin(_WHERE)
    default = shlex.join(map(str, given or _current_repository(progress.environ)))
    progress.answers.sources = talk.ask_until(_PLACES, accept, default)


def _current_repository(environ: Mapping[str, str]) -> list[Path]:
    try:
        return [git.repository_root(Path.cwd(), environ)]
    except SourceError:
        return []


def _places(answer: str) -> list[str]:
    """Return the folders and addresses in the answer. A folder's name may have spaces, quoted or not."""
    places = []
    for part in parts_of(answer):
        try:
            places += [part] if _folder(part) else shlex.split(part)
        except ValueError:
            raise Refusal(_NO_REPOSITORY.fill(given=part)) from None
    return places


def _folder(place: str) -> Path | None:
    try:
        path = Path(place).expanduser().resolve()
        return path if path.is_dir() else None
    except (OSError, RuntimeError):
        return None


def tables_for(talk: Dialogue, home: Path, place: str) -> list[Table]:
    """Return the `[[sources]]` tables for a folder or an address."""
    if folder := _folder(place):
        clones = [folder] if _is_repository(folder) else sorted(filter(_is_repository, folder.glob("*/")))
        if not clones:
            raise Refusal(_NO_REPOSITORY.fill(given=place))
        return [
            {"name": each.name.removesuffix(".git"), "type": "git", "path": relative_to(home, each)} for each in clones
        ]
    address = Address.parse(f"https://{place}" if re.match(r"[\w-]+(\.[\w-]+)+/", place) else place)
    if address.password or len(address.user) >= _SHORTEST_TOKEN:
        raise Refusal(_HAS_PASSWORD)
    if not (address.host and address.path):
        raise Refusal(_NO_REPOSITORY.fill(given=address.url))
    if not address.url.startswith("http") or place.endswith(".git"):
        return [{"name": address.repository, "type": "git", "url": place if address.user else address.url}]
    site = re.sub(r"//www\.(?=git(?:hub|lab)\.com$)", "//", address.site)
    path, is_organisation = _subject_of_page(address)
    if not is_organisation:
        repository = address if path == address.path else Address.parse(f"{site}/{path}")
        return [{"name": repository.repository, "type": "git", "url": place if address.user else repository.url}]
    table = {"name": path, "type": _forge(talk, address), "organisation": path}
    return [table if site in _USUAL_SITES else table | {"url": site}]


def _subject_of_page(address: Address) -> tuple[str, bool]:
    """Return the path of the repository or organisation that a web page is about, and whether it is the latter."""
    # On GitLab, “/-/” ends the path of a project or a group. A subgroup differs from a project only by “groups/”.
    first, *rest = address.path.partition("/-/")[0].split("/")
    if first == "groups" and rest:
        return "/".join(rest), True
    if first == "orgs" and rest:
        return rest[0], True
    return "/".join([first, *(rest[:1] if Forge.at(address).name == "github" else rest)]), not rest


def _is_repository(folder: Path) -> bool:
    try:
        return (folder / ".git").exists() or ((folder / "HEAD").is_file() and (folder / "objects").is_dir())
    except OSError:
        return False


def _forge(talk: Dialogue, address: Address) -> str:
    known = Forge.at(address).name
    if known is None:
        return list(_FORGES)[talk.choose(_WHICH_FORGE.fill(host=address.host), list(_FORGES.values()), default=1)]
    if known not in _FORGES:
        raise Refusal(_NO_ORGANISATIONS.fill(host=address.host))
    return known


def _readable(talk: Dialogue, progress: Progress, table: Table) -> Table:
    """Return the table once its source has been read, with the token that this took. Raises if it cannot be."""
    address = Address.parse(table.get("url") or (f"https://{table['type']}.com" if "organisation" in table else ""))
    if not address.url.startswith("http"):
        return _read(talk, progress, table)
    # Each server has a variable of its own, so that no token is ever sent to another.
    variable = _USUAL_SITES.get(address.site) or re.sub(r"\W", "_", f"GIT_{address.host}_TOKEN".upper())
    with_token = table | {"token_env": variable}
    first_try = with_token if progress.environ.get(variable) else table
    if first_try is with_token or table["type"] == "git":
        try:
            return _read(talk, progress, first_try)
        except SourceError as error:
            talk.complain(error)
    if table["type"] == "git" and Forge.at(address).name == "gitlab":
        talk.say(_IF_A_SUBGROUP, site=address.site, path=address.path)
    if rights := _RIGHTS.get(table["type"]):
        talk.say(_RIGHTS_NEEDED, host=address.host, rights=rights)
    while token := talk.ask(_TOKEN.fill(host=address.host), hidden=True):
        try:
            _read(talk, progress, with_token, {variable: token})
        except SourceError as error:
            talk.complain(error)
        else:
            progress.keep_secrets({variable: token})
            return with_token
    return _read(talk, progress, table)


def _read(talk: Dialogue, progress: Progress, table: Table, secrets: Table | None = None) -> Table:
    """Read the source's last week, say how that went, and return its table."""
    try:
        settings = progress.trial_settings(secrets, table)
    except UsageError:
        raise Refusal(_NO_REPOSITORY.fill(given=table.get("organisation") or table["name"])) from None
    if "path" not in table:
        talk.say(_READING, name=table["name"])
    now = app.now()
    gap = settings.config.sources[0].read(Span(now - timedelta(days=7), now), now, settings.context).gap
    talk.say(_IN_PART if gap else _READ, name=table["name"], gap=gap)
    return table
