"""What must be copied letter for letter: links, keys, identifiers, and the names of people and products."""

import itertools
import re

from pipeline.language.text import HAN, is_chinese
from pipeline.writing.factcheck.terms import Role, Wording

_LINK = r"(?:[a-z]+://|www\.|mailto:)[^\s,;)”\"\u3000-\u9fff]*[\w/]"
_KEY = r"\b[A-Z][A-Z\d]{1,9}-\d+(?:-\d+)?\b|[#!]\d+|\b(?=[a-f]*\d)(?=\d*[a-f])[\da-f]{7,40}\b|@[\w.-]*\w"
_CODE = r"(?<![\w.])(?:--[a-z][\w-]*|(?!v\d)[a-z_]\w*(?:[./][a-z_]\w+)+|\w*_\w+|(?!v\d)[a-z]+\d\w*)"
_REFERENCE = re.compile(f"(?P<fixed>{_LINK}|{_KEY})|(?i:{_CODE})", re.ASCII)
_LETTERS = str.maketrans("0123456789", "ghijklmnop")
_LATIN = re.compile(rf"[^\W\d_{HAN}]+")
# Surnames that seldom begin an ordinary word.
_SURNAMES = (
    "王李张刘陈杨黄赵吴徐孙马朱胡郭何林罗郑梁谢宋唐许韩冯邓曹彭曾肖田董袁潘蒋蔡杜叶苏魏吕"
    "丁沈姚卢姜崔钟谭陆汪范廖贾夏韦邹孟熊秦邱江尹薛闫雷侯龙陶黎贺顾毛郝龚邵钱戴莫孔汤"
)


def read_references(text: str) -> tuple[list[str], list[str], str]:
    """Return three things: the links, keys and mentions; the identifiers; and the text without either."""
    found = list(_REFERENCE.finditer(text))
    fixed = [match[0] for match in found if match["fixed"]]
    return fixed, [match[0] for match in found if not match["fixed"]], _REFERENCE.sub(" ", text)


def as_words(text: str) -> str:
    """Return the text with each reference as a word of letters alone, so that its position can be followed."""
    return _REFERENCE.sub(lambda match: f" qx{match[0].casefold().encode().hex().translate(_LETTERS)}x ", text)


def as_written(text: str) -> str:
    """Return text for a message, with “a reference” in place of each word that `as_words` made."""
    return re.sub(r"\bqx(?:[a-p]{2})+x\b", "a reference", text)


def proper_names(text: str) -> list[str]:
    """Return the words whose capitals the start of a sentence does not explain, and likely Chinese names."""
    names = []
    for match in _LATIN.finditer(text):
        word = match[0]
        in_english = not is_chinese(text[match.end() :][:3])
        opens = in_english and re.search(r"(?:^|[.:;!?—“\"(])\s*$", text[: match.start()])
        if word[1:] != word[1:].lower() or (word[0].isupper() and word != "I" and not (opens and _is_ordinary(word))):
            names.append(word)
    terms = Wording(text).terms
    for first, second in itertools.pairwise(terms):
        pair = first.text + second.text[0]
        familiar = first.text in ("小", "老") and second.text in _SURNAMES
        is_name = first.role is Role.UNKNOWN and first.text in _SURNAMES and second.chinese
        if (familiar or (is_name and (second.role is Role.UNKNOWN or len(second.text) == 1))) and pair in text:
            names.append(pair)
    return names


def occurs(word: str, text: str) -> bool:
    """Return whether the text has the word whole, in any letter case, singular or plural."""
    if is_chinese(word):
        return word in text
    singular = word[:-1] if re.fullmatch(r"[A-Za-z]{3,}s", word) else word
    return bool(re.search(rf"(?<![a-z\d]){re.escape(singular)}(?-i:s)?(?![a-z\d])", text, re.IGNORECASE))


def _is_ordinary(word: str) -> bool:
    return bool(re.search(r"...(?:ed|ing|ly|tion|ment|s)$", word)) or not Wording(word).of(Role.UNKNOWN)
