"""How people name lines: “2”, “#2”, “lines 4-6”, “1b”, “the second item”, “第三、第五条”, “the gift cards line”."""

import re

from pipeline.authoring.replies.edits import LAST, Ref

_ORDINALS = [
    "first",
    "second",
    "third",
    "fourth",
    "fifth",
    "sixth",
    "seventh",
    "eighth",
    "ninth",
    "tenth",
    "eleventh",
    "twelfth",
]
_CARDINALS = ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve"]
_DIGITS = "一二三四五六七八九"
_NUMERAL = f"(?:[{_DIGITS}]?十[{_DIGITS}]?|[{_DIGITS}])"
_NOUN = r"(?:lines?|items?|bullets?|bullet points?|points?|rows?|numbers?|nos?\.?|entry|entries|details?)"
_UNIT = "(?:条|项|点|行|个)"
_NUMBER = r"(?<![\d.])\d{1,3}(?!\d)"
_ORDINAL = rf"(?:{'|'.join(_ORDINALS)}|\d{{1,2}}(?:st|nd|rd|th))"
_LETTER = r"(?:[a-z](?![a-z'])|\.\d{1,2}(?!\d)| ?\([a-z]\)|[.-][a-z](?![a-z']))"
_LINE = (
    rf"(?:(?:the )?{_ORDINAL} (?:one|{_NOUN})\b|{_NOUN} (?:{'|'.join(_CARDINALS)})\b"
    rf"|(?:{_NOUN} ?){{0,2}}#?{_NUMBER}(?:{_LETTER}|号| ?[那这]一?[条项行])?"
    rf"|第 ?(?:{_NUMBER}|{_NUMERAL}) ?{_UNIT}?)"
)
_CHINESE_DETAIL = (
    rf" ?(?:[里下]面?的?|中的|的) ?(?:第 ?(?:\d|{_NUMERAL}) ?(?:个?(?:小点|子项|细节|明细)|小?{_UNIT})"
    rf"|[a-z](?![a-z])(?: ?[小子]?{_UNIT})?)"
)
_ENGLISH_DETAIL = (
    rf"(?:(?:the )?{_ORDINAL} (?:sub-?)?{_NOUN}|(?:sub-?)?{_NOUN} (?:[a-z]|\d)|[a-h]) (?:of|in|under|from) {_LINE}"
)
_BY_WORDS = (
    r"the (?:(?!the\b|and\b)[\w-]+ ){1,4}?(?:line|item|one|bullet|detail)\b|the (?:line|one) about(?: [\w-]+){1,3}?\b"
    r"|最后一[条项行]"
    r"|(?:(?![把将])\w| (?=[^\W\d])){2,12}?的?那一?[条项行个]"
)
_NUMBERED = rf"(?:{_ENGLISH_DETAIL}|{_LINE}(?:{_CHINESE_DETAIL})?)"
REF = f"(?:{_NUMBERED}|{_BY_WORDS})"
_RANGE = r" ?(?:-|–|—|~|\.\.|到|至) ?| (?:to|through|thru) "
_JOINT = r" ?(?:,|、|&|\+|/|和|跟|与|及|还有) ?(?:and )?| (?:and|with|plus) | "
_LIST = (
    rf"(?:both )?REF(?:(?:{_JOINT}|(?:{_RANGE})(?=\d|第)|(?=第))REF|(?<=[a-z])(?:{_JOINT})[b-h](?![a-z'])){{0,30}}"
    rf"(?:(?<=[、,和与到至~-].)这?[两三四几]?[条项]| ?这[两三四几]?[条项]| ?[两三四][条项])?"
)
"""A bare “2条” is not one of these: it may mean two lines."""
REFS, NUMBERED_REFS = _LIST.replace("REF", REF), _LIST.replace("REF", _NUMBERED)
_MOST_IN_A_RANGE = 40
_ONE = re.compile(rf"(?P<range>{_RANGE})?(?P<ref>{REF})|(?<![a-z])(?P<letter>[b-h])(?![a-z])", re.IGNORECASE)


def read_refs(text: str) -> tuple[Ref, ...]:
    """Return the lines that a match of `REFS` names, with each range spelt out."""
    refs: list[Ref] = []
    for match in _ONE.finditer(text):
        ref = Ref(refs[-1].number, _place(match["letter"])) if match["letter"] else _read(match["ref"].lower())
        first = refs[-1] if match["range"] and refs else ref
        if first.number == ref.number:
            refs += [Ref(ref.number, place) for place in range(first.place + 1, ref.place)]
        elif 0 < ref.number - first.number <= _MOST_IN_A_RANGE:
            refs += map(Ref, range(first.number + 1, ref.number))
        refs.append(ref)
    return tuple(dict.fromkeys(refs))


def _read(text: str) -> Ref:
    if re.fullmatch(_ENGLISH_DETAIL, text):
        detail, line = re.split(" (?:of|in|under|from) ", text, maxsplit=1)
        return Ref(_read(line).number, _place(detail.split()[-1]) or _number_in(detail))
    if re.fullmatch("the last (?:line|item|bullet)|最后一.", text):
        return Ref(words=LAST)
    if not (line := re.match(_LINE, text)) or not re.fullmatch(f"(?:{_CHINESE_DETAIL})?", text[line.end() :]):
        return Ref(
            words=re.sub(r"^the (?:(?:line|one) about )?| (?:line|item|one|bullet|detail)$|的?那一?.$", "", text)
        )
    rest = text[line.end() :] or re.sub(r"^\D*\d+(?:(?:st|nd|rd|th) .*)?|^\D+$", "", text)
    letters = re.findall("[a-z]", rest)
    return Ref(_number_in(line[0]), _place(letters[0]) if letters else _number_in(rest))


def _place(word: str) -> int:
    return ord(word.lower()) - ord("a") + 1 if re.fullmatch("[A-Za-z]", word) else 0


def _number_in(text: str) -> int:
    if digits := re.search(r"\d+", text):
        return int(digits[0])
    if numeral := re.search(_NUMERAL, text):
        tens, ten, ones = numeral[0].rpartition("十")
        return (10 * (_DIGITS.find(tens) + 1) if ten else 0) + (_DIGITS.find(ones) + 1 if ones else 0)
    words = text.split()
    return next((n for names in (_ORDINALS, _CARDINALS) for n, name in enumerate(names, 1) if name in words), 0)
