"""Which words an edit changed. Chinese has no spaces, so each of its characters is compared alone."""

import re
from collections.abc import Iterator
from difflib import SequenceMatcher
from itertools import product

from pipeline.language.text import HAN

_TOKEN = re.compile(rf"[{HAN}]|[^\W{HAN}]+(?:[./-][^\W{HAN}]+)*|\S")
_IN_A_NAME = re.compile(rf"(?![的了和与及在并])[{HAN}]")
_CHINESE = re.compile(rf"[{HAN}]")
_A_TERM = re.compile(rf"[{HAN}]{{2,8}}|(?=.{{3}})[A-Za-z][\w./-]*(?: [A-Za-z][\w./-]*){{0,2}}", re.ASCII)
_A_FIGURE = re.compile(r"(?<![A-Za-z\d])\d")
_LONGEST_NAME = 40
_Stretch = tuple[int, int, int, int]


def swaps(before: str, after: str) -> list[tuple[str, str]]:
    """Return each stretch of `before` that was replaced or deleted, with what took its place."""
    old, new = list(_TOKEN.finditer(before)), list(_TOKEN.finditer(after))
    return [(_text(old[a:b]), _text(new[c:d])) for a, b, c, d in _changed(old, new) if a < b]


def renamings(before: str, after: str) -> Iterator[list[tuple[str, str]]]:
    """Yield, for each change, the (term, new name) pairs that it could mean, the likeliest first.

    Where a Chinese name begins and ends is not written down, so it is offered with and without the characters beside
    the change. Only a reading that other edits share is ever proposed.
    """
    old, new = list(_TOKEN.finditer(before)), list(_TOKEN.finditer(after))
    for a, b, c, d in _changed(old, new):
        readings = []
        for left, right in product((0, 1, 2), (2, 1, 0)):
            if left > min(a, c) or b + right > len(old) or d + right > len(new):
                continue
            beside = [each[0] for each in (*old[a - left : a], *old[b : b + right])]
            is_one_word = a == b and len(beside) == 1
            term, name = _text(old[a - left : b + right]), _text(new[c - left : d + right])
            fits = c < d and _A_TERM.fullmatch(term) and len(name) <= _LONGEST_NAME
            if fits and (is_one_word or all(map(_IN_A_NAME.match, beside))) and not _A_FIGURE.search(name):
                readings.append((term, name))
        yield readings


def occurrences(term: str, text: str) -> int:
    return len(re.findall(_whole_word_pattern(term), text, re.IGNORECASE))


def replace_phrase(text: str, term: str, name: str) -> str:
    """Return the text with `name` in place of `term`. Doing it twice changes no more, even if `name` holds `term`."""

    done = [each.span() for each in re.finditer(re.escape(name), text)] if occurrences(term, name) else []

    def replacement(match: re.Match[str]) -> str:
        if any(start <= match.start("term") < end for start, end in done):
            return match[0]
        before, after = text[: match.start()][-1:], text[match.end() :][:1]
        if not name:
            return match["left"] if match["right"] else ""
        left = "" if _CHINESE.match(before) and _CHINESE.match(name) else match["left"]
        right = "" if _CHINESE.match(after) and _CHINESE.match(name[-1]) else match["right"]
        return left + name + right

    return re.sub(
        rf"(?P<left> ?)(?P<term>{_whole_word_pattern(term)})(?P<right> ?)", replacement, text, flags=re.IGNORECASE
    )


def _whole_word_pattern(term: str) -> str:
    """Return a pattern that matches the term, but not inside a longer word, figure, path or identifier."""
    opening = r"(?<![A-Za-z\d_./-])" if re.match(r"\w", term, re.ASCII) else ""
    closing = r"(?![A-Za-z\d_]|[./-][A-Za-z\d])" if re.match(r"\w", term[-1], re.ASCII) else ""
    return opening + re.escape(term) + closing


def _changed(old: list[re.Match[str]], new: list[re.Match[str]]) -> list[_Stretch]:
    """Return the token ranges that differ, as (old start, old end, new start, new end).

    Two changes with one Chinese character between them count as one: names often share a character by chance.
    """
    found: list[_Stretch] = []
    matcher = SequenceMatcher(None, [each[0] for each in old], [each[0] for each in new], autojunk=False)
    for tag, a, b, c, d in matcher.get_opcodes():
        if tag == "equal":
            continue
        if found and a - found[-1][1] == 1 and _IN_A_NAME.match(old[a - 1][0]):
            a, _, c, _ = found.pop()
        found.append((a, b, c, d))
    return found


def _text(tokens: list[re.Match[str]]) -> str:
    return tokens[0].string[tokens[0].start() : tokens[-1].end()] if tokens else ""
