"""`weekly-report init`: settings that work as they are, for a repository's recent authors."""

import logging
import os
import re
import tomllib
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

import tomli_w

from bot import settings
from bot.cli.run_folder import write_private
from bot.cli.selection import local_zone, repositories, zone_argument
from bot.settings import UsageError
from pipeline.people import ADDRESS, Account
from pipeline.sources import git
from pipeline.sources.base import SourceError

log = logging.getLogger(__name__)

_MOST_AUTHORS = 200

_NEXT_STEPS = """Wrote {file} with {people} and {sources}. Next:
  1. Read it: take out whoever is not on the team, and set the team's `lead`.
  2. Try it: weekly-report draft{flag} --person {someone} --week last
  3. Put your chat app's secrets in .env beside it (docs/slack.md, docs/feishu.md), and run:
     weekly-report serve{flag}"""


def run(config: Path | None, repos: Sequence[Path], zone: str | None, language: str | None) -> None:
    file = config or Path(settings.FILE_NAME)
    if file.exists():
        raise UsageError(f"{file} exists already, and I do not overwrite it. Edit it, or name another with --config.")
    folder = file.resolve().parent
    environ = settings.environment(folder)
    named = repositories(repos, environ)
    people = _people(_authors(named.values(), environ))
    me = git.configured_email(next(iter(named.values())), environ)
    admins = [each for each, (_, emails) in people.items() if me and Account.email(me).name in emails]

    top = {"timezone": zone_argument(zone) or local_zone(), "language": language or "en"}
    team = {"id": _id_from(next(iter(named)), "team"), "members": list(people), "draft_at": "16:00"}
    blocks = [
        "# Every key is described in docs/settings.md. Secrets go in .env, never here.\n"
        + tomli_w.dumps({**top, "database": "sqlite:///weekly-report.db", "admins": admins}),
        _table("teams", team)
        + f'# lead = "{(admins or list(people))[0]}"  # reviews the reports; without one they are final at once\n'
        + '# calendar = "CN"  # public holidays, by country\n',
        *(
            _table("sources", {"name": name, "type": "git", "path": _seen_from(folder, path), "required": True})
            for name, path in named.items()
        ),
        "# People are matched to their chat account by e-mail. Where that has another address, add it to `emails`.",
        *(_table("people", {"id": each, "name": name, "emails": emails}) for each, (name, emails) in people.items()),
    ]
    text = "\n".join(blocks)
    settings.checked(tomllib.loads(text), folder, "the new settings")
    try:
        write_private(file, text)
    except OSError as error:
        raise UsageError(f"{file} cannot be written: {error.strerror}.") from None
    count = f"{len(people)} {'person' if len(people) == 1 else 'people'}"
    flag = f" --config {file}" if config else ""
    log.info(
        "%s",
        _NEXT_STEPS.format(
            file=file, people=count, sources=", ".join(named), someone=(admins or list(people))[0], flag=flag
        ),
    )


def _authors(paths: Iterable[Path], environ: Mapping[str, str]) -> list[git.Author]:
    try:
        found = [author for path in paths for author in git.recent_authors(path, environ, limit=_MOST_AUTHORS)]
    except SourceError as error:
        raise UsageError(f"--repo: {error}.") from None
    return sorted(found, key=lambda author: -author.commits)


def _people(authors: Iterable[git.Author]) -> dict[str, tuple[str, list[str]]]:
    """Names and addresses by id. Authors of different repositories who share an address are one person."""
    people: dict[str, tuple[str, list[str]]] = {}
    owners: dict[str, str] = {}
    for author in authors:
        emails = [Account.email(each).name for each in author.emails if ADDRESS.fullmatch(each)]
        if not emails:
            continue
        person = next((owners[each] for each in emails if each in owners), None)
        if person is None:
            stem = _id_from(author.name, "person")
            person = next(each for n in range(len(people) + 1) if (each := f"{stem}{n + 1 if n else ''}") not in people)
            people[person] = (author.name, [])
        for email in emails:
            if email not in owners:
                owners[email] = person
                people[person][1].append(email)
    if not people:
        raise UsageError("The repository has no commits, so there is nobody to list. Name another with --repo.")
    return people


def _id_from(name: str, otherwise: str) -> str:
    return re.sub(r"[\W_]+", "-", name.lower()).strip("-")[:40] or otherwise


def _seen_from(folder: Path, path: Path) -> str:
    return Path(os.path.relpath(path, folder)).as_posix()


def _table(name: str, keys: Mapping[str, object]) -> str:
    """Written out in full, where the library would put a short table on one line."""
    compact = re.sub(r"\[\n    (.*),\n\]", r"[\1]", tomli_w.dumps(keys))
    return f"[[{name}]]\n{compact}"
