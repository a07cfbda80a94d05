"""Tells by its title a meeting that is about a person, whether in a calendar or in notes."""

import re

_PERSONAL = (
    r"(?i)(?<!\d{4}-)(?<![\da-z:.])(?:1[:：-]1|1-2-1|1[- _]?on[- _]?1|1v1)(?![\d:])"
    r"|(?<![a-z])(?:one[- _](?:on|to)[- _]one|interview|performance[- _]review)(?![a-z])|面试|一对一|绩效"
)


def is_personal_meeting(title: str) -> bool:
    return bool(re.search(_PERSONAL, title))
