"""Finds the figures in a text, and tells a measured result from any other number."""

import re
from collections.abc import Iterator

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

_LEAST_FACTOR = 1.1
_LEAST_PERCENT = 10
"""A smaller gain may be noise, and is no headline."""
_AMOUNT = r"(?<![a-z\d.,/+–-])(?<!\d~)(?<!\d - )\d{1,9}(?:,\d{3})*(?:\.\d+)?"
"""A number that is neither the end of a range nor a part of a name."""
_ABOUT = r"(?:~|about |around |roughly |approximately |almost |nearly |over |约 ?)?"
_SCALES = {
    "time": {"ns": 1e-9, "µs": 1e-6, "μs": 1e-6, "us": 1e-6, "ms": 1e-3, "毫秒": 1e-3}
    | dict.fromkeys(("s", "sec", "secs", "second", "seconds", "秒"), 1)
    | dict.fromkeys(("min", "mins", "minute", "minutes", "分钟"), 60)
    | dict.fromkeys(("hour", "hours", "小时"), 3600),
    "size": {f"{prefix}{end}": 1000**power for power, prefix in enumerate("kmg", 1) for end in ("b", "ib")},
}
_SCALED_UNIT = rf"(?:{'|'.join(unit for units in _SCALES.values() for unit in units)})(?![a-z\d/])"
_BEFORE_AND_AFTER = re.compile(
    rf"(?P<old>{_AMOUNT}) ?(?P<old_unit>{_SCALED_UNIT}) ?(?:→|-+>|=>|(?:down )?to|(?:降低?|减少|缩短|优化)?[到至]) ?"
    rf"{_ABOUT}(?P<new>\d{{1,9}}(?:,\d{{3}})*(?:\.\d+)?) ?(?P<new_unit>{_SCALED_UNIT})",
    re.IGNORECASE,
)
_COMPARATIVE = re.compile(
    rf"(?P<amount>{_AMOUNT}) ?(?P<sign>[x×%]|times) (?P<gain>faster|smaller|speed-?up|less memory|fewer allocations)\b",
    re.IGNORECASE,
)
_REDUCED_BY = re.compile(
    r"\b(?:(?:reduc(?:es?|ed|ing)|cuts?) (?:the )?(?:[\w-]+ ){0,2}?(?P<cost>(?:run)?time|latency|memory)"
    rf"(?: usage| use| consumption)?|spe(?:eds?|d) up(?: [\w-]+){{0,4}}) by {_ABOUT}(?P<amount>{_AMOUNT}) ?%",
    re.IGNORECASE,
)
_CHINESE_GAIN = re.compile(
    r"(?P<gain>(?:耗时|延迟|响应时间|启动时间|加载时间|构建时间|内存占用|内存|显存|体积)(?:降低|减少|缩短|下降|缩小|减小)"
    rf"|(?:性能|速度|吞吐量?|QPS)(?:提升|提高|加快))了? ?{_ABOUT}(?P<amount>{_AMOUNT}) ?(?P<sign>%|倍)"
)
_HYPERFINE = re.compile(r"^(.+) ran\s+(\d+\.\d+) ± +(\d+\.\d+) times faster than (.+)", re.MULTILINE)
_OLD_BUILD = re.compile(r"\w[~^]+(?![~^]*0)|(?<![a-z])(?:old|before|baseline|orig|unpatched)(?![a-z])", re.IGNORECASE)
_SENTENCE_END = re.compile(r"(?<=[.!?])\s+|[。！？；]|\n\s*\n|\n(?=\s*(?:[*+•-]|\d+\.) )")
_QUOTED = re.compile(r'^[ \t]*>.*|"[^"\n]*"|“[^”\n]*”', re.MULTILINE)
_OTHERS_CHANGELOG = re.compile(r"^(?:Bumps|Updates) [\[`]|<summary>|^#+ Release Notes|Sourced from", re.MULTILINE)
_AN_EFFECT = re.compile(
    r"\b(?:now|this (?:change|patch|commit|pr|makes|gives|is)|result(?:s|ed|ing)?|reduc\w+|improv\w+|speed\w*|sped"
    r"|cuts?|drop(?:s|ped)?|(?:goes|went|go) (?:down )?from|shr[iau]nks?|saves?|yields?|optimi[sz]\w+"
    r"|perf|performance)\b"
    r"|耗时|延迟|响应|性能|速度|吞吐|内存|显存|体积|优化|QPS|(?:启动|加载|构建)时间",
    re.IGNORECASE,
)
_A_COST = re.compile(
    r"\b(?:(?:run)?times?|timings?|latency|memory|heap|rss|faster|speed\w*|performance|takes|took|startup|tests?|suite"
    r"|(?:binary|bundle|image|package|pack|repository|download) size)\b|耗时|延迟|时间|内存|显存|体积",
    re.IGNORECASE,
)
_NO_RESULT = re.compile(
    # A hope or a guess.
    r"\b(?:should|[wc]ould|may|might|will|can|if|expect\w*|estimat\w+|potential\w*|hope\w*|target\w*|goals?|aims?|todo"
    r"|theor\w+|probably|likely|project(?:ed|ion)|plan\w*|future|up to|worst-case"
    # A loss, a denial, or what some other change did.
    r"|not|only|slower|slow(?:s|ed)? ?down|regress\w*|worse|revert\w*|noise|previously|used to|claim\w*|(?<!\w)was)\b"
    r"|n't|'ll|\b(?=[a-f]*\d)(?=\d*[a-f])[0-9a-f]{7,40}\b"
    r"|预计|预期|有望|目标|计划|希望|应该|可能|理论|最高|最多|如果|[未没]|变慢|回退|回滚",
    re.IGNORECASE,
)
_A_CHOSEN_VALUE = re.compile(
    rf"{_A_SETTING}|default|delay|sleep|wait|poll|debounce|retr[yi]|back-?off|buffer|chunk|batch|window|period|deadline"
    r"|budget|grace|config|\bmax|\bcap\b|默认|配置|重试|等待|轮询|过期|有效期|缓存时间",
    re.IGNORECASE,
)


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


def find_result(description: str) -> str:
    """Return the first gain that a change's description reports, as a short phrase such as "40% smaller", or "".

    The phrase is shown as an achievement, so whatever might be a hope, a setting, a loss or a quotation is left out.
    """
    if not re.search(r"\d", description) or _OTHERS_CHANGELOG.search(description):
        return ""
    if "times faster than" in description and (runs := _HYPERFINE.findall(description)):
        return _benchmark_result(runs)
    sentences = (" ".join(each.split()) for each in _SENTENCE_END.split(_QUOTED.sub("", description)))
    for sentence in sentences:
        if (gain := next(_gains(sentence), "")) and _AN_EFFECT.search(sentence) and not _NO_RESULT.search(sentence):
            return gain
    return ""


def _benchmark_result(runs: list[tuple[str, str, str, str]]) -> str:
    """Return the first clear gain among hyperfine's summaries, or "" if any of them shows a clear loss.

    A summary names the winner first, whichever build that is, so only the commands' names tell a gain from a loss.
    """
    gains = []
    for winner, factor, error, loser in runs:
        if float(factor) - float(error) >= _LEAST_FACTOR:
            winner_age, loser_age = (len(_OLD_BUILD.findall(each)) for each in (winner, loser))
            if winner_age > loser_age:
                return ""
            if winner_age < loser_age:
                gains.append(factor if float(factor) < 10 else factor.partition(".")[0])
    return f"{gains[0]}× faster" if gains else ""


def _gains(sentence: str) -> Iterator[str]:
    """Yield a phrase for each gain in the sentence that is large enough to tell."""
    if not re.search(r"\d", sentence) or _A_CHOSEN_VALUE.search(sentence):
        return
    for match in _CHINESE_GAIN.finditer(sentence):
        # 提升 1 倍 is a doubling.
        if match["sign"] == "倍" or _value(match["amount"]) >= _LEAST_PERCENT:
            yield f"{match['gain']} {match['amount']}{' 倍' if match['sign'] == '倍' else '%'}"
    for match in _COMPARATIVE.finditer(sentence):
        sign, least = ("%", _LEAST_PERCENT) if match["sign"] == "%" else ("×", _LEAST_FACTOR)
        # "A is 3x faster than B" compares two things, and need not be about the change.
        if _value(match["amount"]) >= least and not re.match(r" than (?!before)", sentence[match.end() :]):
            gain = match["gain"].lower()
            yield f"{match['amount']}{sign} {'faster' if gain.startswith('speed') else gain}"
    for match in _BEFORE_AND_AFTER.finditer(sentence):
        if _A_COST.search(sentence) and _is_clear_fall(match) and not re.search(r"\b(?:between|rang\w+)\b", sentence):
            yield f"{match['old']} {match['old_unit']} → {match['new']} {match['new_unit']}"
    for match in _REDUCED_BY.finditer(sentence):
        if _value(match["amount"]) >= _LEAST_PERCENT:
            yield f"{match['amount']}% less {match['cost'].lower()}" if match["cost"] else f"{match['amount']}% faster"


def _is_clear_fall(match: re.Match[str]) -> bool:
    """Return whether the second of two times, or of two sizes, is clearly less than the first."""
    old_unit, new_unit = match["old_unit"].lower(), match["new_unit"].lower()
    return any(
        _value(match["new"]) * units[new_unit] <= _value(match["old"]) * units[old_unit] * (1 - _LEAST_PERCENT / 100)
        for units in _SCALES.values()
        if old_unit in units and new_unit in units
    )


def _value(amount: str) -> float:
    return float(amount.replace(",", ""))
