"""The checks on words: each compares a rewrite with its line, and returns what is wrong or nothing."""

import re

from pipeline.writing.factcheck.terms import Role, Term, Wording, lexicon, senses_of

_NEGATORS = ("not", "no_longer")
_ENDINGS = ("prevent", "remove", "disable", "reject", "hide", "revert")
_LACKS = ("error", "missing", "wrong", "unused", "blocked", "delayed", "only", "except", "empty")
_NEGATIVES = (*_NEGATORS, *_ENDINGS, *_LACKS)
_FAULTS = (
    *("error", "wrong", "missing", "duplicate", "timeout", "crash", "hang", "leak", "race", "overflow", "conflict"),
    *("garbled", "flaky", "regression", "security", "slower", "old", "injection", "replay"),
)
_GROUNDS = {
    "faster": ("reduce", "improve", "increase", "slower", "cache"),
    "slower": (),
    "succeed": ("fix", "prevent", "done", "restore"),
    "restore": ("revert", "error", "missing", "not"),
    "reduce": ("faster", "improve", "limit", "remove", "compress"),
    "increase": ("faster", "improve", "upgrade"),
    "reject": ("fix", "limit", "require", "check"),
    "remove": ("fix", "require", "update", "retain"),
    **dict.fromkeys(("hide", "disable", "prevent"), ("fix", "limit", "require", "update", "retain")),
}
"""For each effect, what a line must say for a rewrite to name it."""
_PAST = re.compile(r"[a-z]{2,}[^e]ed|built|made|wrote|rewrote|sent|ran|took|got|sped|brought|kept|hid")
_OPEN_WORDS = (
    "will|plan|going|in progress|working|continu|next|still|yet|stuck|start|beg"
    "|继续|计划|正在|下周|进行中|开发中|准备|打算|仍|开始|将会|待"
)
_ROUTES = (
    r"^instead of (?P<old>[^,;]+), (?P<new>[^,;]+)",
    r"\bfrom (?P<old>.+?) (?:to|into) (?P<new>[^,;]+)",
    r"\bto (?P<new>.+?) from (?P<old>[^,;]+)",
    r"\b(?:replac|swapp?)\w* (?P<old>.+?) (?:with|for) (?P<new>[^,;]+)",
    r"\b(?:renam|convert|migrat|mov)\w* (?P<old>.+?) to (?P<new>[^,;]+)",
    r"(?P<new>[^,;]+) (?:instead of|rather than|in place of|replaces|而不是|而非|取代|代替|替代) ?(?P<old>[^,;]+)",
    r"[从由将把](?P<old>.+?)(?:到|至|改为|改成|改用|[换名]为|换成)(?P<new>[^,;]+)",
    r"用(?P<new>.+?)替换了?(?P<old>[^,;]+)",
    r"(?P<old>[^,;]+) before (?P<new>[^,;]+)",
    r"(?P<new>[^,;]+) after (?P<old>[^,;]+)",
)


def opposite(line: Wording, new: Wording) -> str | None:
    """Return a word that the rewrite turned into its opposite, or two opposites that it swapped, or None.

    Examples are added for removed, raised for cut, and fixed for investigated.
    """
    words = lexicon()
    for term in new.of(Role.ACTION):
        if line.has(term) or any(term in scope[:2] for _, scope in _negations(new)):
            continue
        for old in line.of(Role.ACTION, Role.GENERAL, Role.QUALIFIER):
            pairs = {(a, b) for a in term.senses for b in old.senses}
            if pairs & words.contradicts or (pairs & words.displaces and not _is_implied(old, term, new)):
                return f"{old.text} → {term.text}"
    for a, b in sorted(pair for pair in words.contradicts | words.displaces if line.senses.issuperset(pair)):
        was_a, was_b, is_a, is_b = (_objects(each, sense, a, b) for each in (line, new) for sense in (a, b))
        if is_a & (was_b - was_a) and is_b & (was_a - was_b) and not is_a & (was_a - was_b):
            return f"{a} ↔ {b}"
    return None


def reversed_route(line: str, new: str) -> str | None:
    """Return a description if the line's “from A to B” is told as “from B to A”, or else None."""
    was, now = _route(line), _route(new)
    if was and now and was[0] & now[1] and was[1] & now[0] and not (was[0] & now[0] and was[1] & now[1]):
        return "from ↔ to"
    if was and all(was) and not now and "instead of" in line and " and " in new and " and " not in line:
        return "instead of → and"
    to, away = (_governed(line, words) for words in ("(?:in)?to", "from|out of"))
    return "to → from" if (to - away) & _governed(new, "out of|away from|off") else None


def gained_negation(line: Wording, new: Wording) -> str | None:
    """Return a negation in the rewrite that stands for none in the line, or None.

    The line's negation may be in other words, and a fix may be told as "no longer fails".
    """
    is_fix = line.says("fix", "prevent")
    spare = sum(term.means(*_NEGATIVES, "retain") for term in line.terms)
    spare -= sum(term.means(*_NEGATIVES) and not term.means(*_NEGATORS) and line.has(term) for term in new.terms)
    for term, scope in _negations(new):
        denies_a_verb = any(each.means("fix", "done", "add", "correctly", "ongoing", *_ENDINGS) for each in scope[:1])
        if denies_a_verb and not line.says("not", "error", "blocked", "allow") and not (is_fix and _is_cure(term)):
            return term.text
        if is_fix and (_is_cure(term) or (new.says("fix", "now") and any(each.means(*_FAULTS) for each in scope[:2]))):
            continue
        if (spare := spare - 1) < 0 or (line.says("fix") and not new.says("fix", "now", "prevent", "ongoing")):
            return term.text
    return None


def lost_negation(line: Wording, new: Wording) -> str | None:
    """Return a word by which the line denies or ends something that the rewrite does not, or None.

    "Fixed X not showing" may still be told as "X now shows".
    """
    denied = {term.clause for term in new.terms if term.means(*_NEGATIVES)}
    # One negation cannot stand for two: "cannot test without" is not "can test without".
    spare = sum(term.means(*_NEGATIVES) for term in new.terms)
    for term, scope in _negations(line):
        symptom = any(each.means("fix") for each in line.terms if each.clause <= term.clause) and term.means("not")
        if symptom:
            cures = [rest for each, rest in _negations(new) if _is_cure(each)]
            if not all(any(each.means(*_FAULTS, *_ENDINGS) for each in rest) for rest in cures):
                return term.text
            continue
        echoes = [each for each in new.terms if each.senses & senses_of(scope[:1])]
        if (spare := spare - 1) < 0 or (echoes and not any(each.clause in denied for each in echoes)):
            return term.text
    for term in line.terms:
        ended = term.means(*_ENDINGS) and not term.means("reduce", "fix")
        if ended and not new.has(term) and not new.says(*_NEGATORS, *_ENDINGS, "fix", "only", "require"):
            return term.text
    turned = any(term.means(*_NEGATORS, *_ENDINGS) and not line.has(term) for term in new.terms)
    cured = turned or new.says("fix", "correctly", "restore")
    # After "fixed a bug:" comes what went wrong, and "now" would say that it still does.
    tells_symptom = re.search(r"bug:|(?:bug|issue) (?:where|that)|问题", line.text) and all(
        new.has(term) for term in line.terms if term.means(*_NEGATIVES)
    )
    if line.says("fix") and not cured and (new.says(*_FAULTS) or tells_symptom or not new.says("now")):
        return "fix"
    return None


def finished_early(line: Wording, new: Wording, *, blocked: bool) -> str | None:
    """Return what makes open or blocked work read as finished in any clause of the rewrite, or None."""
    for at, term in enumerate(new.terms):
        clause = [each for each in new.terms[:at] if each.clause == term.clause]
        if blocked and any(each.means("not", "wait") for each in clause):
            continue
        done = term.means("done", "now", *(["fix", "restore", "no_longer"] if blocked else []))
        if blocked and any(
            each.means("blocked", "delayed", "expire") for each in new.terms[at + 1 : at + 2] if term.means("done")
        ):
            continue
        if done and not line.has(term):
            return term.text
        before = [each.text for each in clause]
        is_verb = not before or before[-1] in ("and", "has", "have", "been", "was", "were", "is", "are", "i", "we")
        past = is_verb and _PAST.fullmatch(term.text) and not term.means("ongoing", "blocked", "delayed")
        if blocked:
            past = _PAST.fullmatch(term.text) and not term.means(*_NEGATIVES) and term.role is not Role.FILLER
        if (past or (term.text == "了" and not blocked)) and term.text not in line.text.casefold():
            return term.text
    opening = next((term.clause for term in new.terms if term.is_thing), 0)
    if not blocked and not any(term.means("ongoing", "still") and term.clause <= opening for term in new.terms):
        return "the first clause"
    stuck = ("not", "blocked", "delayed", "prevent")
    if not blocked or new.says(*stuck):
        return None
    return "blocked" if line.says(*stuck) or (line.says(*_FAULTS) and not new.says(*_FAULTS)) else None


def reopened(line: Wording, new: Wording) -> str | None:
    """Return a word that makes finished work read as planned, stuck or still broken, or None."""
    fixes = [at for at, term in enumerate(new.terms) if term.means("fix")]
    found = (
        term
        for at, term in enumerate(new.terms)
        if term.means("ongoing", "still", "blocked") and not line.has(term)
        if not (term.means("still") and any(fix < at and new.terms[fix].clause == term.clause for fix in fixes))
    )
    # "Blocked" is also what a guard does to bad input.
    stuck = "" if line.says("reject", "prevent", "fix", "limit", "require", "check", "not") else "|blocked"
    return next((term.text for term in found if re.match(_OPEN_WORDS + stuck, term.text)), None)


def unsupported_claim(line: Wording, new: Wording) -> str | None:
    """Return a claim or an effect that the rewrite names and the line does not support, or None."""
    claims = new.of(Role.CLAIM, Role.QUALIFIER)
    reworded = any(term.means(*_NEGATIVES) and not new.echoes(term) for term in line.terms)
    for effect, grounds in _GROUNDS.items():
        if not (line.says(*grounds) or (effect in _ENDINGS and reworded)):
            claims += [term for term in new.terms if effect in term.senses and term.senses <= {effect, "blocked"}]
    return next((term.text for term in claims if not line.has(term)), None)


def _is_implied(old: Term, term: Term, new: Wording) -> bool:
    """Whether the line's verb is still there in other words: "allowed" as "no longer rejects"."""
    return new.echoes(old) or (term.means("allow") and new.says(*_NEGATORS, "only"))


def _after(wording: Wording, at: int) -> list[Term]:
    clause = wording.terms[at].clause
    return [term for term in wording.terms[at + 1 :] if term.clause == clause and term.role is not Role.FILLER]


def _negations(wording: Wording) -> list[tuple[Term, list[Term]]]:
    return [(term, _after(wording, at)) for at, term in enumerate(wording.terms) if term.means(*_NEGATORS)]


def _is_cure(term: Term) -> bool:
    return term.means("no_longer")


def _objects(wording: Wording, sense: str, *rivals: str) -> frozenset[str]:
    """Return what a verb is about: the meanings of the things that follow it, up to the next verb."""
    found: list[Term] = []
    for at, term in enumerate(wording.terms):
        if term.means(sense):
            for each in _after(wording, at):
                if each.role is Role.ACTION or each.means(*rivals):
                    break
                found.append(each)
    return senses_of(found)


def _governed(text: str, prepositions: str) -> frozenset[str]:
    phrases = re.findall(rf"\b(?:{prepositions})((?: \w+){{1,3}})", text)
    return senses_of(term for phrase in phrases for term in Wording(phrase).terms if term.is_thing)


def _route(text: str) -> tuple[frozenset[str], frozenset[str]] | None:
    for pattern in _ROUTES:
        if match := re.search(pattern, text, re.IGNORECASE):
            old, new = (senses_of(t for t in Wording(match[end]).terms if t.is_thing) for end in ("old", "new"))
            return old - new, new - old
    return None
