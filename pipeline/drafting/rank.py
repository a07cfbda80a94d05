"""Ranks a change by its words, paths and size, under the `[impact]` settings."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from pipeline.domain.change_type import CHORES, Type
from pipeline.domain.changed_files import CHANGELOGS, DEPENDENCY_FILES, is_written, matches
from pipeline.domain.impact_rules import ImpactRules
from pipeline.domain.item import Impact
from pipeline.drafting.titles import Title
from pipeline.drafting.verbs import leading_verb
from pipeline.language.measurements import is_measured

_IMPACT_AND_WEIGHT = {
    Type.SECURITY: (Impact.HIGH, 90),
    Type.RELEASE: (Impact.HIGH, 70),
    Type.BREAKING: (Impact.HIGH, 60),
    Type.FEATURE: (Impact.MEDIUM, 50),
    Type.PERFORMANCE: (Impact.MEDIUM, 42),
    Type.FIX: (Impact.MEDIUM, 42),
    Type.CHANGE: (Impact.MEDIUM, 36),
    Type.REVERT: (Impact.MEDIUM, 25),
    Type.REFACTOR: (Impact.MEDIUM, 20),
} | dict.fromkeys(CHORES, (Impact.LOW, 10))
_MEASURED_WEIGHT = 80
_LARGE_LINES, _LARGE_FILES = 150, 15
"""A change that reaches either is no chore, whatever its type."""
_LARGE_CHORE_WEIGHT = 30

_ROUTINE_GLOBS = {
    Type.DEPENDENCIES: DEPENDENCY_FILES,
    Type.TESTS: "test/ tests/ testing/ __tests__/ testdata/ e2e/ test_*.py *_test.* *.test.* *.spec.* *Test.java",
    Type.BUILD: ".github/ .gitlab-ci.yml .circleci/ .ci/ Jenkinsfile Makefile tox.ini .pre-commit-config.yaml "
    ".gitignore .gitattributes .editorconfig .mailmap .readthedocs.y*ml codecov.yml pyproject.toml setup.cfg",
    Type.DOCS: f"doc/ docs/ *.md *.rst *.adoc README* AUTHORS* LICENSE* RELEASE-NOTES* {CHANGELOGS} man/",
    Type.CHORE: "*.jsonl *.csv *.tsv *.db *.log",
}
_ROUTINE_PATHS = {kind: tuple(globs.split()) for kind, globs in _ROUTINE_GLOBS.items()}
_SECURITY = (
    r"\bCVE-\d{4}-\d+|\bGHSA-\w{4}|vulnerab|\b(xss|csrf|ssrf|xxe|rce|redos)\b"
    r"|(sql|command|code|shell|header) injection"
    r"|(path|directory) traversal|security (fix|hole|issue|flaw|bug|patch)|privilege escalation|remote code execution"
    r"|\b(idor|toctou)\b|use-after-free|(buffer|heap) overflow|out-of-bounds (read|write)"
    r"|(auth\w*|suid|sandbox|permission|acl) bypass"
    r"|replay attack|timing attack|open redirect|(leak\w*|expos\w+) (\w+ )?(secret|password|credential)"
    r"|file inclusion|可被绕过|漏洞|越权|(sql|命令) ?注入|(路径|目录)(穿越|遍历)|安全(问题|隐患|风险)"
)
_VERSION = r"v?\d+(?:[._]\d+)+\S*"
_A_RELEASE = (
    r"^(?:release[ds]?|publish(?:ed)?|ship(?:ped)?|version|发布|发版) ?(?:version |版本 ?)?"
    rf"{_VERSION}(?:$|[:：，,]| [-–]| ?版本$)|^v?\d+(?:[._]\d+)+[ _]?(?:版本)?发布"
)
# Chores that give themselves away by their words, whatever their prefix or paths.
_TIDYING = r"(?:re)?format\w*|lint\w*|typos?|spelling|whitespace|black|ruff|prettier|eslint|gofmt|rustfmt|pre-commit"
_FILLER = r"an?|some|all|the|and|code|files?|errors?|warnings?|issues?|leftovers?|(?:auto ?)?fixes"
_SYNCED_TRANSLATIONS = (
    r"new (?:crowdin \w+.*|translations \S+ \(.*)"
    r"|(?:imported |updated? |sync )?translations? (?:updates? )?from (?:hosted )?(?:weblate|crowdin|transifex|zanata)"
)
"""What a translation service commits under the name of whoever connected it."""
_MECHANICAL = (
    rf"(?:(?:fix|run|apply)\w* )?(?:(?:{_FILLER}) )*(?:{_TIDYING})(?: (?:{_FILLER}|{_TIDYING}))*(?: (?:in|with) \S+)?"
    r"|(?:auto-?format|\w+ trailing whitespace)\b.*|(?:trim|clarify|reword|shorten|tidy)\b.* (?:comments?|docstrings?)"
    r"|(?:修复|修正)?(?:错别字|拼写错误)|(?:代码)?格式化(?:代码)?"
    rf"|{_SYNCED_TRANSLATIONS}"
)
_CHORE_WORDS = {
    Type.STYLE: r"\btypos?\b|^(?:fix|correct)\w* (?:\w+ )?(?:spelling|grammar)"
    r"|^(?:\w+ ){0,2}(?:lint(?:ing|er)?|ruff|flake8|eslint|mypy|prettier|pre-commit)"
    r"(?: (?:errors?|warnings?|issues?|fix\w*))?$"
    r"|^(?:fix |apply |run |code )?(?:re)?format(?:ting|ted)?(?: the)?(?: codes?| files?)?$"
    r"|^(?:fix|remove|strip) (?:trailing )?(?:whitespace|indentation)$|^clean ?(?:up)?(?: the)?(?: code)?$"
    r"|^(?:remove|drop)d? (?:an? )?(?:unused|debug) (?:import|variable|print|log|code)|auto ?fixes"
    r"|错别字|拼写|^(?:代码)?格式化(?:了?部分)?(?:代码)?$|代码(?:格式|风格)"
    r"|^[^，；]{0,30}注释(?:错误|风格)?(?:的问题)?$|^(?:清理|移除|删除)(?:多余|无用)的? ?(?:todo|import|代码|日志)$",
    Type.DEPENDENCIES: r"^bump (?!(?:the )?version|to )\S+ (?:from|to|in) (?:v?\d|[a-f\d]{7})"
    r"|^(?:update|upgrade|bump|pin)d? (?:\w+ )?"
    r"(?:dependenc|deps\b|lock ?file|\S+\.lock$|requirements)|^(?:升级|更新).{0,8}依赖(?:版本)?$",
    Type.DOCS: r"^(?:add|update|fix|improve)e?d? (?:an? |the |some |missing )*"
    r"(?:changelog|readme|docstrings?|comments?|authors)"
    r"(?:$| (?:entry|for|in|and|fragment)\b)|^更新 ?(?:readme|文档)$|\bdocstrings?$|^\w+ (?:java)?docs?$"
    r"|^(?:优化|完善|补充|修改|更新)注释",
    Type.CHORE: rf"^(?:bump|update)d? (?:the )?(?:version|to {_VERSION})(?: to \S+| number)?$|^{_VERSION}$"
    rf"|^(?:version )?{_VERSION} ?(?:→|->) ?{_VERSION}$"
    r"|^(?:address|apply|fix|resolve)(?:e?d)? (?:\w+ ){0,2}(?:review|feedback|suggestions?|nits?|conflicts?)"
    r"(?:$| (?:comments?|feedback|from|on|in|with)\b)|^(?:code )?review(?: \w+)?$|^merged? (?:pull request|in) "
    r"|^(?:minor|small|tiny|slight) (?:refactor\w*|clean-?ups?|tweaks?|simplifications?)\b|\bto \.gitignore$"
    rf"|^prepare ?(?:for )?(?:release|{_VERSION}|(?:m|rc)\d+$)|^(?:解决|处理|修复)(?:合并)?冲突",
}
_TYPE_OF_VERB = {
    Type.FEATURE: "add implement introduce support allow create enable expose launch ship integrate accept provide",
    Type.FIX: "fix repair resolve correct prevent avoid handle guard stop solve reject harden",
    Type.PERFORMANCE: "speed optimize optimise cache memoize",
    Type.REFACTOR: "refactor rename move extract simplify inline split reorganize restructure tidy clean annotate",
}
_TYPE_OF_CHINESE = {
    Type.FIX: r"^(?:修复|修正|解决)",
    Type.PERFORMANCE: r"^(?:优化|提升|提高).*(?:性能|速度|效率)",
    Type.FEATURE: r"^(?:新增|增加|添加|支持|实现|接入|上线)",
    Type.REFACTOR: r"^(?:重构|重命名)",
}


@dataclass(frozen=True)
class Rank:
    """How much a change matters. `weight` chooses among a piece's titles; with 0 it is never a headline."""

    type: Type
    impact: Impact
    weight: int
    routine: bool = False

    @property
    def order(self) -> tuple[int, int]:
        return self.impact.level, self.weight


def rank(title: Title, paths: Sequence[str], detail: str, rules: ImpactRules, lines: int = 0, result: str = "") -> Rank:
    """Return the change's type, impact and weight. `lines` and `result` are as `Evidence` has them."""
    kind = _type(title, detail)
    if kind in (Type.SECURITY, Type.RELEASE):
        return Rank(kind, rules.types.get(kind, Impact.HIGH), _IMPACT_AND_WEIGHT[kind][1])
    place = _routine_place(paths)
    stated = title.type in (Type.FEATURE, Type.FIX, Type.PERFORMANCE, Type.BREAKING) and kind not in CHORES
    if place and not stated and (kind is Type.CHORE or kind not in CHORES):
        kind = place
    impact, weight = _IMPACT_AND_WEIGHT[kind]
    is_large = is_large_change(paths, lines) and not is_mechanical(title) and not (kind is Type.CHORE and title.vague)
    if is_large and kind in CHORES:
        impact, weight = Impact.MEDIUM, _LARGE_CHORE_WEIGHT
    impact = rules.types.get(kind, impact)
    low = [path for path in paths if matches(path, rules.low_paths)]
    if _any(paths, rules.high_paths) and kind not in CHORES:
        impact = Impact.HIGH
    elif _any(paths, rules.medium_paths):
        impact = impact if impact.reaches(Impact.MEDIUM) else Impact.MEDIUM
    elif low and all(path in low or _routine_place([path]) for path in paths):
        return Rank(kind, Impact.LOW, 0, routine=True)
    elif place and kind is Type.FIX and kind not in rules.types and not is_large:
        # It keeps a line of its own, but a fix to tests or docs alone is not key progress.
        return Rank(kind, Impact.LOW, weight)
    if result or is_measured(title.text) or (kind is Type.PERFORMANCE and is_measured(detail)):
        return Rank(kind, Impact.HIGH, _MEASURED_WEIGHT)
    if impact is Impact.LOW and (kind in rules.types or kind is Type.STYLE or is_mechanical(title)):
        return Rank(kind, impact, 0, routine=True)
    return Rank(kind, impact, weight - 8 if place else weight, routine=impact is Impact.LOW)


def is_large_change(paths: Iterable[str], lines: int) -> bool:
    return lines >= _LARGE_LINES or sum(map(is_written, set(paths))) >= _LARGE_FILES


def is_mechanical(title: Title) -> bool:
    """Return whether the title says that the change only formats, lints, corrects spelling or the like."""
    return bool(re.fullmatch(_MECHANICAL, title.text.lower()))


def _type(title: Title, detail: str) -> Type:
    text, stated = title.text.lower(), title.type
    if stated is Type.SECURITY or (
        stated not in (Type.DOCS, Type.TESTS, Type.STYLE, Type.REVERT)
        and (re.search(_SECURITY, text, re.IGNORECASE | re.ASCII) or re.search(r"(?i:fix\w*) CVE-\d", detail))
        and not re.search(r"\btypo|^(?:add|update)\w* (?:\w+ )?(?:tests?|docs?)\b|^document", text)
    ):
        return Type.SECURITY
    if re.search(_A_RELEASE, text) or (stated is Type.RELEASE and re.match(_VERSION, text)):
        return Type.RELEASE
    if stated is Type.REVERT or (stated and stated in CHORES and stated is not Type.CHORE):
        return stated
    if is_mechanical(title):
        return Type.CHORE if re.fullmatch(_SYNCED_TRANSLATIONS, text) else Type.STYLE
    for kind, pattern in _CHORE_WORDS.items():
        if re.search(pattern, text) and not (stated is Type.FEATURE and kind is not Type.CHORE):
            return kind
    if stated is Type.CHORE and text.startswith("deprecate "):
        return Type.CHANGE
    if stated and not (stated is Type.CHANGE and title.chinese):
        return Type.CHORE if stated is Type.RELEASE else stated
    lead = leading_verb(title.text)
    if (
        lead
        and re.match(r"(?:\w+ )?(?:unused|dead|obsolete)\b", lead.rest)
        and lead.verb in ("remove", "delete", "drop")
    ):
        return Type.REFACTOR
    for kind, verbs in _TYPE_OF_VERB.items():
        if lead and lead.verb in verbs.split():
            return kind
    return next((kind for kind, pattern in _TYPE_OF_CHINESE.items() if re.match(pattern, text)), Type.CHANGE)


def _routine_place(paths: Sequence[str]) -> Type | None:
    """Return the type of chore that the paths show, or None if any of them is product code."""
    places = [next((kind for kind, globs in _ROUTINE_PATHS.items() if matches(path, globs)), None) for path in paths]
    # A changelog fragment comes with any change, so docs win only alone.
    return None if None in places else next((kind for kind in _ROUTINE_PATHS if kind in places), None)


def _any(paths: Sequence[str], globs: tuple[str, ...]) -> bool:
    return any(matches(path, globs) for path in paths)
