"""Whether the line's things keep their relations. They stay in order, except in these ways:

- A clause moves whole: outcome first, or the reason first.
- A phrase moves with its link: "export to the page", "the page offers export"; "crash in login", 登录的崩溃.
- An object goes before its verb and leaves no other in its place: "cached flags", "flags are cached".
- Neighbours change places, but not around a third word: "CSV export", "export CSV".
"""

from dataclasses import dataclass, replace
from itertools import combinations

from pipeline.writing.factcheck.content import FRAME
from pipeline.writing.factcheck.terms import AND, Role, Term, Wording

_OPENS = {
    "from": "from 从 由",
    "to": "to into onto toward towards 到 至 给 向 为",
    "by": "by 被",
    "with": "with via through using 用 通过 使用 采用 基于 按 按照 根据 以",
    "in": "in inside on at of for across within under over about 在 对 针对",
    "when": "when whenever while if during 当 如果 若",
    "cause": "because since due_to thanks_to caused_by 因为 由于 因",
    "effect": "so so_that cause causes caused causing lead_to leads_to leading_to led_to"
    " 所以 因此 从而 导致 造成 引起 引发",
    "before": "before ahead prior",
    "after": "after once",
    "without": "without 无需",
    "": "is are was were has have now can will 将 把 会 进行 即",
}
"""Links that stand before their phrase. The last row only ends a phrase."""
_CLOSES = {"in": "s 的 中 里 上 下 内", "when": "时 时候 期间", "before": "前 之前 以前", "after": "后 之后 以后"}
"""Links that stand after it."""
_LINKS = {word.replace("_", " "): link for link, words in _OPENS.items() for word in words.split()}
_BACK_LINKS = {word: link for link, words in _CLOSES.items() for word in words.split()}
_OPPOSITE = ({"from", "to"}, {"cause", "effect"}, {"before", "after"})
_CAUSAL = ("cause", "effect")
_CLAUSAL = ("when", *_CAUSAL)
_ONE_WAY = ("from", "to", "by", "when", "before", "after", *_CAUSAL)
_DOER = ("by", "from")
_TRANSFERS = ("request", "send", "notification", "sync")
_RELATIONS = (*_TRANSFERS, "wait", "blocked", "review", "approved", "access", "trigger")
_PLAIN_RELATIONS = ("use", "uses", "include", "includes", "使用", "包含", "包括")
"""Verbs that are function words elsewhere."""
_ARTICLES = ("a", "an", "the", "了")
_PASSIVE = ("is", "are", "was", "were", "be", "been", "being", "now", "no longer", "not")


@dataclass(frozen=True)
class _Word:
    term: Term
    at: int
    phrase: int
    link: str
    is_verb: bool


@dataclass(frozen=True)
class _Pair:
    """A word of the line, and where it stands in the rewrite."""

    old: _Word
    new: _Word
    repeats: int
    """How many more times the rewrite has it. If one word gains and another loses, one has replaced the other."""

    @property
    def is_verb(self) -> bool:
        return self.old.is_verb or (self.new.is_verb and self.new.term.text.endswith(("ed", "sent")))


def rearranged(line: Wording, new: Wording) -> str | None:
    """Return the words whose relation the rewrite has changed, or None."""
    pairs = _aligned(_words(line), _words(new))
    for pair in pairs:
        if _changes_end(pair, pairs, line, new) or _is_new_cause(pair, line):
            return f"{pair.new.link}: {pair.new.term.text}"
    for a, b in combinations(pairs, 2):
        kept = not _is_reversed_by_links(a, b) if a.new.at <= b.new.at else _is_safe_reordering(a, b, pairs, line, new)
        if (
            not kept
            or a.repeats * b.repeats < 0
            or _swaps_roles(a, b, line, new)
            or _passes_link(a, b)
            or _passes_link(b, a)
        ):
            return f"{a.old.term.text} ↔ {b.old.term.text}"
    return None


def _words(wording: Wording) -> list[_Word]:
    """Return the words that are not filler, each with the link that governs it."""
    words: list[_Word] = []
    link, phrase, terms = "", 0, wording.terms
    for at, term in enumerate(terms):
        previous = terms[max(at - 1, 0)]
        mates = [each for each in words if each.phrase == phrase]
        if (term.clause != previous.clause and previous.text != "so") or (term.text in AND and not mates):
            link, phrase, mates = "", phrase + 1, []
        if term.text in _BACK_LINKS:
            if term.text != "的" or any(each.role is not Role.FILLER for each in terms[at + 1 : at + 2]):
                words = [_linked(each, _BACK_LINKS[term.text]) if each in mates else each for each in words]
            link, phrase = link if link == "effect" and not mates else "", phrase + 1
        elif term.text in _LINKS:
            runs_on = link in _CLAUSAL and not _LINKS[term.text]
            link, phrase = link if runs_on else _LINKS[term.text], phrase + 1
        elif (term.role is not Role.FILLER or term.means("retain")) and (
            term.means("wait", "blocked") or not term.means(*FRAME)
        ):
            is_verb = term.role in (Role.ACTION, Role.FILLER) and not term.means("new", "first", "last")
            if not term.chinese:
                is_verb = is_verb and (term.means("wait") or not any(each.is_verb for each in mates[-1:]))
                is_verb |= term.text.endswith(("ed", "sent")) and (not at or previous.text in _PASSIVE)
                means = previous.text == "by" and term.text.endswith("ing") and not terms[at - 2].text.endswith("ed")
                link = "with" if means else "" if previous.text == "to" and is_verb else link
            elif is_verb and link not in _CLAUSAL:
                link, phrase = "", phrase + 1
            words.append(_Word(term, at, phrase, link, is_verb))
            if is_verb and term.text.endswith(("到", "至", "为", "成", "改用")):
                link, phrase = "to" if term.text[-1] in "到至" else "", phrase + 1
    return words


def _linked(word: _Word, link: str) -> _Word:
    return word if (word.is_verb or word.link in _ONE_WAY) and link == "in" else replace(word, link=link)


def _aligned(was: list[_Word], now: list[_Word]) -> list[_Pair]:
    """Return each word of the line paired with its place in the rewrite.

    A repeated word is matched at each place if the rewrite repeats it as often, and else at its first. Two synonyms in
    the line are not matched.
    """
    pairs = []
    for word in was:
        twins, found = _like(word, was), _like(word, now)
        if len({each.term.text for each in twins}) > 1:
            continue
        if len(twins) == len(found) or (found and word is twins[0]):
            pairs.append(_Pair(word, found[twins.index(word)], len(found) - len(twins)))
    return pairs


def _like(word: _Word, words: list[_Word]) -> list[_Word]:
    return [each for each in words if each.term.is_like(word.term)]


def _changes_end(pair: _Pair, pairs: list[_Pair], line: Wording, new: Wording) -> bool:
    """Whether a thing has become, or ceased to be, a source, a goal or a doer."""
    was, now = pair.old.link, pair.new.link
    if {was, now} in _OPPOSITE and pair.repeats <= 0:
        return True
    if pair.is_verb or was == now:
        return False
    if now == "by":
        before = [each.old for each in pairs[: pairs.index(pair)] if each.old.phrase == pair.old.phrase]
        was_object = not (was or pair.new.term.chinese) and any(
            each.is_verb and not each.term.means("allow") for each in before[-1:]
        )
        return was_object or was == "to" or (was == "in" and not line.says("blocked"))
    if was == "to":
        receives = any(term.text in ("receive", "receives", "收到") for term in new.terms)
        return now != "in" and line.says(*_TRANSFERS) and not receives
    return now in ("to", "from") and not was and line.says("wait", *_TRANSFERS) and not pair.old.term.means("user")


def _swaps_roles(a: _Pair, b: _Pair, line: Wording, new: Wording) -> bool:
    """Return whether two things have swapped roles, or have become a list.

    In "A calls B", A must stay first or become the doer of a passive, and B may do neither.
    """
    if a.is_verb or b.is_verb or a.old.term.clause != b.old.term.clause:
        return False
    between = _between(line, a.old, b.old)
    joint = " ".join(term.text for term in _between(new, *sorted((a.new, b.new), key=lambda word: word.at)))
    if joint in AND and between and a.old.term.part == b.old.term.part:
        return True
    if joint in ("的", "of", "s") and b.old.link == "in" and any(term.role is Role.ACTION for term in between):
        return True
    if b.old.link not in ("", "with") and not (a.new.link or b.new.link or any(map(_relates, between))):
        return any(map(_relates, _between(new, a.new, b.new)))
    if a.old.link or b.old.link not in ("", "with") or not any(_relates(term) for term in between):
        return False
    return b.new.link in _DOER or (b.new.at < a.new.at and a.new.link not in _DOER)


def _relates(term: Term) -> bool:
    return term.means(*_RELATIONS) or term.text in _PLAIN_RELATIONS


def _is_new_cause(pair: _Pair, line: Wording) -> bool:
    """Return whether the rewrite makes a cause or an effect of something that is none in the line.

    A cause may be the line's reason, condition or means, or what stands beside the stuck work.
    """
    if pair.new.link not in _CAUSAL or pair.old.link == pair.new.link:
        return False
    if any(_LINKS.get(term.text) in _CAUSAL and _LINKS[term.text] != pair.new.link for term in line.terms):
        return False
    if pair.old.link in ("when", "with", "by", "after"):
        return pair.new.link == "effect"
    if pair.new.link == "effect" and any(_LINKS.get(term.text) == "when" for term in line.terms):
        return False
    stuck = (t for t in line.terms if t.means("blocked", "delayed", "reject") or t.text in ("cannot", "无法", "不能"))
    outcome = next((term.clause for term in stuck), None)
    return outcome is None or (pair.old.term.clause == outcome) != (pair.new.link == "effect")


def _passes_link(a: _Pair, b: _Pair) -> bool:
    """Return whether a one-way link, such as "from" or "by", has moved from `a` to `b`."""
    link = a.old.link
    if (a.is_verb or b.is_verb) and link not in (*_CLAUSAL, "before", "after"):
        return False
    return link in _ONE_WAY and link == b.new.link not in (b.old.link, a.new.link)


def _is_reversed_by_links(a: _Pair, b: _Pair) -> bool:
    """Return whether the links reverse a kept order: "A calls B", "A is called by B"; "A in B", A 中的 B."""
    links = {(a.old.link, b.old.link), (a.new.link, b.new.link)}
    if a.is_verb or b.is_verb or a.old.term.clause != b.old.term.clause:
        return False
    near = b.old.at - a.old.at <= 3 and b.new.at - a.new.at <= 3
    return links == {("", ""), ("", "by")} or (near and links == {("", "in"), ("in", "")})


def _is_safe_reordering(a: _Pair, b: _Pair, pairs: list[_Pair], line: Wording, new: Wording) -> bool:
    """Return whether the meaning survives when `a`, which stood before `b`, stands after it."""
    if a.old.term.clause != b.old.term.clause and a.is_verb == b.is_verb:
        return _keeps_its_clause(a, b, line, new) and _keeps_its_clause(b, a, line, new)
    if a.is_verb != b.is_verb:
        verb, thing = (a, b) if a.is_verb else (b, a)
        if a.is_verb and not thing.new.link and _cannot_lead(thing, verb):
            return False
        if thing.old.link or thing.new.link or thing.old.term.clause != verb.old.term.clause:
            return True
        # The object has become the subject if something that was no object now stands in its place.
        objects = [each for each in pairs if each.new.at > verb.new.at and each.new.phrase == verb.new.phrase]
        usurped = a.is_verb and any(each.old.phrase != thing.old.phrase for each in objects[:1])
        active = not verb.new.term.chinese and not verb.new.term.text.endswith(("ed", "sent", "ing", "ion", "ions"))
        return not (usurped or verb.old.term.means("wait") or (a.is_verb and active and _relates(verb.old.term)))
    if a.old.link != b.old.link or a.new.link != b.new.link:
        return (a.old.link, b.old.link) != (b.new.link, a.new.link)
    was, now = _between(line, a.old, b.old), _between(new, b.new, a.new)
    if len(was) == len(now) == 1 and was[0].text in AND and now[0].text in AND:
        return True
    around_a_word = any(one.is_like(other) for one in was for other in now)
    return not around_a_word and (all(term.is_thing for term in was) or all(term.is_thing for term in now))


def _cannot_lead(thing: _Pair, verb: _Pair) -> bool:
    """Return whether the thing would wrongly read as the doer if it came before its verb.

    A page that gains an export may be said to offer it. Whoever is awaited, or is given a thing, is not the doer.
    """
    if verb.old.term.means("wait"):
        return thing.old.phrase <= verb.old.phrase + 1
    same_form = verb.old.term.text == verb.new.term.text and verb.old.term.text.endswith("ed")
    acts = thing.old.link == "to" or (thing.old.link == "in" and same_form and thing.new.phrase == verb.new.phrase)
    return acts and not verb.old.term.means("add", "prevent")


def _between(wording: Wording, first: _Word, last: _Word) -> list[Term]:
    return [term for term in wording.terms[first.at + 1 : last.at] if term.text not in _ARTICLES]


def _keeps_its_clause(a: _Pair, b: _Pair, line: Wording, new: Wording) -> bool:
    """Return whether nothing that the line says of `b` alone is said, in the rewrite, of `a` and not of `b`."""

    def said(wording: Wording, word: _Word) -> set[str]:
        return {sense for term in wording.terms if term.part == word.term.part for sense in term.senses}

    return not (said(line, b.old) - said(line, a.old)) & (said(new, a.new) - said(new, b.new))
