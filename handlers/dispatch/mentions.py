"""Whom an @mention means. It goes by the account, since a shown name may be a nickname, or somebody else's too."""

import re
from collections.abc import Iterable, Mapping

from handlers.core.context import RequestContext
from pipeline.domain.people import Account
from pipeline.language.text import Refusal, Text

_UNKNOWN = Text(
    "I do not know whose account {shown} is. Write their id or their whole name, without a mention.",
    "还不知道 {shown} 是哪位成员的账号。请不要用 @，直接写对方的 id 或全名。",
)


def with_ids(ctx: RequestContext, text: str, mentions: Mapping[str, Account], after: str = "") -> str:
    """“@Annie” becomes “@ann”, wherever the pattern `after` comes before it."""
    owners = {shown: ctx.store.people.owner(account) for shown, account in mentions.items()}
    ids = {shown: person.id for shown, person in owners.items() if person}
    if not ids:
        return text
    return re.sub(_pattern(ids, after), lambda found: f"{found['after']}@{ids[found['shown']]}", text)


def refuse_namesakes(ctx: RequestContext, text: str, mentions: Mapping[str, Account], after: str = "") -> None:
    """An account that I have not met counts by its name, unless the bearer of that name has another account."""
    people = ctx.store.people
    for shown, account in mentions.items():
        bearer = people.get(ctx.org.called(shown.removeprefix("@")) or "")
        is_another = bearer and bearer.names_on(account.service) and not people.owner(account)
        if is_another and re.search(_pattern([shown], after), text):
            raise Refusal(_UNKNOWN.fill(shown=shown))


def _pattern(shown: Iterable[str], after: str) -> re.Pattern[str]:
    any_of_them = "|".join(map(re.escape, sorted(shown, key=len, reverse=True)))
    return re.compile(rf"(?P<after>{after})(?<!\w)(?P<shown>{any_of_them})(?!\w)", re.ASCII)
