"""The words of a title that can say what it is about."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from pipeline.drafting.titles import type_named
from pipeline.drafting.verbs import is_a_verb, leading_verb
from pipeline.drafting.wording.titles import CHINESE_VERBS
from pipeline.language.text import HAN, has_words

_TOKEN = re.compile(
    rf"(?P<skipped>https?://\S+|[A-Za-z]+-\d+|{CHINESE_VERBS}|问题|功能|相关|部分|错误|异常|失败|逻辑|情况|导致|无法|可以)"
    r"|(?P<contraction>[A-Za-z]+n['’]t\b|(?<=[A-Za-z])['’][a-z]+)"
    rf"|[A-Za-z][A-Za-z\d_]*(?:\.[A-Za-z][A-Za-z\d_]*)*|[{HAN}]|[^\s\-/]",
)
_FUNCTION_WORDS = """
a about after all also an and any are as at be before but by can do for from has have if in instead into is it its
more new no not now of off on only or other out over per rid so some such than that the their then this to too under up
via was when where which while with without
"""
_SAYS_NOTHING = frozenset([*_FUNCTION_WORDS.split(), *"的了和与及或在对为时中将把不未无后前是有从到个下上并等"])
_OF_ANY_WORK = """
case check class code command comment crash data default error example failure feature file flag function handling
helper integration issue logic method missing name option problem support type usage value version warning work
"""
_TOO_GENERAL = frozenset(_OF_ANY_WORK.split())


class Token(NamedTuple):
    """A word, or one Chinese character, with its place in the title."""

    stem: str
    """Empty for punctuation, keys, and Chinese words that any title may have."""
    start: int
    end: int

    @property
    def size(self) -> float:
        """How many words' worth of meaning it has."""
        if (len(self.stem) < 2 and self.stem.isascii()) or self.stem in _SAYS_NOTHING or "'" in self.stem:
            return 0
        return 1 if self.stem.isascii() else 0.5


def stem(word: str) -> str:
    return re.sub(r"(?<=\w{4})(?:ing|ion|e?s|ed|e)$|(?<=\w\w[^s])s$", "", re.sub("ies$", "y", word.lower()))


@lru_cache(maxsize=8192)
def tokens(title: str) -> tuple[Token, ...]:
    """Return the title's tokens from the first that says something, without its leading verb."""
    lead = leading_verb(title)
    found: list[Token] = []
    for match in _TOKEN.finditer(title, len(title) - len(lead.rest) if lead else 0):
        word = match[0].lower()
        is_word = word[0].isalpha() and not match["skipped"]
        if match["contraction"]:
            # Like a function word, “'s” or “doesn't” may stand inside a phrase but not at its end.
            token = Token(word.replace("’", "'"), *match.span())
        else:
            token = Token((word if word in _SAYS_NOTHING else stem(word)) if is_word else "", *match.span())
        if found or token.size:
            found.append(token)
    return tuple(found)


def size(run: Sequence[Token]) -> float:
    return sum(token.size for token in run)


def trimmed(run: Sequence[Token]) -> Sequence[Token]:
    """Return the run without the tokens at its ends that say nothing."""
    places = [n for n, token in enumerate(run) if token.size]
    return run[places[0] : places[-1] + 1] if places else ()


def first_words(title: str) -> tuple[str, ...]:
    """Return the stems of the title's opening, as far as its second word that says something."""
    found = tokens(title)
    length = next((n for n in range(2, min(len(found), 8) + 1) if size(found[:n]) >= 2), 0)
    return tuple(token.stem for token in found[:length])


def common_opening(titles: Sequence[str]) -> tuple[str, str, float]:
    """Return the opening of titles with the same `first_words`: with a verb that they share, without, and its size."""
    first, least = tokens(titles[0]), len(first_words(titles[0]))
    shared = 0
    for stems in zip(*([token.stem for token in tokens(title)] for title in titles), strict=False):
        if shared >= least and (len(set(stems)) > 1 or not stems[0]):
            break
        shared += 1
    run = trimmed(first[:shared])
    name = titles[0][run[0].start : run[-1].end]
    verbs = {title[: tokens(title)[0].start] for title in titles}
    return verbs.pop() + name if len(verbs) == 1 else name, spelling(name, titles), size(run)


def keywords(title: str) -> Iterator[tuple[str, ...]]:
    """Yield the stems of each word that may name a subject, of two in a row, and of any three Chinese characters."""
    found, last = tokens(title), None
    for n, token in enumerate(found):
        is_keyword = token.size == 1 and _may_name_a_subject(title[token.start : token.end].lower())
        if is_keyword:
            yield (token.stem,)
            yield from [(last, token.stem)] if last else []
        elif len(run := found[n : n + 3]) == 3 and all(each.size == 0.5 for each in run):
            yield tuple(each.stem for each in run)
        last = token.stem if is_keyword else None


def _may_name_a_subject(word: str) -> bool:
    return len(word) > 2 and not (type_named(word) or word.removesuffix("s") in _TOO_GENERAL or is_a_verb(word))


@lru_cache(maxsize=8192)
def path_words(path: str) -> frozenset[str]:
    """Return the stems of the words in a file's name and in its folders' names."""
    name = path.rpartition(".")[0] or path
    words = re.findall(r"[A-Za-z\d]+", name) + re.findall(r"[A-Z]?[a-z\d]+", name) + re.findall(r"\w+", name)
    return frozenset(map(stem, words))


def named_place(path: str, word: str) -> str:
    """Return the name of the first folder in the path that has the word, or else the file's."""
    return next((name for name in path.split("/") if word in path_words(name)), path)


def shared_phrase(titles: Sequence[str], word: tuple[str, ...]) -> str:
    """Return the word with as many of its neighbours as all the titles have, spelt as most of them spell it."""
    spans = []
    for title in titles:
        stems = [token.stem for token in tokens(title)]
        start = next(n for n in range(len(stems)) if tuple(stems[n : n + len(word)]) == word)
        spans.append((title, tokens(title), start))

    def agree(offset: int) -> bool:
        stems = {found[at + offset].stem if 0 <= at + offset < len(found) else "" for _, found, at in spans}
        return len(stems) == 1 and "" not in stems

    first, last = 0, len(word)
    while agree(first - 1):
        first -= 1
    while agree(last):
        last += 1
    runs = [(title, trimmed(found[at + first : at + last])) for title, found, at in spans]
    spellings = [title[run[0].start : run[-1].end] for title, run in runs]
    return _commonest(spellings)


def is_said_in(name: str, title: str) -> bool:
    """Return whether the title has every word of the name, in any form."""
    stems = _stems(name)
    return has_words(title, name) or (bool(stems) and stems <= _stems(title))


def _stems(text: str) -> set[str]:
    return set(map(stem, re.findall(r"\w+", text)))


def spelling(name: str, titles: Sequence[str]) -> str:
    """Return a name as the titles spell it, such as “OAuth2” for “oauth2”."""
    found = re.findall(rf"(?i)(?<![a-z\d_./-]){re.escape(name)}(?![a-z\d_./-])", "\n".join(titles))
    return _commonest(found) if found else name


def _commonest(spellings: Sequence[str]) -> str:
    """Return the usual spelling. A name with capitals inside it wins if a third of the titles have it."""
    usual = max(spellings, key=lambda each: spellings.count(each) * (1 if each[1:].islower() else 2.01))
    # A capital may only open a sentence.
    return usual.lower() if usual[1:].islower() and usual.lower() in spellings else usual
