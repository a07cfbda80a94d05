"""Reads a reply as a row of edits. A reply counts only if all of it can be read, so a sentence is never half obeyed."""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from itertools import count, takewhile

from pipeline.authoring.field_names import field_named, field_names
from pipeline.authoring.replies import phrases
from pipeline.authoring.replies.edits import Edit, Reading, Ref, Verb
from pipeline.authoring.replies.refs import NUMBERED_REFS, REF, REFS, read_refs
from pipeline.domain.template import Template
from pipeline.language.text import HAN, fold, width

_MOST_STEPS = 150
"""A reply that takes more tries than this to read is taken for text."""
_MARKS = r"[\s,;.!?。、…~/&\U0001f300-\U0001faff✅\ufe0f]"
_GAP = re.compile(rf"(?:{_MARKS}|(?<![^\n])[-*•·] |(?<=[a-z\d] )- )+")
_LEAD_IN = re.compile(f" ?(?:{phrases.LEAD_IN}):? ?", re.IGNORECASE)
_TAIL = re.compile(f"(?:{phrases.TAIL})", re.IGNORECASE)
_PAUSE = re.compile(r" ?[,;。.!(]| [-–—] ")
_MID_WORD = re.compile(r"(?<=[a-z\d])[a-z\d]|[.:]\d", re.IGNORECASE)
_SEAM = re.compile(r"[;。,!]|\. | / | (?:and|then) |\n")
_ASIDE = re.compile(r"[ ,;.。(–—-]*(?P<words>[^,;。\n]+)")
_ENDS_WITH_LINES = re.compile(rf"[a-z' ]{{1,40}} (?P<refs>{NUMBERED_REFS}),", re.IGNORECASE)
_TOPIC = re.compile(
    rf"(?P<refs>{REFS})(?: ?[a-z{HAN}'][^\d,;。\n]{{1,40}})?(?:,| -| so|(?<=[{HAN}]) (?=[{HAN}]))", re.IGNORECASE
)
_HEDGE = re.compile(
    r"\d|\?|\b(?:if|unless|or|but|don'?t|wait|keep|except)\b|如果|要是|还是|但|别|先不|保留|除了", re.IGNORECASE
)
_POLITE_QUESTION = re.compile(r"\b(?:can|could|would|will) (?:you|u|we)\b|能|可以|帮|好吗|行吗", re.IGNORECASE)
_QUOTED = re.compile(r"""["“「『'‘](.+?)["”」』'’]""", re.DOTALL)
_PRONOUN = r"(?:it|that(?: one)?|this(?: one)?|them|those|these|both|它们?|这[两几]?[条个项])"
_NAMES_A_LINE = re.compile(rf"^(?:{REFS}|{_PRONOUN})(?![a-z\d])|^.{{0,6}}[把将]|第.{{1,3}}[条项]$", re.IGNORECASE)
_ONE_LINE = re.compile(
    rf"(?:(?:just )?(?:one|a single|1)(?: line| item| bullet)?|[一1][条项个行]){_MARKS}*", re.IGNORECASE
)
_OPENING = re.compile(
    rf"(?![一二三四五六七八九十][和跟与、])(?P<words>[^\d\n]{{1,80}}?)(?:[,;。!]|\. | [-–—] | so |(?<=[{HAN}]) )"
)
_TAKEN_BACK = re.compile(r"(?:never ?mind|算了)\W*$", re.IGNORECASE)
_A_VERDICT = re.compile(
    r"(?:ok(?:ay)?|yes|no|wrong|fine|good|why|[不没]?[对错好行]了?|可以|有误|为什么)\W*", re.IGNORECASE
)
_FILLER_WIDTH = 16
"""An opening clause up to this wide is a greeting or an “oops”, and not worth offering back."""
_LIST_MARK = re.compile(r"^(\d{1,2})(?:[.．、)）]|[:：](?!\d)) ?", re.MULTILINE)
_COMMON_VERBS = ("delete", "remove", "drop", "merge", "combine", "move")
_ADDS_LINES = (Verb.ADD, Verb.REFLECT, Verb.PLAN_FOR_BLOCKER)


def read_reply(text: str, template: Template) -> Reading | None:
    """Return the edits that the text asks for, or None if it is not a command."""
    text = re.sub(r"[^\S\n]+", " ", text.strip())
    readings = [each for words in _ways_to_take(text) if (each := _Parser(words, template).read_all()) and each.edits]
    if not readings:
        return None
    reading = _instruction_after_a_colon(text, template) or min(readings, key=lambda each: each.is_doubtful)
    if _TAKEN_BACK.search(text) and not reading.edits[-1].text:
        return replace(reading, is_doubtful=True)
    is_a_question = fold(text).endswith("?") and not _POLITE_QUESTION.search(text)
    is_free_text = reading.edits[-1].verb in _ADDS_LINES
    return replace(reading, is_doubtful=True) if is_a_question and not is_free_text else reading


def _instruction_after_a_colon(text: str, template: Template) -> Reading | None:
    """Return the edit in “2: move to next week”, whose words are not the line's new ones."""
    said = re.fullmatch(r"(\d{1,3}[a-z]?) ?[:：] ?([^\d\n].*)", text)
    reading = _Parser(f"{said[1]} {said[2]}", template).read(0, ()) if said else None
    is_one_edit = reading and len(reading.edits) == 1 and reading.edits[0].refs and not reading.rest
    return reading if is_one_edit and reading and not reading.is_doubtful else None


def _ways_to_take(text: str) -> Iterator[str]:
    """Yield the text, then the text without the marks of a numbered list, and with a mistyped verb put right."""
    yield text
    marks = [int(each) for each in _LIST_MARK.findall(text)]
    if len(marks) > 1 and not re.match(r"1[:：]", text) and marks == [*range(1, text.count("\n") + 2)]:
        yield _LIST_MARK.sub("", text)
    if (mended := re.sub(r"\b[A-Za-z]{4,7}(?= #?\d)", _verb_meant, text)) != text:
        yield mended


def _verb_meant(typed: re.Match[str]) -> str:
    """Return the verb of which the word has two letters swapped, or one missing or doubled; or else the word."""
    for verb in _COMMON_VERBS:
        for at, letter in enumerate(verb):
            before, after = verb[:at], verb[at + 1 :]
            slips = (before + after, before + letter * 2 + after, before + after[:1] + letter + after[1:])
            if at and typed[0].lower() in slips:
                return verb
    return typed[0]


def prepare(template: Template) -> None:
    """Compile the phrases now. That takes about half a second, which a first reply should not have to wait."""
    _patterns(template)


@cache
def _patterns(template: Template) -> list[tuple[Verb, re.Pattern[str], bool]]:
    """Return each way of saying an edit as a pattern of its own, with whether it is doubtful."""
    names = "|".join(sorted((one for each in field_names(template) for one in _choices(each)), key=len, reverse=True))
    parts = {
        "refs": f"(?P<refs>{REFS}){phrases.ADVERBS}",
        "ref": f"(?P<refs>{REF}){phrases.ADVERBS}",
        "other": f"(?P<other>{REF})",
        "it": f"(?:(?P<refs>{REFS})|(?P<pronoun>{_PRONOUN})|(?<![a-z] )){phrases.ADVERBS}",
        "field": rf"""(?:the |my )?["“「【]?(?P<field>{names})["”」】]?"""
        r"(?: (?:section|list)|栏目?|那一?栏|部分|板块)?(?:[里下中]面?)?去?",
        "text": r"(?P<text>)",
        "old": r"(?P<old>[^\n]{1,60}?)",
        "new": r"(?P<new>[^\n,;。]{2,200}?)",
    }
    return [
        (verb, re.compile(re.sub(r"\{([a-z]+)\}", lambda part: parts[part[1]], choice), re.IGNORECASE), is_doubtful)
        for is_doubtful, table in ((False, phrases.PHRASES), (True, phrases.DOUBTFUL_PHRASES))
        for verb, phrase in table
        for choice in _choices(phrase)
    ]


def _choices(pattern: str) -> Iterator[str]:
    """Yield the pattern's outermost alternatives."""
    depth, start = 0, 0
    for token in re.finditer(r"\\.|\[(?:\\.|[^\]])+\]|[()|]", pattern):
        depth += {"(": 1, ")": -1}.get(token[0], 0)
        if token[0] == "|" and not depth:
            yield pattern[start : token.start()]
            start = token.end()
    yield pattern[start:]


class _Parser:
    """Reads one reply by trying each phrase, and going back when the rest cannot be read."""

    def __init__(self, text: str, template: Template) -> None:
        self._typed, self._text, self._template = text, fold(text), template
        self._steps = count()
        self.read = cache(self._read)

    def read_all(self) -> Reading | None:
        """Return the reply's edits. A clause may come before one that names its line: “It shipped, so drop 9”."""
        if reading := self.read(0, ()):
            return reading
        opening = _OPENING.match(self._text)
        rest = self.read(opening.end(), ()) if opening else None
        if not (opening and rest and rest.edits):
            return None
        first, words = rest.edits[0], self._typed[slice(*opening.span("words"))]
        is_filler = width(words) <= _FILLER_WIDTH
        if not (any(each.number for each in first.refs) or (is_filler and first.verb is Verb.UNDO)):
            return None
        # “Deploy at noon, 2: …” may be anything.
        is_doubtful = rest.is_doubtful or bool(_HEDGE.search(opening["words"])) or (bool(first.text) and not is_filler)
        return Reading(rest.edits, rest.rest if is_filler else f"{words} {rest.rest}".strip(), is_doubtful)

    def _read(self, at: int, topic: tuple[Ref, ...]) -> Reading | None:
        """Return the edits from this place to the end. `topic` is the lines that a pronoun stands for."""
        at = gap.end() if (gap := _GAP.match(self._text, at)) else at
        if at == len(self._text):
            return Reading(())
        if next(self._steps) > _MOST_STEPS:
            return None
        return next(filter(None, self._readings(at, topic)), None)

    def _readings(self, at: int, topic: tuple[Ref, ...]) -> Iterator[Reading | None]:
        for verb, pattern, is_doubtful in _patterns(self._template):
            for match in self._matches(pattern, at):
                if not (edit := self._edit(verb, match, topic)):
                    continue
                reading = (
                    self._with_text(edit, match.end())
                    if "text" in pattern.groupindex
                    else self._then(edit, match.end())
                )
                yield replace(reading, is_doubtful=True) if reading and is_doubtful else reading
        for filler in (_LEAD_IN, _TAIL):
            if skipped := filler.match(self._text, at):
                yield self.read(skipped.end(), topic)
        # “7 is done now, move it to also done”
        spoken = _TOPIC.match(self._text, at) or _ENDS_WITH_LINES.match(self._text, at)
        if spoken and (rest := self.read(spoken.end(), refs := read_refs(spoken["refs"]))):
            yield rest if rest.edits and set(refs) <= set(rest.edits[0].refs) else None

    def _matches(self, pattern: re.Pattern[str], at: int) -> Iterator[re.Match[str]]:
        """Yield the longest match, then shorter ones: in “drop 4, 5 to next week” the list ends at the comma."""
        match = pattern.match(self._text, at)
        while match and next(self._steps) < _MOST_STEPS:
            yield match
            span = match.span("refs") if "refs" in pattern.groupindex and match["refs"] else (0, 0)
            joint = max(self._text.rfind(each, *span) for each in ", ")
            match = pattern.match(self._text, at, joint) if joint > 0 else None

    def _edit(self, verb: Verb, match: re.Match[str], topic: tuple[Ref, ...]) -> Edit | None:
        found = {name: self._typed[slice(*match.span(name))] for name, words in match.groupdict().items() if words}
        refs = read_refs(match["refs"]) if "refs" in found else topic if "refs" in match.re.groupindex else ()
        other = read_refs(match["other"]) if "other" in found else ()
        refs = (*other, *refs) if verb is Verb.MERGE else (*refs, *other)
        least = 2 if verb in (Verb.MERGE, Verb.SWAP) else int("refs" in match.re.groupindex)
        # With no pronoun, a verb is about the lines before it only after a pause: “5还没做完，放到进行中”.
        is_implied = least and not ({"refs", "pronoun"} & found.keys())
        if is_implied and not re.search(rf"(?:,|[{HAN}] )[ {HAN}]{{0,4}}$", self._text[: match.start()]):
            return None
        if len(refs) < least or (verb is Verb.SWAP and len(refs) > least):
            return None
        if verb is Verb.REQUEST and re.search(
            r"(?:[,;]| and | then ).*\d", self._text[match.end("refs") : match.end()]
        ):
            return None
        field = field_named(match["field"], self._template) if "field" in found else ""
        text = self._typed if verb is Verb.REQUEST else _unquoted(found.get("new", ""))
        # “Put 12 in progress” names a line, whatever else it may be read as.
        if verb is Verb.ADD and _NAMES_A_LINE.search(fold(text)):
            return None
        return Edit(verb, refs, text, field or "", _unquoted(found.get("old", "")))

    def _then(self, edit: Edit, at: int) -> Reading | None:
        """Return the edit followed by the rest. One clause after it may be a reason, or words to offer back."""
        if _MID_WORD.match(self._text, at):
            return None
        if rest := self.read(at, edit.refs):
            # “6不是我做的，删了” says one thing twice.
            return rest if edit.refs and rest.edits[:1] == (edit,) else replace(rest, edits=(edit, *rest.edits))
        while tail := _TAIL.match(self._text, at):
            at = tail.end()
        aside = _ASIDE.match(self._text, at) if _PAUSE.match(self._text, at) and edit.verb is not Verb.ADD else None
        if not aside or not (rest := self.read(aside.end(), edit.refs)):
            return None
        words = self._typed[slice(*aside.span("words"))].strip()
        is_a_reason = re.match(phrases.REASON, words, re.IGNORECASE)
        is_doubtful = rest.is_doubtful or (not is_a_reason and bool(_HEDGE.search(aside["words"])))
        return Reading((edit, *rest.edits), rest.rest if is_a_reason else f"{words} {rest.rest}".strip(), is_doubtful)

    def _with_text(self, edit: Edit, at: int) -> Reading | None:
        """Return the edit with its text, which runs to its closing quotation mark, the next edit or the end."""
        if (quoted := _QUOTED.match(self._text, at)) and (rest := self.read(quoted.end(), ())):
            return self._joined(edit, self._typed[slice(*quoted.span(1))], rest)
        if edit.verb is Verb.MERGE and self._ends_an_edit(at):
            return None
        listed = _numbered_list(self._text, at) if edit.verb in _ADDS_LINES else ()
        for seam in (each for each in _SEAM.finditer(self._text, at) if each.end() not in listed):
            rest = self.read(seam.end(), ()) if self._text[at : seam.start()].strip() else None
            # Within a line, “…, remove it” and “… and add tests to the plan” belong to the text.
            if rest and rest.edits and (seam[0] == "\n" or self._opens_plainly(edit, rest, seam.end())):
                return self._joined(edit, self._typed[at : seam.start()], rest)
        return self._joined(edit, self._typed[at:], Reading(()))

    def _ends_an_edit(self, at: int) -> bool:
        """Return whether “one line” at this place is how to merge, and not the merged line's words."""
        said = _ONE_LINE.match(self._text, at)
        return bool(said and self.read(said.end(), ()))

    def _opens_plainly(self, before: Edit, rest: Reading, at: int) -> bool:
        # Other people read a report's lines, so no words of a reflection's own line go there.
        if before.verb is Verb.REFLECT and any(each.text for each in rest.edits):
            return False
        first = rest.edits[0]
        is_labelled = bool(first.text) and ":" in self._text[at : self._text.find(fold(first.text[:20]), at)]
        is_numbered = any(each.number for each in first.refs)
        return not rest.is_doubtful and not rest.rest and (is_numbered or is_labelled or first.verb is Verb.NO_BLOCKERS)

    def _joined(self, edit: Edit, text: str, rest: Reading) -> Reading | None:
        text = text.strip()
        # Several lines after “1:” are more likely a list than one line's words, and “3改成4点” a time.
        is_doubtful = edit.verb is Verb.REWORD and ("\n" in text or bool(re.match(r"\d+(?:点|:\d|$)", fold(text))))
        is_doubtful = is_doubtful or (edit.verb is Verb.REWORD and bool(_A_VERDICT.fullmatch(text)))
        if not re.search(r"\w", text) or (edit.verb is Verb.EXTEND and text.startswith("了")):
            return None
        return Reading((replace(edit, text=text), *rest.edits), rest.rest, rest.is_doubtful or is_doubtful)


def _numbered_list(text: str, at: int) -> list[int]:
    """Return where each item of a list “1: … 2: …” begins, if the text has one from this place on."""
    marks = [*_LIST_MARK.finditer(text, text.rfind("\n", 0, at) + 1)]
    items = [*takewhile(lambda pair: int(pair[1][1]) == pair[0], enumerate(marks, 1))]
    return [mark.start() for _, mark in items] if len(items) > 1 else []


def _unquoted(text: str) -> str:
    quoted = _QUOTED.fullmatch(text.strip())
    return quoted[1] if quoted else text.strip()
