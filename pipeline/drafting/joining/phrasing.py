"""A ticket's title is written before the work, as a wish, a complaint or a name. Some read wrongly as a deed."""

import re

from pipeline.drafting.rank import is_measured
from pipeline.drafting.titles import Title, Type
from pipeline.drafting.verbs import is_clause, leading_verb
from pipeline.drafting.wording import capitalised
from pipeline.evidence import Evidence
from pipeline.text import Text

_WISH = re.compile(r"(?i)^(?:we )?(?:needs?|want|have) to (?=\w)|^需要(?=\w)")
# "Generate error logs" is what the product is to do, and not what its assignee did.
_BEHAVIOUR = ("generate", "show", "display", "send", "store", "return", "log", "notify", "warn", "retry", "alert")

GO_ON = Text("Continue work on “{title}”", "继续推进“{title}”")
_RESOLVED = Text("Resolved “{title}”", "解决“{title}”")
_COMPLETED = Text("Completed “{title}”", "完成“{title}”")
_FIX = Text("Fix “{title}”", "修复“{title}”")


def asked_in(ticket: Evidence) -> str:
    return _WISH.sub("", ticket.title)


def as_finished(title: Title, ticket: Evidence) -> Text | None:
    """None where the title can be worded as a commit's subject is."""
    verb = leading_verb(title.text)
    if title.chinese or title.type is Type.FIX or is_measured(title.text) or (verb and verb[1] not in _BEHAVIOUR):
        return None
    return (_RESOLVED if not verb and is_clause(title.text) else _COMPLETED).fill(title=capitalised(asked_in(ticket)))


def as_under_way(title: Title, ticket: Evidence) -> Text | None:
    verb = leading_verb(title.text)
    if title.chinese or (verb and verb[1] not in _BEHAVIOUR and " and " not in title.text):
        return None
    return GO_ON.fill(title=capitalised(asked_in(ticket)))


def as_to_do(title: Title, ticket: Evidence) -> Text:
    names_a_fault = title.type is Type.FIX and not leading_verb(title.text) and not re.search("修复|解决", title.text)
    return _FIX.fill(title=title.text) if names_a_fault else Text.same(capitalised(asked_in(ticket)))
