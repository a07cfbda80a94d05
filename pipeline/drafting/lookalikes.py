"""Finds unmatched names on a board that may be this person's. Their cards are pointed out, never attributed."""

import re
import unicodedata
from itertools import permutations

from pipeline.domain.evidence import Role, Snapshot
from pipeline.domain.people import NAME, Person
from pipeline.language.text import HAN, Text

_MOST_NAMED = 3
CHINESE_NAME = re.compile(rf"[{HAN}]{{2,4}}")
_PERHAPS_YOURS = Text(
    "cards assigned to {names} match nobody and were left out; if that is you, ask the admin to add the name to your "
    "“aliases”, and otherwise to list its owner in [[people]]",
    "负责人为{names}的卡片没有对应到任何人，未计入；如果这是你，请让管理员把该名字加入你的“aliases”，"
    "否则请把此人加入 [[people]]",
)


def unclaimed_cards(person: Person, board: Snapshot) -> Text | None:
    """Return a warning if the board has cards under an unmatched name that resembles the person's."""
    own = (person.name, *person.aliases)
    others = (each for each in board.known_accounts - person.accounts if each.service == NAME)
    alike = {each for each in others if any(resembles(each.name, name) for name in own)}
    names = {
        actor.name
        for card in board.involving(alike)
        for actor in card.actors
        if actor.unlisted and actor.role is Role.ASSIGNEE and not alike.isdisjoint(actor.accounts)
        if person.accounts.isdisjoint(actor.accounts)
    }
    return _PERHAPS_YOURS.fill(names=[f"“{name}”" for name in sorted(names)[:_MOST_NAMED]]) if names else None


def resembles(written: str, name: str) -> bool:
    """Return whether `written` is a way to write the name. Anna Li and 张三丰 are other names than Ann Li and 张三."""
    seen, own = name_words(written), name_words(name)
    if not seen or not own:
        return False
    if CHINESE_NAME.fullmatch(whole := "".join(own)):
        if not "".join(seen).isascii():
            familiar = (whole, whole[-2:], f"小{whole[0]}", f"老{whole[0]}", f"{whole[0]}工")
            return whole in seen or "".join(seen) in familiar
        from pypinyin import lazy_pinyin

        family, *given = lazy_pinyin(whole)
        own = ["".join(given), family]
    first, last = own[0], own[-1]
    if len(own) == 1:
        return seen[0] == first
    if "".join(seen) in (first, "".join(own), first + last, last + first, first[0] + last, first + last[0]):
        return True
    # One part in full, and the other in full or as its initial, whatever stands between them.
    return any(
        (a, b) in ((first, last), (first, last[0]), (first[0], last)) for a, b in permutations((seen[0], seen[-1]))
    )


def name_words(name: str) -> list[str]:
    """Return the name's words in lower case, without accents, digits or a note in brackets."""
    plain = re.sub(r"\(.*|[\u0300-\u036f]", "", unicodedata.normalize("NFKD", name).casefold())
    return re.findall(r"[^\W\d_]+", plain)
