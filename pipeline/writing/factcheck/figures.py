"""Dates, and numbers with their units and their place in a change, however they are written."""

import re
from dataclasses import dataclass, replace
from decimal import Decimal

_DIGITS = dict(zip("零一二三四五六七八九〇两", (*range(10), 0, 2), strict=True))
_POWERS = {"十": 10, "百": 100, "千": 1000}
_SCALES = {"k": 10**3, "thousand": 10**3, "千": 10**3, "万": 10**4, "million": 10**6, "亿": 10**8, "billion": 10**9}
_ONES = "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen "
_SMALL = {word: n for n, word in enumerate(f"{_ONES}seventeen eighteen nineteen".split())}
_TENS = {"twenty": 20, "thirty": 30, "forty": 40, "fifty": 50, "sixty": 60, "seventy": 70, "eighty": 80, "ninety": 90}
_WORD = "|".join((*_TENS, *reversed(_SMALL)))
_MONTHS = "Jan(?:uary)? Feb(?:ruary)? Mar(?:ch)? Apr(?:il)? May June? July? Aug(?:ust)? Sep(?:t|tember)? Oct(?:ober)? "
_MONTHS += "Nov(?:ember)? Dec(?:ember)?"
_MONTH = f"(?P<month>{_MONTHS.replace(' ', '|')})(?![a-z])"
_DAY = r"(?P<day>\d\d?)(?:st|nd|rd|th)?(?!\d)"
_DATES = (
    r"(?P<year>\d{4})[-/](?P<month>\d\d?)[-/](?P<day>\d\d?)",
    r"(?:(?P<year>\d{4}) ?年 ?)?(?P<month>\d\d?) ?月(?: ?(?P<day>\d\d?) ?[日号]?)?",
    rf"(?<![\d.]){_DAY} (?:of )?{_MONTH}(?:,? (?P<year>\d{{4}}))?",
    rf"\b{_MONTH}(?:\.? {_DAY})?(?:,? (?P<year>\d{{4}}))?",
)
# How it is written, what it measures, and how many of that measure's smallest unit it is.
_UNITS = (
    (r"percentage points?|pp|个百分点", "points", 1),
    (r"%|per ?cent", "%", 1),
    (r"[qr]ps|(?:requests?|req|queries) ?(?:per |/|a )s(?:ec(?:ond)?)?|次?(?:请求)?(?:/|每)秒", "rps", 1),
    (r"[μu]s|microseconds?|微秒", "µs", 1),
    (r"ms|milliseconds?|毫秒", "µs", 10**3),
    (r"s|secs?|seconds?|秒钟?", "µs", 10**6),
    (r"mins?|minutes?|分钟", "µs", 60 * 10**6),
    (r"h|hrs?|hours?|个?小时", "µs", 3600 * 10**6),
    (r"d|days?|天", "µs", 86400 * 10**6),
    (r"weeks?|周|个?星期", "µs", 7 * 86400 * 10**6),
    (r"months?|个月", "months", 1),
    (r"years?|年", "months", 12),
    (r"bytes?|字节", "B", 1),
    (r"ki?b|kilobytes?", "B", 10**3),
    (r"mi?b|megabytes?|兆", "B", 10**6),
    (r"gi?b|gigabytes?", "B", 10**9),
    (r"ti?b|terabytes?", "B", 10**12),
    (r"x|×|fold|倍|times(?= (?:faster|slower|quicker|smaller|larger|more|less|as))", "x", 1),
    (r"dollars?|usd|美元", "$", 1),
    (r"yuan|rmb|cny|元", "¥", 1),
    (r"euros?|eur|欧元", "€", 1),
    (r"px|pixels?|像素", "px", 1),
)
_FIGURE = re.compile(
    r"(?P<sign>(?<![\w%])[-−](?=\d))?(?P<money>[$¥€])?(?<![a-z\d_.])v?"
    r"(?P<number>\d{1,3}(?:,\d{3})+(?!\d)(?:\.\d+)?|\d+(?:[.:]\d+)*(?:-?(?:rc|beta|alpha)\.?\d+)?)"
    rf"(?: ?(?P<scale>{'|'.join(_SCALES)})(?![a-z]))?"
    rf"(?:[ -]?(?P<unit>{'|'.join(pattern for pattern, _, _ in _UNITS)})(?![a-z]))?",
    re.IGNORECASE | re.ASCII,
)
_COUNTED = "[个件封次条项处位名人台种类份张页行笔家轮层路天周年月日号秒倍元兆%]|毫秒|分钟|小时|ms|[KMG]B"
_NUMERAL = "[零〇一二两三四五六七八九十][零〇一二两三四五六七八九十百千万亿]*(?:点[零一二三四五六七八九]+)?"
_BOUNDS = {
    "<": r"(?:under|below|less than|fewer than|at most|up to|within|maximum of|<"
    r"|不到|低于|少于|最多\D{0,4}|至多|不超过)$",
    ">": r"(?:over|above|more than|(?:larg|long|old|bigg|slow)er than|at least|exceed\w*|beyond|>"
    r"|超过|高于|大于|至少|超|逾)$",
}
_BOUNDS_AFTER = {"<": r"以内|以下|之内|内|or less", ">": r"以上|多|余|\+|or more"}
_PLACES = {
    "from": r"(?:\bfrom|\bwas|previously|instead of|从|由|原来的?|原为|此前为?|原先)(?: ?(?:about|version|约))?$"
    r"|(?:\bfrom|instead of|rather than) [a-z]+$|rather than$|而不是$|而非$",
    "to": r"(?:\b(?:to|now|is|in|at|takes)|→|->|=>|到|至|[改调整短低升]为)(?: ?(?:about|version|约))?$",
    "by": r"(?:\bby|(?:降低|减少|下降|缩短|提升|提高|增加|增长|缩小)了?)(?: ?(?:about|约))?$",
}
# "Improve", "faster" and 提升 are not here: they go with a figure that falls as well as with one that rises.
_TRENDS = {
    "up": r"\b(?:increas|rais|extend|enlarg|upgrad)(?:e|es|ed|ing)?\b|\b(?:grew|rose)\b"
    r"|增[加大长]|上[调升]|调[高大]|延长|升级",
    "down": r"\b(?:decreas|reduc|lower|shorten|downgrad)(?:e|es|ed|ing)?\b|\b(?:cut|fell)\b"
    r"|降[低级]|减[少小]|下[调降]|调[低小]|缩[短小]",
}
_BREAK = r"[,;。、]|\band\b|和|并"


@dataclass(frozen=True)
class Figure:
    """A number or a date in a sentence, with its unit and its place in a change."""

    written: str
    value: Decimal | str
    """A version or a date is text: 3.10 is not 3.1."""
    unit: str = ""
    place: str = ""
    """"from", "to" or "by", where the sentence says."""
    bound: str = ""
    trend: str = ""
    """"up" or "down", where the verb of its clause says."""

    @property
    def amount(self) -> tuple[Decimal | str, str]:
        return self.value, self.unit


def read_figures(text: str) -> list[Figure]:
    """Return the dates and then the numbers in the text."""
    text, dates = _in_digits(text), []

    def date(match: re.Match[str]) -> str:
        month = match["month"]
        number = next((n for n, each in enumerate(_MONTHS.split(), 1) if re.fullmatch(each, month)), 0) or int(month)
        value = f"{match['year'] or ''}-{number}-{int(match['day'] or 0)}"
        dates.append(Figure(match[0], value, "date", _side(_PLACES, match.string[: match.start()]).replace("by", "")))
        return " "

    for pattern in _DATES:
        text = re.sub(pattern, date, text)
    matches = list(_FIGURE.finditer(text))
    edges = [0, *(edge for match in matches for edge in match.span()), len(text)]
    gaps = [text[start:end] for start, end in zip(edges[::2], edges[1::2], strict=True)]
    figures: list[Figure] = []
    for at in reversed(range(len(matches))):
        match, before, after = matches[at], gaps[at], gaps[at + 1]
        leads = bool(figures) and figures[0].place == "to" and not re.search(_BREAK, after) and len(after) < 12
        opens_a_range = bool(figures) and after.strip() in ("-", "–", "~")
        unit = match["unit"] or (matches[at + 1]["unit"] if leads or opens_a_range else None)
        bound = next((sign for sign, words in _BOUNDS_AFTER.items() if re.match(f" ?(?:{words})", after)), "")
        figure = Figure(
            match[0],
            *_amount(match, unit),
            place=_side(_PLACES, before),
            bound=_side(_BOUNDS, before) or bound,
            trend=_trend(re.split(_BREAK, text[: match.start()])[-1]),
        )
        if leads and not figure.place and re.fullmatch(r" ?(?:to|→|->|=>|\w{0,2}[到至]) ?", after):
            figure = replace(figure, place="from")
        if figures and re.fullmatch(r" ?(?:instead of|rather than|而不是|而非)(?: a)? ?", after):
            figure = replace(figure, place="to")
            if not matches[at + 1]["unit"]:
                value, measure = _amount(matches[at + 1], unit)
                figures[0] = replace(figures[0], value=value, unit=measure)
        figures.insert(0, figure)
    return dates + figures


def _trend(clause: str) -> str:
    found = [name for name, words in _TRENDS.items() if re.search(words, clause.lower())]
    return found[0] if len(found) == 1 else ""


def _side(table: dict[str, str], before: str) -> str:
    return next((name for name, words in table.items() if re.search(words, before.rstrip(" ~").lower())), "")


def _amount(match: re.Match[str], unit: str | None) -> tuple[Decimal | str, str]:
    number = (match["sign"] or "").replace("−", "-") + match["number"].replace(",", "")
    if not re.fullmatch(r"-?\d{1,18}(?:\.\d{1,9})?", number):
        return number, ""
    value = Decimal(number) * _SCALES.get((match["scale"] or "").lower(), 1)
    for pattern, measure, size in _UNITS:
        if unit and re.fullmatch(pattern.partition("(?= ")[0], unit, re.IGNORECASE):
            return value * size, measure
    if match["money"]:
        return value, match["money"]
    return f"{value.normalize():f}" if match["scale"] else number, ""


def _in_digits(text: str) -> str:
    text = re.sub(r"(?i)\btwo-(?:factor|step)\b", "mfa", text).replace("a dozen", "12")

    def english(match: re.Match[str]) -> str:
        total = 0
        for word in re.findall(r"[a-z]+", match[0].lower()):
            total = (total or 1) * 100 if word == "hundred" else total + (_SMALL | _TENS).get(word, 0)
        return str(total)

    def chinese(match: re.Match[str]) -> str:
        counts = re.match(f" ?(?:{_COUNTED})", match.string[match.end() :])
        follows = match.string[: match.start()].endswith(("从", "由", "到", "至")) and match[0] != "一"
        return _chinese(match[0]) if counts or follows or len(match[0]) > 2 else match[0]

    text = re.sub(
        rf"(?i)\b(?:{_WORD}|a(?= hundred))(?:(?:[ -]|(?<=hundred) and )(?:{_WORD}|hundred))*\b", english, text
    )
    text = re.sub(r"(?i)\bhalved\b", "cut by 50%", re.sub(r"(?i)\b(?:by|in) half\b", "by 50%", text))
    for words, figure in ((r"\bdoubl(?:ed|ing)\b|翻倍|翻番|翻了?一[倍番]", "raised 2x"), (r"\btripled\b", "raised 3x")):
        text = re.sub(words, figure, text, flags=re.IGNORECASE)
    text = text.replace("减半", "减少50%").replace("一半", "50%").replace("半小时", "30分钟").replace("半秒", "500毫秒")
    text = re.sub(rf"百分之({_NUMERAL}|百)", lambda match: f"{_chinese(match[1])}%", text)
    text = re.sub(r"([一二两三四五六七八九])成(?![功员本])", lambda match: f"{_DIGITS[match[1]]}0%", text)
    text = re.sub(
        r"(?i)\bper second (\d+)|每秒 ?(\d+) ?(?:[次个](?:请求)?)?", lambda match: f"{match[1] or match[2]} rps", text
    )
    return re.sub(rf"(?<![统唯同第周期下上\d])(?<!\d ){_NUMERAL}", chinese, text)


def _chinese(numeral: str) -> str:
    whole, _, fraction = numeral.partition("点")
    total = section = digit = 0
    for char in whole:
        if char in _DIGITS:
            digit = digit * 10 + _DIGITS[char]
        elif char in _POWERS:
            section, digit = section + (digit or 1) * _POWERS[char], 0
        else:
            total, section, digit = total + (section + digit) * _SCALES[char], 0, 0
    # 三百二 is 320: a last digit takes the power below the one before it.
    last = (_POWERS | _SCALES).get(whole[-2:-1], 10) // 10
    return str(total + section + digit * last) + (f".{''.join(str(_DIGITS[c]) for c in fraction)}" if fraction else "")
