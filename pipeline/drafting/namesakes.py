"""Finds commits under a person's name with an address that is nobody's. They are pointed out, never attributed."""

from collections import defaultdict
from collections.abc import Callable
from weakref import finalize

from pipeline.domain.evidence import Actor, Evidence, EvidenceKind, Role, Snapshot
from pipeline.domain.matching import is_same_name, suggests_login_of
from pipeline.domain.no_reply import NoReply
from pipeline.domain.people import EMAIL, Person
from pipeline.drafting.attribute import CODE, roles_of
from pipeline.drafting.inputs import History
from pipeline.language.text import Text

_MOST_NAMED = 3
_COMMITS = Text("{n} {n:commit|commits}", "{n} 个提交")
_COMMITS_OR_TAGS = Text("{n} {n:tag|commits or tags}", "{n} 个提交或标签")
_PERHAPS_YOURS = Text(
    "{what} under your name from {addresses} {n:was|were} left out, the latest being “{title}”; "
    "if that is you, write “link email {address}” and refresh",
    "有 {what}署了你的名字，但邮箱是 {addresses}，未计入，最近一个是“{title}”；"
    "如果这是你，请发送“关联 邮箱 {address}”后刷新",
)
_ASKED = Text(
    "{what} from {addresses} may be yours, and {n:is|are} left out until you answer “Are these yours?” or write "
    "“link email {address}”",
    "有 {what}来自 {addresses}，可能是你的；回答“这些是你的吗？”或发送“关联 邮箱 {address}”后才会计入",
)
_DISPUTED = Text(
    "{what} from {addresses} {n:is|are} left out until a lead decides whose {n:it is|they are}",
    "有 {what}来自 {addresses}，负责人裁定归属之前不计入",
)
_NO_ADDRESS = Text(
    "{what} under your name with no address {n:was|were} left out, the latest being “{title}”; "
    "if that is you, set user.email in Git, and add that work with Edit",
    "有 {what}署了你的名字，但没有邮箱，未计入，最近一个是“{title}”；"
    "如果这是你，请设置 Git 的 user.email，并通过“编辑”补上这些工作",
)

_authors: dict[int, dict[Actor, list[Evidence]]] = {}


def unlinked_commits(
    person: Person, snapshot: Snapshot, is_due: Callable[[Evidence], bool], history: History
) -> Text | None:
    """Return a warning if the snapshot has commits that are `is_due` and may be the person's."""
    commits: dict[str, Evidence] = {}
    addresses: set[str] = set()
    undecided = history.asked | history.disputed
    for author, written in commits_by_author(snapshot).items():
        is_open = not undecided.isdisjoint(author.accounts)
        if not person.accounts.isdisjoint(author.accounts) or not (is_open or _bears_name(author, person)):
            continue
        if not is_open and not history.disowned.isdisjoint(author.accounts):
            continue
        due = {each.id: each for each in written if is_due(each) and not roles_of(person, each) - {Role.MERGER}}
        if due and (is_open or not any(map(history.has_owner, author.accounts))):
            commits |= due
            addresses.update(account.name for account in author.accounts if account.service == EMAIL)
    if not commits:
        return None
    named, latest = sorted(addresses)[:_MOST_NAMED], max(commits.values(), key=lambda each: each.occurred_at)
    n, has_tag = len(commits), any(each.kind == EvidenceKind.RELEASE for each in commits.values())
    what = (_COMMITS_OR_TAGS if has_tag else _COMMITS).fill(n=n)
    if not named:
        return _NO_ADDRESS.fill(n=n, what=what, title=latest.title)
    if asked := sorted(addresses & {each.name for each in history.asked}):
        return _ASKED.fill(n=n, what=what, addresses=named, address=asked[0])
    if addresses <= {each.name for each in history.disputed}:
        return _DISPUTED.fill(n=n, what=what, addresses=named)
    return _PERHAPS_YOURS.fill(n=n, what=what, addresses=named, address=named[0], title=latest.title)


def _bears_name(author: Actor, person: Person) -> bool:
    """Return whether the author has the person's name, or a forge's no-reply address with their name or login."""
    if any(suggests_login_of(person, account) for account in author.accounts):
        return True
    logins = [parts.login for account in author.accounts if (parts := NoReply.parse(account.name))]
    names = (person.name, person.id, *person.aliases)
    return any(is_same_name(each, name) for each in (author.name, *logins) for name in names)


def _has_only_addresses(actor: Actor) -> bool:
    return {account.service for account in actor.accounts} == {EMAIL}


def commits_by_author(snapshot: Snapshot) -> dict[Actor, list[Evidence]]:
    """Return the snapshot's commits, merges and tags by the person who made them.

    They are cached by identity, since hashing a snapshot reads all of it.
    """
    if id(snapshot) not in _authors:
        found = defaultdict(list)
        for commit in snapshot.evidence:
            if commit.kind in CODE and not commit.repeats:
                # A pull request's writers are counted by its commits, and a forge's users are known by their logins.
                is_own = commit.kind in (EvidenceKind.COMMIT, EvidenceKind.RELEASE)
                for actor in commit.actors:
                    is_from_git = commit.kind == EvidenceKind.COMMIT or _has_only_addresses(actor)
                    if is_from_git and (is_own or actor.role is Role.MERGER) and not actor.bot:
                        found[actor].append(commit)
        _authors[id(snapshot)] = found
        finalize(snapshot, _authors.pop, id(snapshot), None)
    return _authors[id(snapshot)]
