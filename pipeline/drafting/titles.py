"""Reads a subject or a changelog fragment: what it says once its prefixes and markup are gone."""

import re
from dataclasses import dataclass, replace
from functools import lru_cache

from pipeline.domain.change_type import Type
from pipeline.drafting.verbs import is_clause, leading_verb
from pipeline.language.text import HAN, is_chinese
from pipeline.language.ticket_keys import split_ticket

_NAMES = {
    Type.SECURITY: "security sec vuln 安全",
    Type.RELEASE: "release 发布 发版",
    Type.BREAKING: "breaking removal",
    Type.FEATURE: "feat feature features add added new 新增 功能 新功能 功能新增 新增功能 需求",
    Type.PERFORMANCE: "perf pref performance 性能 性能优化",
    Type.FIX: "fix fixed fixes bug bugfix hotfix regression 修复 缺陷 缺陷修复 问题修复 功能修复 代码修复 bug修复",
    Type.CHANGE: "improvement improve enhancement enh change changed task update deprecation opt optimize "
    "wip draft minor medium major 优化 修改 更新 完善 功能优化 功能完善 功能修改",
    Type.REVERT: "revert 回滚",
    Type.REFACTOR: "refactor refactoring refact reactor ref cleanup 重构 代码优化 代码重构",
    Type.DOCS: "doc docs documentation readme changelog 文档",
    Type.TESTS: "test tests testing e2e 测试 单测 单元测试",
    Type.DEPENDENCIES: "deps dep deps-dev dependencies dependency vendor 依赖 依赖升级",
    Type.BUILD: "build ci cd packaging tox workflow workflows pre-commit pre-commit.ci 构建",
    Type.STYLE: "style lint format fmt typo typos typing ruff mypy eslint 格式 格式化",
    Type.CHORE: "chore chores misc trivial contrib maint internal nit review automated sync 同步 杂项 代码评审 评审",
}
_BY_NAME = {name: kind for kind, names in _NAMES.items() for name in names.split()}
_EMOJI_TYPES = {
    Type.FEATURE: "✨ :sparkles:",
    Type.FIX: "🐛 🚑 :bug: :ambulance:",
    Type.SECURITY: "🔒 :lock:",
    Type.PERFORMANCE: "⚡ :zap:",
    Type.REFACTOR: "♻ :recycle:",
    Type.DOCS: "📝 :memo:",
    Type.TESTS: "✅ :white_check_mark:",
    Type.DEPENDENCIES: "⬆ :arrow_up:",
    Type.BUILD: "👷 💚 :construction_worker: :green_heart:",
    Type.STYLE: "🎨 🚨 :art: :rotating_light:",
}
_EMOJI = re.compile(r"(:[a-z_+\d]+:(?!`)|[\U0001f000-\U0001faff\u2190-\u2bff\ufe0f\u200d]|\([^\w()]{3,}\)_?)\s*")
_TYPED = re.compile(r"([\w-]+?) ?(?:[(（]([^()（）]{0,40})[)）])?(!)? ?[:：]\s*")
_ADVISORY = re.compile(r"(?:security[ :-]+)?(GHSA(?:-\w{4}){3}|CVE-\d+-\d+)[ :-]+(?=\w)", re.IGNORECASE)
_MERGED_ADVISORY = re.compile(r"Merge (?:commit from fork|pull request from (GHSA(?:-\w{4}){3}))\s*")
"""The subject that GitHub gives a fix from a security advisory's private fork."""
_WITHOUT_A_COLON = re.compile(r"(\w+)\(([^()]{2,60})\)\s*")
_TAGGED = re.compile(r"(?:\[([^\[\]]{1,40})\]|【([^【】]{1,30})】|\(([a-z][\w./-]{1,20})\)(?= ))(?!\()[:：]?\s*")
_BEFORE_CHINESE = re.compile(rf"(add|update|fix|feat) (?=.*[{HAN}]{{2}})", re.IGNORECASE)
"""A type with no colon, as in “fix 修复登录超时”."""
_SCOPED = re.compile(r"`?([\w./-]{2,60}(?:, ?[\w./-]{2,20}| --[\w-]{2,30})?)`?(?:: +|：\s*| - (?=[A-Z]))(?=\S)")
_VERB_PREFIX = re.compile(r"(deprecate|remove|rename): +(?=[!-~])", re.IGNORECASE)
_NOISE = (
    r"^(?:fixup|squash|amend)! ",
    r"^wip\b(?!\(| limits?\b)[ :：-]*(?=\S)",
    r"^(?:fix(?:e[sd])?|close[sd]?|resolve[sd]?) #\d+ ?[-:,–] *",
    r"^[#!]\d+[ :-]+|^\d+ +(?=[a-z]+(?:\(\w+\))?[:：])",
    r"</?a\b[^<>]*>",
    r" by [^<>]{1,60} <[^<>@\s]+@[^<>\s]+>$",
    r" \(vibe-kanban(?: [0-9a-f]{8})?\)",  # A runner of coding agents signs every subject.
    r"[，,] ?(?:对应|关联|参见|详见|参考|来自|同步|见) ?(?:issues?|pr)?[:： ]*(?:https?://[!-~]+ ?)+$",
    r" *[(（]https?://[^\s()（）]+[)）]|(?:(?<=[^\x00-\x7f]) *|[,:] +(?:see )?)(?:https?://[!-~]+ ?)+$",
    r" *\[(?:skip[ -]?ci|ci[ -]?skip|no ci|(?:fixes|closes|addresses|refs?) [^\]]{2,30})\]",
    r"(?:[ ,]*(?:[(（](?:(?:fix(?:es)?|closes?|refs?|see|issue):? ?)?[\w/.-]*[#!]\d+(?:, ?#\d+)*[)）]))+[.。]?$",
    rf"(?:[,.，]| [-–]|(?<=[{HAN}])) *(?:fix(?:es)?|closes?|resolves?|refs?|see):? #\d+(?:,? #\d+)*$",
    r"[ 。](?<!fix |for )(?<!close )(?<!in |of |to )#\d+(?:,? #\d+)*$",
    r"（[^（）]*(?:= =|[！。]{3})[^（）]*）",
)
_IN_PROGRESS = re.compile(r"(?:\w+(?:\([^()]*\))?: )?\W*(?:wip\b(?! limits?\b)|:construction:)|🚧", re.IGNORECASE)
_NUMBERED_PAGE = r"(?<![(<])https?://[!-~]+/(?:issues|pulls?|merge_requests)/(\d+|I[A-Z\d]{5})\b[/#\w-]*?(?=[\s，。]|$)"
_MARKUP = (
    (r":(?:issue|pr|pull):`(\d+)`", r"#\1"),
    (r":pep:`(\d+)`", r"PEP \1"),
    (r":rfc:`(\d+)`", r"RFC \1"),
    (r"(?::[\w:-]+:)?(?<!`)`([^`<]+?) <[^`>]+>`_{0,2}", r"\1"),
    (r":[\w:-]+:`~(?:[\w]+\.)*([^`]+)`", r"\1"),
    (r"(?<!`):[\w:-]+:`!?([^`\s][^`]*)`", r"\1"),
    (r"``(.+?)``|`([^`]+)`", r"\1\2"),
    (r"\[([^\[\]]+)\]\(https?://[^()\s]+\)", r"\1"),
    (r"(?<![\w*])(\*\*?)(\w(?:[^*]*\w)?)\1(?![\w*])", r"\2"),
)
_DIGRESSIONS = (
    r" \((?:for example|e\.g\.|such as|see)[^()]*(?:\([^()]*\)[^()]*)*\)",
    r" \([^()]{12,}\)",
    r"(?:[:;] |, (?:for example|e\.g\.|so|which|while|including|instead|matching|reducing|as) ).*",
)
_VAGUE = re.compile(
    r"(?:(?:a|some|more|minor|small|few|quick|the|and|wip|tmp|temp|stage|save|init|initial|first|commit|done|test|misc"
    r"|stuff|work(?:ing)?|progress|in|again|it|code|files?|bugs?|issues?|errors?|dev|ignore|ok|fix(?:e[sd])?|updat(?:e[sd]?)"
    r"|merge|debug|nits?|oops|methods?|changes?|tweaks?|improvements?|refactor|optimi[sz]e|add|via|upload|patch|v?\d+"
    r"|address(?:ed)?|review|feedback|comments|pr|lots?|of|many|various|several|little|rollback|clean-?up)\b"
    r"|commit (?:created|generated) by .+|squashed commit of the following|prepare ?[vm]?\d[\w.-]*$"
    r"|(?:(?:update|create|delete|add|modify|change|fix)(?:e?d)?|更新|修改) ?[\w./-]+\.[a-z]{1,5}$"
    r"|修复|修改|变更|更新|优化|提交|调整|完善|保存|暂存|一些|一下|部分|若干|相关|代码|问题|逻辑|功能|细节|bug|[了的小]|[\W_])*+",
    re.IGNORECASE,
)
_CATCHING_UP = re.compile(
    r"merged? (?:branch|remote|tag) ['t]|(?:merge|sync)(?: with| from)? (?:\S+/)?(?:main|master|dev|develop|upstream)"
    r"(?: branch)?(?: (?:into|to) \S+(?: branch)?(?: for .+)?)?$|(?:合并|同步).{0,20}分支(?:的?代码)?$"
    r"|sync\b.* with \d+ commits?(?: \[[\w-]+\])?$",
    re.IGNORECASE,
)
_ANOTHER_SUBJECT = re.compile(
    r'["“].+["”]|(?:(?:add|implement|introduce|support) |新增|添加|增加|支持|实现)(?!back\b|回).+', re.IGNORECASE
)
"""What follows “revert:” when it is the subject of the change that is undone, and not what the revert does."""
LONGEST_NOTE = 170
_LONGEST_TITLE, _LONGEST_SUBJECT = 120, 300


@dataclass(frozen=True)
class Title:
    """A subject without its prefixes and markup, and what the prefixes said."""

    text: str
    type: Type | None = None
    """Only where a prefix states it."""
    scope: str = ""
    ticket: str = ""
    unfinished: bool = False
    """Its author marked it as work in progress."""

    @property
    def vague(self) -> bool:
        """Whether it says nothing that a reader could use, like "wip" or "Update app.py"."""
        return bool(_VAGUE.fullmatch(self.text))

    @property
    def catches_up(self) -> bool:
        """Whether it only brings one branch up to date with another."""
        return bool(_CATCHING_UP.match(self.text))

    @property
    def chinese(self) -> bool:
        return is_chinese(self.text)


def branch_words(branch: str) -> str:
    """Return the words of a branch's name, without its owner or ticket, or empty text if they say nothing."""
    words = re.sub(r"[-_]+", " ", re.sub(r"^(?:[A-Za-z]+-)?\d+(?:[-_]|$)", "", branch.rpartition("/")[2]))
    words = re.sub(r"^(?:feat|feature|chore|wip) ", "", words)
    return "" if Title(words).vague or re.search(r"patch \d+$", words) else words


def type_named(word: str) -> Type | None:
    return _BY_NAME.get(word.strip().lower())


@lru_cache(maxsize=4096)
def read_title(subject: str) -> Title:
    """Parse a commit's subject, or a pull request's or ticket's title."""
    if advisory := _MERGED_ADVISORY.fullmatch(subject):
        return Title("Fix a security vulnerability", Type.SECURITY, advisory[1] or "")
    text = subject if len(subject) <= _LONGEST_SUBJECT else subject[: _LONGEST_SUBJECT - 1] + "…"
    for pattern in _NOISE:
        text = re.sub(pattern, "", text.strip(), flags=re.IGNORECASE)
    title, hint = Title(re.sub(_NUMBERED_PAGE, r"#\1", text), unfinished=bool(_IN_PROGRESS.match(subject))), None
    while True:
        if emoji := _EMOJI.match(title.text):
            hint = hint or next((kind for kind, marks in _EMOJI_TYPES.items() if emoji[1] in marks.split()), None)
            title = replace(title, text=title.text[emoji.end() :].lstrip(":： "))
        elif shorter := _without_prefix(title):
            title = shorter
        else:
            break
    if undone := re.fullmatch(r'((?:(?:[Rr]evert|Reapply|Back out) ")+)(.+?)"+(?: \(#\d+\)"*)*', title.text):
        inner = read_title(undone[2])
        text = _undoing(inner, restores=len(re.findall("(?i)revert|back out", undone[1])) % 2 == 0)
        return Title(text, Type.REVERT, inner.scope, inner.ticket)
    if title.type is Type.REVERT and _ANOTHER_SUBJECT.fullmatch(title.text):
        inner = read_title(title.text[1:-1] if title.text[0] in '"“' else title.text)
        return Title(_undoing(inner, restores=False), Type.REVERT, title.scope or inner.scope, inner.ticket)
    text = _first_part(_join_parts(plain(title.text)))
    if slug := re.fullmatch(r"(\w+)/([\w -]+)", text):
        # A forge proposes the branch's name as the title.
        kind = type_named(slug[1])
        text, hint = (re.sub(r"[-_]", " ", slug[2]), kind) if kind else (text, hint)
    return replace(
        title,
        text=re.sub(r"(?<!\.)\.$|(?! ::$)(?<![ :])[。！!，,;；:：\s]+$| [-。！!，,;；:：]$", "", text),
        type=title.type or hint,
    )


def _undoing(change: Title, *, restores: bool) -> str:
    names_the_fault = change.type is Type.FIX and not (leading_verb(change.text) or change.text.startswith("修"))
    if change.chinese:
        return f"{'恢复' if restores else '回滚'}“{'修复：' * names_the_fault}{change.text}”"
    verb = "Restore" if restores else "Revert"
    if merged := re.match(r"Merge (?:(pull request #\d+)|branch '([^']+)')", change.text):
        return f"{verb} {merged[1] or 'the merge of ' + merged[2]}"
    return f"{verb} {'the fix ' * names_the_fault}“{change.text}”"


def _without_prefix(title: Title) -> Title | None:
    """Return the title with its first prefix parsed and removed, or None if it has none."""
    text = title.text
    if keyed := split_ticket(text):
        return replace(title, text=keyed[1], ticket=title.ticket or keyed[0])
    if advisory := _ADVISORY.match(text):
        return replace(title, text=text[advisory.end() :], type=Type.SECURITY, scope=advisory[1])
    typed = _TYPED.match(text)
    if typed and (type_named(typed[1]) or (typed[2] and not text[typed.end(1)].isspace() and typed[1].isascii())):
        scope = (typed[2] or "").strip()
        title = replace(title, text=text[typed.end() :], type=title.type or type_named(typed[1]))
        title = _apply_label(title, scope) if scope else title
        return replace(title, type=Type.BREAKING) if typed[3] else title
    if (bare := _WITHOUT_A_COLON.match(text)) and (kind := type_named(bare[1])):
        rest, scope = text[bare.end() :], bare[2].strip()
        return replace(title, text=rest or scope, type=title.type or kind, scope=scope if rest else "")
    if before := _BEFORE_CHINESE.match(text):
        return replace(title, text=text[before.end() :], type=title.type or type_named(before[1]))
    if tagged := _TAGGED.match(text):
        return _apply_label(replace(title, text=text[tagged.end() :]), tagged[tagged.lastindex or 0].strip())
    if (verb := _VERB_PREFIX.match(text)) and not leading_verb(text[verb.end() :]):
        return replace(title, text=f"{verb[1]} {text[verb.end() :]}")
    scoped = _SCOPED.match(text)
    if scoped and not title.scope and not re.search(r"\d\.\d|\d_\d", scoped[1]):
        is_short = scoped[1].isascii() or len(scoped[1]) <= 4
        return _apply_label(replace(title, text=text[scoped.end() :]), scoped[1]) if is_short else None
    return None


def _apply_label(title: Title, label: str) -> Title:
    """Return the title with a prefix's label recorded as its ticket, type or scope."""
    if keyed := split_ticket(f"[{label}] "):
        return replace(title, ticket=title.ticket or keyed[0])
    kind = type_named(re.split("[/,]", label)[0])
    if not kind:
        is_useful = not re.search(r"backport|addendum|follow-?up|^[\d.x#*]+$", label, re.IGNORECASE)
        return replace(title, scope=title.scope or label) if is_useful else title
    title = replace(title, scope=title.scope or label.partition("/")[2]) if kind is Type.TESTS else title
    # In "fix(docs)" and "chore(deps)" the scope is the better word; in "feat(build)" it is only a place.
    specific = (Type.DOCS, Type.TESTS, Type.DEPENDENCIES, Type.BUILD, Type.STYLE, Type.SECURITY, Type.RELEASE)
    overrules = kind is Type.SECURITY or (kind in specific and title.type not in (Type.FEATURE, Type.REFACTOR))
    # “fix(build)” may be about a part of the product, and its files tell.
    if title.type is Type.FIX and label.lower() in ("build", "changelog", "workflow", "workflows", "format"):
        return replace(title, scope=title.scope or label)
    if overrules or title.type in (None, Type.CHANGE):
        return replace(title, type=kind)
    is_a_place = kind in (Type.CHANGE, Type.CHORE) and not label.isupper()
    return replace(title, scope=title.scope or label) if is_a_place else title


def _first_part(text: str) -> str:
    """Return the title at the head of a subject that runs on into its description."""
    head = re.match(r"(.{25,}?)(?<!e\.g)(?<!i\.e)(?:: |\. )[A-Z]", text) if len(text) > _LONGEST_TITLE else None
    return head[1] if head else text


def _join_parts(text: str) -> str:
    """Return several prefixed subjects on one line as one sentence."""
    joint = "；" if is_chinese(text) else "; "
    return re.sub(
        r"[,;，；。]? (?:feat|fix|perf|ref?actor|chore|style)(?:\([^()]*\))?[:：] ?(?:【[^【】]*】)?", joint, text
    )


def plain(text: str) -> str:
    """Return the text without reStructuredText and Markdown markup."""
    if "`" in text or "*" in text or "](" in text:
        for pattern, replacement in _MARKUP:
            text = re.sub(pattern, replacement, text)
    return " ".join(text.split())


def read_note(text: str, category: str) -> Title | None:
    """Return a changelog fragment's first sentence, or None if it is too long, vague or introduces a list."""
    sentence = re.split(r"(?<!e\.g)(?<!i\.e)(?<!etc)(?<!vs)\. (?=\S)|。", plain(text))[0]
    # Two dashes enclose an aside, and one opens an afterthought.
    sentence = re.sub(r" (?:--|—) .*?(?: (?:--|—)(?= )|$)", "", sentence)
    for pattern in _DIGRESSIONS:
        if len(sentence) > LONGEST_NOTE * 2 // 3 and len(shorter := re.sub(pattern, "", sentence)) > 40:
            sentence = shorter if leading_verb(shorter) or is_clause(shorter) else sentence
    if len(sentence) > LONGEST_NOTE or sentence.endswith(":"):
        return None
    title = read_title(sentence) if leading_verb(sentence) or _TYPED.match(sentence) else Title(sentence.rstrip("."))
    return None if title.vague else replace(title, type=type_named(category) or title.type)
