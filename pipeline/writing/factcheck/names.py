"""What must be copied letter for letter: links, keys, identifiers, and the names of people and products."""

import re

from pipeline.language.text import is_chinese

_LINK = r"(?:[a-z]+://|www\.|mailto:)[^\s,;)”\"\u3000-\u9fff]*[\w/]"
_KEY = r"\b[A-Z][A-Z\d]{1,9}-\d+(?:-\d+)?\b|[#!]\d+|\b(?=[a-f]*\d)(?=\d*[a-f])[\da-f]{7,40}\b|@[\w.-]*\w"
_CODE = r"(?<![\w.])(?:--[a-z][\w-]*|(?!v\d)[a-z_]\w*(?:\.[a-z_]\w+)+|\w*_\w+|(?!v\d)[a-z]+\d\w*)"
_REFERENCE = re.compile(f"(?P<link>{_LINK})|{_KEY}|(?i:{_CODE})", re.ASCII)
_WORD = re.compile(r"[A-Za-zÀ-ÖØ-öø-ž]+")
_SHORTEST_STEM = 3


def without_references(text: str) -> str:
    return _REFERENCE.sub(" ", text)


def unknown_references(sentence: str, evidence: str) -> list[str]:
    """Return the sentence's links, keys, mentions and identifiers that the evidence lacks.

    Except in a link, the case and the separators may differ: “utf8” is “UTF-8”.
    """
    links = {match["link"] for match in _REFERENCE.finditer(evidence)}
    return [
        match[0]
        for match in _REFERENCE.finditer(sentence)
        if not (match[0] in links if match["link"] else _has_reference(evidence, match[0]))
    ]


def _has_reference(evidence: str, reference: str) -> bool:
    runs = re.findall(r"[a-z]+|\d+", reference.lower())
    # A mention notifies someone, so the name alone does not support it.
    pattern = "@" * reference.startswith("@") + r"[\W_]?".join(runs)
    return bool(re.search(rf"(?<!\d){pattern}(?!\d)", evidence.lower()))


def unknown_names(sentence: str, evidence: str) -> list[str]:
    """Return the sentence's words that only a name would capitalise, and that the evidence has in no spelling.

    The checker alone judges a name that may be translated, a language, and short acronyms such as “API”.
    """
    if is_chinese(evidence) and not is_chinese(sentence):
        return []
    text, known = without_references(sentence), [word.lower() for word in _WORD.findall(evidence)]
    for phrase in re.findall(r"[A-Z][a-z]+(?: [A-Z][a-z]+)+", text):
        text = text.replace(phrase, " ") if _initials(phrase) in known else text
    words = (match[0] for match in _WORD.finditer(text) if _is_a_name(match[0], text[: match.start()], text))
    return [word for word in words if not _is_spelt_in(word, known, evidence.lower())]


def _is_a_name(word: str, before: str, sentence: str) -> bool:
    if re.fullmatch(r"[A-Z]{1,3}s?|[A-Z][a-z]+(?:ese|ish|[ie]an)", word):
        return False
    opens = not is_chinese(sentence) and re.search(r"(?:^|[.:;!?—“\"(])\s*$", before)
    return word[1:] != word[1:].lower() or (word[0].isupper() and not opens)


def _is_spelt_in(name: str, known: list[str], evidence: str) -> bool:
    """Return whether the evidence has the name or a short form of it: “postgres”, “js”, “k8s”."""
    lower = name.lower()
    if lower in known or (len(lower) > _SHORTEST_STEM and lower.removesuffix("s") in "".join(known)):
        return True
    is_begun = any(len(word) >= _SHORTEST_STEM and lower.startswith(word) for word in known)
    has_initials = len(_initials(name)) > 1 and _initials(name) in known
    return is_begun or has_initials or f"{lower[0]}{len(lower) - 2}{lower[-1]}" in evidence


def _initials(name: str) -> str:
    return "".join(filter(str.isupper, name)).lower()
