"""A sentence as a row of meanings, so that wordings can be compared across English and Chinese."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from enum import StrEnum
from functools import cache, lru_cache
from importlib.resources import files

from pipeline.language.text import HAN, is_chinese

AND = ("and", "和", "与", "及", "以及", "并", "并且")
_TOKEN = re.compile(rf"[^\W\d_{HAN}]+|[{HAN}]|[;,:。!?—]|\.(?= |$)")
_LONGEST_PHRASE = 5
_EXACT = "="
"""Marks a lexicon key as an exact spelling, which is tried before the stem, so "setting" is not read as "set"."""
_IDIOMS = (
    (r"n['’]t\b", " not"),
    (r"\bca not", "cannot"),
    (r"\bwo not", "not"),
    (r"\b(?:keep|go|carry)(?: on)? (?=(?:\w+ )?\w+ing\b)", "continue "),
    (r"\bdrop(?:s|ped)? +(?=(?:from|by|to)\b|$)", "fell "),
    (r"\b(?:drop|remov|end)\w* support\b|(?:移除|去掉|停止|取消)了?对?(.{0,20}?)的?支持", r"removed \1"),
    (r"(no longer|不再) ?(?:support\w*|支持)", "removed "),
    (r"\bnext (?=\w+day\b)", "the week after "),
    (r"下周(?=[一二三四五六日])", " the week after 周"),
    (r"[本这](?=周[一二三四五六日])", ""),
    (r"\bde-?dup\w*|去重", " removed duplicate "),
    (r"\b(?:is|are|went) down(?=[,;]|$)", "outage"),
    (r"\b(?:is|are) (?:back )?up(?=[,;]|$)|\b(?:was|were) blocked", "restored"),
    (r"将(?=会[话议员])", "把"),
    (r"\bnot only\b|不仅", ""),
    (r"\b(?:instead of|rather than)\b|而不是|而非", ", "),
    # What rises here is speed, whichever way the figure beside it goes.
    (r"(?:提升|提高)了?([^,;。]{0,12}?)(?:速度|性能)|(?:速度|性能)(?:得到)?(?:提升|提高)", r"加快\1"),
    (r"(^|[,;:]|周|我)将(?=继续|在|于|对|为)", r"\1将会"),
)


class Role(StrEnum):
    """What a word does in a sentence, as the lexicon classes it."""

    FILLER = "filler"
    """Says nothing that could be untrue."""
    ACTION = "action"
    """A verb, or a word of status or negation."""
    GENERAL = "general"
    """A thing too broad to be the subject of a report."""
    TOPIC = "topic"
    CLAIM = "claim"
    """Only the line itself can support it."""
    QUALIFIER = "qualifier"
    """A claim that may not be dropped either."""
    UNKNOWN = "unknown"


@dataclass(frozen=True)
class Term:
    """A word or phrase of a sentence, with its meanings and the number of its clause."""

    text: str
    senses: frozenset[str]
    role: Role
    clause: int
    part: int
    """A number like `clause`, but "and" and "because" also begin a new part."""

    @property
    def chinese(self) -> bool:
        return is_chinese(self.text[0])

    @property
    def is_thing(self) -> bool:
        return self.role in (Role.GENERAL, Role.TOPIC, Role.UNKNOWN)

    def means(self, *senses: str) -> bool:
        return not self.senses.isdisjoint(senses)

    def is_like(self, other: "Term") -> bool:
        return self.means(*other.senses) or _root(self.text) == _root(other.text)


@dataclass(frozen=True)
class Lexicon:
    """The known words with their roles and meanings, and the pairs of meanings that conflict."""

    words: Mapping[tuple[str, ...], tuple[Role, frozenset[str]]]
    contradicts: frozenset[tuple[str, str]]
    displaces: frozenset[tuple[str, str]]


class Wording:
    """A text read as a list of terms."""

    def __init__(self, text: str) -> None:
        self.text = text
        self.terms = _terms(text)
        self.senses = senses_of(self.terms)

    def says(self, *senses: str) -> bool:
        return not self.senses.isdisjoint(senses)

    def has(self, term: Term) -> bool:
        """Return whether the text has the term's meaning.

        Chinese has no spaces, so the same characters count even where they were cut into other words.
        """
        return self.says(*term.senses) or (term.chinese and term.text in self.text)

    def echoes(self, term: Term) -> bool:
        """Return whether the text has the term in any part of speech, such as "navigated" for "navigation".

        This is too loose to support a claim.
        """
        return self.has(term) or any(term.is_like(each) for each in self.terms)

    def of(self, *roles: Role) -> list[Term]:
        return list({term.senses: term for term in self.terms if term.role in roles}.values())


def senses_of(terms: Iterable[Term]) -> frozenset[str]:
    return frozenset(sense for term in terms for sense in term.senses)


@lru_cache(maxsize=20_000)
def stem(word: str) -> str:
    """Return the word without its inflection. Other endings stay: "production" must not meet "product"."""
    word = re.sub(r"(?<=..)i(?:es|ed)$", "y", word).replace("isation", "ization")
    word = re.sub(r"(?<=..[^su])s$", "", word)
    word = re.sub(r"(?<=...)(?:ed|ing)$", "", word)
    return re.sub(r"(?<=..)([^s])\1$", r"\1", re.sub(r"(?<=...)e$", "", word))


@lru_cache(maxsize=20_000)
def _root(word: str) -> str:
    return stem(re.sub(r"(?<=.{4})(?:ion|ment|ly|ity)s?$", "", word))


@cache
def lexicon() -> Lexicon:
    words: dict[tuple[str, ...], tuple[Role, frozenset[str]]] = {}
    pairs: dict[str, set[tuple[str, str]]] = {"!": set(), "~": set()}
    role = Role.FILLER
    parts = (files(__package__) / "lexicon" / f"{name}.txt" for name in ("wording", "topics", "claims"))
    for line in "".join(part.read_text(encoding="utf-8") for part in parts).splitlines():
        if line.startswith("["):
            role = Role(line.strip("[]"))
        elif line and not line.startswith("#"):
            entries = line.split()
            for entry in entries:
                if entry[0] in pairs:
                    pairs[entry[0]].add((entries[0], entry[1:]))
                    continue
                tokens = _TOKEN.findall(entry)
                for key in (tuple(map(stem, tokens)), (_EXACT, *tokens)):
                    first, senses = words.get(key, (role, frozenset()))
                    strict = role in (Role.CLAIM, Role.QUALIFIER) and key[0] == _EXACT
                    words[key] = role if strict else first, senses if role is Role.FILLER else senses | {entries[0]}
    return Lexicon(words, frozenset(pairs["!"]), frozenset(pairs["~"]))


@lru_cache(maxsize=1024)
def _terms(text: str) -> tuple[Term, ...]:
    terms = []
    text = text.casefold()
    for idiom, plain in _IDIOMS:
        text = re.sub(idiom, plain, text)
    tokens = _TOKEN.findall(text)
    stems, words = tuple(map(stem, tokens)), lexicon().words
    at = clause = part = 0
    while at < len(tokens):
        sizes = range(min(_LONGEST_PHRASE, len(tokens) - at), 0, -1)
        size = next((size for size in sizes if stems[at : at + size] in words), 1)
        written = ("" if is_chinese(tokens[at]) else " ").join(tokens[at : at + size])
        if written[0].isalpha():
            exact = (_EXACT, *tokens[at : at + size])
            keys = (exact, (*exact[:-1], re.sub("(?<=ss)es$|s$", "", exact[-1])), stems[at : at + size])
            role, senses = next(
                (words[key] for key in keys if key in words), (Role.UNKNOWN, frozenset({f"={stems[at]}"}))
            )
            terms.append(Term(written, senses, role, clause, part))
        clause += not written[0].isalpha() or written in ("but", "但", "so")
        part += not written[0].isalpha() or written in (*AND, "but", "但", "so", "because", "因为", "导致")
        at += size
    return tuple(terms)
