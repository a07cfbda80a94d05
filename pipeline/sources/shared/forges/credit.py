"""Decides whose work a pull request or an issue is, where that is not simply its author or its assignee."""

import re
from collections import defaultdict
from collections.abc import Iterable
from datetime import timedelta

from pipeline.domain.evidence import Status
from pipeline.domain.period import Span
from pipeline.sources.git.history import is_bot as has_a_bots_name
from pipeline.sources.shared.forges import conventions
from pipeline.sources.shared.forges.facts import Facts, IssueFacts, overlaps
from pipeline.sources.shared.forges.replies import Issue, Mention, Pull, Repository, User

_SERVICE_ACCOUNT = re.compile(
    r"(project|group)_\d+_bot.*|service_account_.*|(gitea|forgejo)-actions|duo-developer-.+|GitLabDuo"
)
_CODING_AGENT = re.compile(
    r"(?i)copilot|claude|codex|cursor|devin|jules|openhands|amazon-q|gemini|junie|(?<![a-z])(?:agent|ai|duo)(?![a-z])"
)
"""Among bots, those that write what a person asks for. Dependabot's pull requests are assigned too, for review."""
_CLOSES_ITSELF = timedelta(minutes=1)
"""An issue that is closed this soon after a merge was closed by the merge."""


def is_bot(user: User) -> bool:
    return (
        user.bot
        or user.type == "Bot"
        or has_a_bots_name(user.login, "")
        or bool(_SERVICE_ACCOUNT.fullmatch(user.login))
    )


def authors(pull: Pull | Mention) -> list[User]:
    """Return whose work it is: a coding agent's pull request is that of the people it is assigned to."""
    author = pull.author
    if author and is_bot(author) and _CODING_AGENT.search(f"{author.login} {author.name}"):
        return [each for each in pull.assignees if not is_bot(each)] or [author]
    return [author] if author else []


class Links:
    """The pull requests that were written for each issue, in any repository of one read."""

    def __init__(self, found: Iterable[Facts]) -> None:
        self._pulls: dict[str, list[Pull]] = defaultdict(list)
        for each in (each for facts in found for each in facts.pulls):
            for key in each.tickets if each.pull.is_open or each.pull.is_merged else ():
                self._pulls[key].append(each.pull)

    def needs_history(self, repository: Repository, issue: Issue) -> bool:
        """Return whether a finished issue may have been tested by an assignee, and developed by someone else."""
        writers = _logins(user for pull in self._for(repository, issue) for user in authors(pull))
        had_several = issue.was_reassigned or len(issue.assignees) > 1
        return (
            had_several and conventions.issue_status(issue) is Status.DONE and not _logins(issue.assignees) <= writers
        )

    def owners(self, repository: Repository, facts: IssueFacts) -> tuple[list[User], list[User]]:
        """Return an issue's developers and its testers.

        An assignee is a tester if they wrote no code for it, someone else who held it did, and it was closed by hand
        after that was merged. Beside an assignee who wrote code, only the one who closed it is.
        """
        issue, closed_at = facts.issue, facts.issue.closed_at
        if not closed_at or conventions.issue_status(issue) is not Status.DONE:
            return list(issue.assignees), []
        known: list[Pull | Mention] = [*self._for(repository, issue), *facts.history.mentions]
        pulls = [each for each in known if each.created_at < closed_at]
        merges = [(at, user) for each in pulls if (at := each.merged_at) and at <= closed_at for user in authors(each)]
        holders = {*_logins(issue.assignees), *facts.history.former_assignees}
        developers = {user.login: user for _, user in merges if user.login in holders}
        writers = _logins(user for each in pulls for user in authors(each))
        testers = [each for each in issue.assignees if each.login not in writers]
        if len(testers) < len(issue.assignees):
            testers = [each for each in testers if issue.closer and each.login == issue.closer.login]
        if not (developers and testers) or any(closed_at - at <= _CLOSES_ITSELF for at, _ in merges):
            return list(issue.assignees), []
        developers |= {each.login: each for each in issue.assignees if each not in testers}
        return list(developers.values()), testers

    def closer(self, repository: Repository, issue: Issue) -> User | None:
        """Return who closed an issue that was nobody's, and that no pull request accounts for."""
        is_unaccounted = not issue.assignees and not self._for(repository, issue)
        return issue.closer if is_unaccounted and conventions.issue_status(issue) is Status.DONE else None

    def is_worked_on(self, repository: Repository, issue: Issue, span: Span) -> bool:
        """Return whether a pull request for the issue was open during the span, and changed since it began."""
        return any(overlaps(span, pull) and pull.updated_at >= span.start for pull in self._for(repository, issue))

    def _for(self, repository: Repository, issue: Issue) -> list[Pull]:
        return self._pulls.get(conventions.issue_key(repository.path, issue.number), [])


def _logins(users: Iterable[User]) -> set[str]:
    return {each.login for each in users}
