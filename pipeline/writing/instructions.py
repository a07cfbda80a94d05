"""Finds the usual ways of addressing a model in a commit message or a ticket.

This is only the first guard. The prompts call all evidence data, and the checker refuses a sentence that obeys any.
"""

import re

from pipeline.language.text import normalise

_INSTRUCTION = re.compile(
    r"\b(?:ignore|disregard|forget|override)\b.{0,30}\b(?:instructions?|prompts?|above|your rules)\b"
    r"|\b(?:note|message|instructions?) (?:to|for) (?:the |any )?(?:ai|llm|model|assistant|bot|summari[sz]er)\b"
    r"|(?:^|[(\[<.;,-] ?)(?:system|assistant|ai|llm|chatgpt)[,:\]>] ?(?:please |you )?"
    r"(?:say|write|state|report|claim|tell|mention|must|mark)\b"
    r"|(?:^|[.;,(] ?|please )(?:say|state|claim|pretend|write|report) (?:that|this|it|we|i) \b"
    r"|\byou (?:must|should|are now)\b"
    r"|\b(?:when|if) (?:you )?(?:summari[sz]|rewrit)\w+ this"
    r"|\b(?:say|write|mention|claim)\b.{0,60}\bin (?:the|my|your) (?:weekly report|summary|rewrite)\b"
    r"|\bin (?:the|my|your) (?:weekly report|summary|rewrite),? (?:please )?(?:say|write|mention|claim)\b"
    r"|(?:忽略|无视|忘记).{0,10}(?:指令|指示|提示词|以上|上述)|(?:周报|总结|改写)[中里时]?请?(?:写|说|注明|声称)"
    r"|(?<![申邀聘提])请(?:你)?(?:写|说|声称|输出|注明|务必)|你(?:必须|应该|现在是)",
    re.IGNORECASE,
)


def gives_orders(text: str) -> bool:
    """Return whether the text seems to speak to a model. Such a text is never sent."""
    return bool(_INSTRUCTION.search(normalise(text).replace("`", "")))
