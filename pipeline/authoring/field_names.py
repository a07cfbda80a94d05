"""The words by which people name a report's fields, in a reply or as a heading."""

import re
from functools import cache

from pipeline.domain.item import REFERENCE, Kind
from pipeline.domain.template import Template

_FIRST = (
    r"key (?:progress|items?|work|results?)|(?<!in )progress|key|highlights?|top section|main (?:section|work|items?)"
    r"|重点(?:进展|工作|成果|事项)?|(?:主要|关键|核心)进展|亮点"
)
_BY_KIND = {
    Kind.FINISHED: r"also done|done|others?|finished|completed|this week"
    r"|其[他它](?:完成|工作)?|已完成|完成|做完|本周(?:工作|完成)?",
    Kind.ONGOING: r"in[- ]progress|ongoing|wip|doing|working on|(?:正在)?进行中|在做|正在做",
    Kind.COLLABORATION: r"collaboration|collab|teamwork|(?:团队)?协作|合作",
    Kind.RISK: r"risks? (?:and|&) blockers?|risks?|blockers?|blocked|in the way"
    r"|风险(?:[与和及/]?阻塞|点|项)?|阻塞(?:项|点)?|阻碍|卡点|求助",
    Kind.PLAN: r"next week(?:'s plans?)?|plans? (?:for )?next week|plans?|next(?: up)?|to-?do"
    r"|下周(?:的?计划|工作|安排|待办)?|计划|待办",
}


def key_for(kind: Kind, template: Template) -> str:
    """Return the key of the field for lines of this kind. Of several it is the last, since the first may be limited."""
    return [template.fields[0].key, *template.keys_taking(kind)][-1]


@cache
def field_names(template: Template) -> dict[str, str]:
    """Return the key of the field that each pattern names. The template's own labels come first."""
    labels = {re.escape(label): field.key for field in template.fields for label in (field.label.en, field.label.zh)}
    kinds = {pattern: key_for(kind, template) for kind, pattern in _BY_KIND.items() if template.keys_taking(kind)}
    first = [*template.keys_taking(Kind.FINISHED), template.fields[0].key][0]
    return labels | {_FIRST: first} | kinds | {r"(?:for )?reference|(?:仅供)?参考": REFERENCE}


def field_named(name: str, template: Template) -> str | None:
    names = field_names(template).items()
    return next((key for pattern, key in names if re.fullmatch(pattern, name, re.IGNORECASE)), None)
