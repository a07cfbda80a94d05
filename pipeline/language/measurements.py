"""Finds the figures in a text, and tells a measured result from any other number."""

import re

from pipeline.language.text import HAN

_NUMBER = r"(?<![\w.])\d[\d,]*(?:\.\d+)?"
_UNIT = r"(?:ms|µs|us|ns|s|secs?|seconds?|min|minutes?|h|hours?|[kmg]i?b|[qrt]ps|fps|%|毫秒|秒|分钟)(?![a-z])"
_CHANGE_OF_FIGURE = (
    rf"{_NUMBER} ?(?:{_UNIT})? ?(?:→|-+>|=>|to|[降减缩提][低少短升高]?[到至]|优化[到至]|到) ?~?{_NUMBER} ?{_UNIT}"
)
_GAIN = (
    rf"{_NUMBER} ?(?:[x×%]|times) (?:faster|quicker|smaller|less|fewer|speed-?up)|\bby ~?{_NUMBER} ?(?:%|[x×]\b)"
    rf"|(?:提升|提高|降低|减少|加快|缩短|下降)了?约? ?{_NUMBER} ?(?:%|倍)"
)
_NOT_AN_AMOUNT = (
    r"https?://\S+|[a-z]-\d+|[#!]\d+|\d+(?:[./-]\d+){2,}|\d+:\d\d|\d+ ?[年月日号]"
    r"|\d+ (?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)(?:[a-z]*(?:ary|ch|il|ust|ber)|[ey])?\b"
)
_A_SETTING = r"time-?out|limit|interval|\bttl|expir|threshold|width|height|opacity|超时|上限|间隔|阈值|[宽高]度"


def is_measured(text: str) -> bool:
    """Return whether the text states a result in figures. A new value for a setting is no result."""
    if not re.search(r"\d", text):
        return False
    text = re.sub(rf"(?<=[{HAN}])(?=\d)", " ", text.lower())
    return bool(re.search(_GAIN, text) or (re.search(_CHANGE_OF_FIGURE, text) and not re.search(_A_SETTING, text)))


def figures(text: str) -> set[str]:
    """Return the amounts that the text states. A key, a version, a date or the 95 of p95 is not an amount."""
    if not re.search(r"\d", text):
        return set()
    text = re.sub(_NOT_AN_AMOUNT, " ", re.sub(rf"(?<=[{HAN}])(?=\d)", " ", text.lower()))
    counted = rf"({_NUMBER})(?= ?(?:{_UNIT}|[x×k万亿倍个条次项台人笔](?![a-z]))| (?:[a-z]+ )?[a-z]{{2,}}s\b)"
    return {each.replace(",", "") for each in re.findall(_NUMBER if is_measured(text) else counted, text)}
