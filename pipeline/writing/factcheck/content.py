"""What a rewrite may add and drop: function words, and the restatements in the two tables here. Nothing else.

A word that the lexicon lacks can only be copied, so a line that has one is not translated.
"""

from pipeline.writing.factcheck.terms import AND, Role, Term, Wording

FRAME = ("now", "done", "ongoing", "still", "not", "no_longer", "blocked", "wait")
"""Words of status and negation, which have rules of their own."""
_ALWAYS, _FIGURE, _WHEN, _FROM = "*", "#", "?", ">"
"""Grounds that are not meanings: none needed, a figure, a condition, a starting point."""
_MARKS = {"when": _WHEN, "时": _WHEN, "from": _FROM, "从": _FROM}
_BARS = ("prevent", "reject", "not", "no_longer")
_ANY_WORK = dict.fromkeys(("add", "update"), (_ALWAYS,))
"""Verbs that say only that the work exists: "X is cached" and "added a cache for X" are one fact."""
_MAY_ADD = {
    **_ANY_WORK,
    **dict.fromkeys(("latency", "size", "version", "limit", "old", "increase", "reduce"), (_FIGURE, "faster")),
    **dict.fromkeys(("error", "wrong", "correctly"), ("fix",)),
    **dict.fromkeys(("prevent", "reject"), (*_BARS, "fix")),
    "show": ("fix", "hide", "alert", "sort", "descending", "ascending"),
    "faster": ("reduce", "improve", "slower"),
    "improve": ("faster", "reduce", "increase"),
    "fix": ("no_longer", "prevent"),
    "move": ("update", "upgrade"),
    "allow": (_ALWAYS,),
    "enable": (_ALWAYS,),
    "missing": ("retain",),
    **dict.fromkeys(("refactor", "multiple"), ("split",)),
    "restore": ("fix",),
    "response": ("latency",),
    "single": ("combine",),
    "replace": ("update",),
    "after": (_WHEN, "timeout", "expire", "logout"),
    "user": ("add", "allow", "enable", _WHEN),
}
"""For each meaning, what the line must say for a rewrite to add it."""
_MAY_DROP = {
    **_ANY_WORK,
    **dict.fromkeys(("latency", "size", "version", "response"), (_FIGURE,)),
    **dict.fromkeys(("error", "wrong", "correctly", "show"), ("fix", "correctly", "restore")),
    **dict.fromkeys(("prevent", "reject"), _BARS),
    **dict.fromkeys(("disable", "remove", "hide", "unused"), ("not", "no_longer")),
    **dict.fromkeys(("increase", "reduce", "upgrade", "improve"), (_FIGURE, _FROM, "faster")),
    **dict.fromkeys(("move", "replace"), ("update", "now")),
    **dict.fromkeys(("allow", "enable"), ("add", "allow", "enable", "now", "no_longer")),
    "retain": ("no_longer",),
    "faster": ("reduce", "improve"),
    "fix": ("now", "no_longer", "correctly", "prevent", "restore"),
    "after": (_WHEN, "timeout", "expire"),
    "integrate": ("add",),
    "user": ("allow",),
}
"""For each meaning, what a rewrite must say to leave it out."""


def added(line: Wording, spelt_out: Wording, new: Wording, *, figures: bool) -> str | None:
    """Return the words that the rewrite adds without grounds in the line, or None."""
    fresh = [term for term in _unmatched(new, line) if not spelt_out.echoes(term)]
    # Each part must be about something of the line's: "and enabled it" or "which works" is a second piece of work.
    bare = [term for term in new.terms if term.role is Role.FILLER or (term.means("done") and not line.has(term))]
    about = {term.part for term in new.terms if term not in bare and term not in fresh}
    alone = [term for term in new.terms if term.part not in about and term.text not in (*AND, "so", *line.text.split())]
    alone = [term for term in alone if not figures or (term in fresh and not term.means("increase", "reduce"))]
    # Nor may one thing become a list of two.
    if _parts(new) > _parts(line) and not (line.says("blocked") or figures or any(t.text in AND for t in line.terms)):
        alone += [term for term in new.terms if term.text in AND]
    return _listed(_unexcused(fresh, line, _MAY_ADD, figures) + alone)


def dropped(line: Wording, new: Wording, *, figures: bool) -> str | None:
    """Return the words of the line that the rewrite leaves out without restating them, or None."""
    if line.says("blocked") and not new.says("blocked", "delayed", *_BARS):
        return "blocked"
    return _listed(_unexcused(_unmatched(line, new), new, _MAY_DROP, figures))


def _parts(wording: Wording) -> int:
    return len({term.part for term in wording.terms if term.text not in AND})


def _unmatched(one: Wording, other: Wording) -> list[Term]:
    return [term for term in one.terms if not (term.role is Role.FILLER or term.means(*FRAME) or other.echoes(term))]


def _unexcused(terms: list[Term], other: Wording, excuses: dict[str, tuple[str, ...]], figures: bool) -> list[Term]:
    said = other.senses | {_ALWAYS, _FIGURE * figures, *(_MARKS.get(term.text) for term in other.terms)}
    return [term for term in terms if all(said.isdisjoint(excuses.get(sense, ())) for sense in term.senses)]


def _listed(terms: list[Term]) -> str | None:
    return ", ".join(dict.fromkeys(term.text for term in terms)) or None
