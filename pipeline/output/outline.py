"""A report's words and links, before any markup. Chat messages and every file format are rendered from this."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from pipeline.domain.evidence import stable_id
from pipeline.domain.item import OPEN, REFERENCE, REMOVED, Flag, Impact, Item, Kind
from pipeline.domain.line import Label, LabelKind, LineContent, LineState
from pipeline.domain.report import Report, State
from pipeline.domain.review import STATE_NAMES
from pipeline.domain.template import PROJECTS
from pipeline.domain.theme import Signal
from pipeline.drafting.projects import project_named_in
from pipeline.drafting.themes.lines import as_detail, is_minor
from pipeline.language.text import Language, Text
from pipeline.output.health import HEALTH_NAMES, MOST_PROJECTS, assess
from pipeline.output.links import Link, with_typed_links

_OUTSIDE_FIELDS = {
    REFERENCE: Text("For reference, not part of the report", "仅供参考（不计入周报）"),
    REMOVED: Text("Removed", "已移除"),
}
DETAILS = Text("Details", "明细")
NOTHING = Text("Nothing here", "暂无")
REFLECTION = Text("Reflection", "本周思考")
_EARLIER_REFLECTION = Text("Reflection, from {week}", "思考（写于{week}）")
PLAN = Text("Plan", "应对计划")
_PLAN_FOR = Text("Plan for “{blocker}”", "“{blocker}”的应对计划")
_NO_BLOCKERS = Text("No blockers this week, as confirmed by the author.", "作者确认本周没有阻塞。")
_COMMA = Text(", ", "，")
_LABELLED = Text("{label}: {text}", "{label}：{text}")
_OWNER = Text("owner {name}", "负责人 {name}")
_EXPECTED = Text("expected {day}", "预计{day}")
_NOT_GIVEN = {
    (False, False): Text("no owner or date given", "未注明负责人和预计时间"),
    (False, True): Text("no owner given", "未注明负责人"),
    (True, False): Text("no date given", "未注明预计时间"),
}
"""What to say of a blocker, by whether it has an owner and whether it has a date."""
_NO_ROOM = Text("less urgent than the plan", "不如计划中的事项紧急")
PRIVATE = Text("private: nobody else sees it unless you move it", "私密：除非你把它移入周报，否则别人看不到")
_OWN, _REWORDED = Text("own words", "本人填写"), Text("reworded", "已改写")
_FLAG_MARKS = {
    Flag.LANDED: Text("finished since", "现已完成"),
    Flag.CLEARED: Text("no longer blocked", "阻塞已解除"),
    Flag.SUMMARY: Text("summary", "自动概括"),
}
_STILL_OPEN = Text("still open after {n} {n:week|weeks}", "已持续 {n} 周")
_WAS_A_BLOCKER = Text("moved from the blockers", "原为阻塞项")
_FROM_A_DRAFT = Text("from {week}", "{week}的内容")
_AS_PLANNED = Text("as planned", "计划内")
_SUMMED_UP = Text("{lines}; and {n} more", "{lines}；另有 {n} 项")
_LINES_IN_A_SUMMARY = 2
MOST_DETAILS = 3
MOST_LINKS_COPIED = 3
"""For a model's sentence, which has the links of all its details."""
_MORE = Text("and {n} more", "另有 {n} 项")
_IN_PROJECT = Text("{project} · {text}", "【{project}】{text}")

_IN_PROGRESS = Text("In progress", "进行中")
_OTHERS, _WITH_HEALTH = Text("Others", "其他"), Text("{name} ({health})", "{name}（{health}）")


@dataclass(frozen=True)
class Entry:
    """One line as it is shown, with its links and marks. `item` is the id of its item."""

    item: str
    text: str
    links: tuple[Link, ...]
    marks: tuple[str, ...]
    """Notes such as “reworded” or “as planned”. They are shown beside the line, and left out when it is copied."""
    details: tuple["Entry", ...] = ()
    """All the pieces of work beneath the line."""
    shown: int = 0
    """How many of the details are shown with it. The others are one tap away."""
    changes: int = 1
    """How many changes with these same words it stands for."""
    original: str = ""
    """The rules' words, where `text` is a model's."""
    number: int = 0
    """The line's number or the detail's place, where a reply can name it."""

    @property
    def first_details(self) -> tuple["Entry", ...]:
        return self.details[: self.shown]

    def note(self, language: Language) -> str:
        """Return the marks as one phrase, or empty text."""
        return _COMMA(language).join(self.marks)

    def more(self, language: Language) -> str:
        """Return the words that count the details after the first, or empty text."""
        rest = sum(each.changes for each in self.details[self.shown :])
        return _MORE(language, n=rest) if self.shown and rest else ""


@dataclass(frozen=True)
class Remark:
    """The reflection, a blocker plan, or the confirmation that there is no blocker."""

    label: str
    """The label with its colon, or empty text."""
    text: str


@dataclass(frozen=True)
class Outline:
    """One field as it is shown: its heading, its lines, and the author's remarks under them."""

    key: str
    label: str
    entries: tuple[Entry, ...]
    remarks: tuple[Remark, ...]


def heading(report: Report, language: Language) -> str:
    period = report.period
    return " · ".join([report.author_name, period.label(language), period.id, STATE_NAMES[report.state](language)])


def field_label(report: Report, key: str) -> Text:
    field = report.template.field(key)
    return field.label if field else _OUTSIDE_FIELDS[key]


def place_of(report: Report, item: Item) -> Text:
    """Return what to say of a line that is quoted alone: its field or, if that hides it, that it is in progress."""
    return field_label(report, item.field) if _with_state(item, report) is item else _IN_PROGRESS


def labelled(label: Text, language: Language) -> str:
    """Return the label followed by the language's colon."""
    return _LABELLED(language, label=label, text="")


def shown_in(report: Report, key: str) -> list[Item]:
    """Return a field's items, or else its summary line, which is made anew each time so that it follows edits."""
    field, own = report.template.field(key), report.items_in(key)
    summed = report.items_in(field.summary_of) if field and field.summary_of and not own else []
    if not summed:
        return [_with_state(item, report) for item in with_projects_named(own, report)]
    first = summed[:_LINES_IN_A_SUMMARY]
    texts = [entry.text for entry in entries(report, [_with_state(item, report) for item in summed], report.language)]
    content = LineContent(join_first(texts, _LINES_IN_A_SUMMARY, report.language))
    evidence = tuple(each for item in first for each in item.evidence)
    cited = tuple(each for item in first for each in item.cited)
    identity = stable_id(report.id, key)[:12]
    return [Item(identity, first[0].kind, content, flags=(Flag.SUMMARY,), evidence=evidence, cited=cited, field=key)]


def _with_state(item: Item, report: Report) -> Item:
    """Return work in progress labelled as that, where its field also holds other kinds."""
    field = report.template.field(item.field)
    if item.kind is not Kind.ONGOING or not field or field.takes == (Kind.ONGOING,) or Flag.LANDED in item.flags:
        return item
    says_so = any(each.kind in (LabelKind.IN_REVIEW, LabelKind.AWAITING_REVIEW) for each in item.content.labels)
    if says_so or (item.theme and item.theme.signal.only_counts):
        return item
    return replace(item, content=replace(item.content, labels=(Label(LabelKind.IN_PROGRESS), *item.content.labels)))


def with_projects_named(items: Sequence[Item], report: Report) -> list[Item]:
    """Return the items with each release naming its project, if the report has several."""
    return [
        replace(item, content=replace(item.content, scope=item.project))
        if item.content.state is LineState.RELEASED and has_several_projects(report)
        else item
        for item in items
    ]


def has_several_projects(report: Report) -> bool:
    return len({piece.project for line in report.lines for piece in (line, *line.parts)} - {""}) > 1


def join_first(texts: Sequence[str], most: int, language: Language) -> str:
    """Return the first `most` texts joined by semicolons, followed by a count of the rest."""
    joined = Text("; ", "；")(language).join(texts[:most])
    return _SUMMED_UP(language, lines=joined, n=len(texts) - most) if len(texts) > most else joined


def outline(report: Report, key: str, language: Language) -> Outline:
    lines = entries(report, shown_in(report, key), language)
    return Outline(key, field_label(report, key)(language), lines, tuple(_remarks(report, key, language)))


def entries(report: Report, items: list[Item], language: Language) -> tuple[Entry, ...]:
    names_projects = has_several_projects(report)

    def entry(item: Item, said: str = "") -> Entry:
        found = _entry(item, report, language)
        project = item.project if names_projects and item.project != said else ""
        if project and not project_named_in(found.text, [project]):
            found = replace(found, text=_IN_PROJECT(language, project=project, text=found.text))
        shared = {*found.marks} - {_REWORDED(language)}
        if not (details := [entry(as_detail(part, item), item.project) for part in item.details]):
            return found
        details = [replace(each, marks=tuple(x for x in each.marks if x not in shared)) for each in details]
        if report.team:
            is_counted = item.theme is not None and item.theme.signal.only_counts
            return replace(found, links=found.links[: 2 if is_counted else None], details=tuple(details))
        if item.model_text:
            return replace(found, details=tuple(details), shown=sum(map(item.leaves_untold, item.details)))
        worth_showing = sum(not is_minor(part) for part in item.details)
        is_minor_itself = item.impact is Impact.LOW and item.theme and not item.theme.signal.only_counts
        if item.theme and (item.theme.signal is Signal.ROUTINE or not (worth_showing or is_minor_itself)):
            return replace(found, details=tuple(details))
        # A link stands once: on the line if it is the title's own, and otherwise beside its detail.
        head = next((part.cited for part in item.parts if part.id == item.head), ())
        own = {_link(report, each) for each in (*head, item.theme and item.theme.evidence) if each in item.cited}
        details = [replace(each, links=tuple(x for x in each.links if x not in own) or each.links) for each in details]
        beneath = {link for each in details for link in each.links} - own
        links = tuple(link for link in found.links if link not in beneath)
        return replace(
            found, links=links, details=tuple(details), shown=min(worth_showing or len(details), MOST_DETAILS)
        )

    return tuple(map(entry, items))


def _link(report: Report, evidence_id: str) -> Link:
    evidence = report.evidence_by_id[evidence_id]
    return Link(evidence.label, evidence.url)


def outlines(report: Report, language: Language) -> list[Outline]:
    """Return the outline of every field, then that of the reference area if it holds anything."""
    keys = [field.key for field in report.template.fields]
    if report.items_in(REFERENCE):
        keys.append(REFERENCE)
    return [outline(report, key, language) for key in keys]


def field_text(report: Report, key: str) -> str:
    """Return one field as plain text, ready to paste into another form."""
    field = outline(report, key, report.language)

    def line(entry: Entry) -> str:
        links = entry.links[:MOST_LINKS_COPIED] if entry.original else entry.links
        return " ".join(
            [entry.text, *(link.url for link in links if link.url and (report.template.links or link.is_typed))]
        )

    lines = []
    for number, entry in enumerate(field.entries, 1):
        details = filter(None, [*map(line, entry.first_details), entry.more(report.language)])
        lines += [f"{number}. {line(entry)}", *(f"   - {each}" for each in details)]
    return "\n".join([*lines, *(remark.label + remark.text for remark in field.remarks)])


def _entry(item: Item, report: Report, language: Language) -> Entry:
    evidence = report.evidence_by_id
    text, pasted = with_typed_links(item.text, evidence.values()) if item.author_text else (item.text, [])
    if blocker := item.blocker:
        owner = _OWNER(language, name=blocker.owner) if report.team and blocker.owner else blocker.owner
        details = [owner, blocker.expected and _EXPECTED(language, day=blocker.expected)]
        # Only a generated line says what is missing: the author's own wording may name the owner and the date.
        is_generated = item.kind is Kind.RISK and not (item.author_text or item.drawn_from)
        if is_generated and (missing := _NOT_GIVEN.get((bool(blocker.owner), bool(blocker.expected)))):
            details.append(missing(language))
        if joined := _COMMA(language).join(each for each in details if each):
            text = _LABELLED(language, label=text, text=joined)
    marks = [_REWORDED if item.rule_text else _OWN] if item.author_text else []
    marks += [_FLAG_MARKS[flag] for flag in item.flags if flag in _FLAG_MARKS]
    marks += [_NO_ROOM] if Flag.BACKLOG in item.flags and item.field == REFERENCE else []
    marks += [PRIVATE] if report.is_private(item) else []
    marks += filter(None, [_since_the_last_report(item, report) or _from_an_earlier_draft(item, report)])
    links = tuple(_link(report, each) for each in item.cited) + tuple(pasted)
    original = item.rule_text if item.origin == "model" else ""
    return Entry(item.id, text, links, tuple(mark(language) for mark in marks), changes=item.changes, original=original)


def _since_the_last_report(item: Item, report: Report) -> Text | None:
    """Return a mark for a plan or blocker from an earlier report, such as “still open after 2 weeks”, or None."""
    template = report.template
    since = item.blocker.first_seen if item.blocker else item.since
    if since is None or item.drawn_from or not template.field(item.field) or Flag.LANDED in item.flags:
        return None
    if item.field not in template.keys_taking(Kind.RISK) if item.blocker else template.kind_of(item) not in OPEN:
        if not item.blocker:
            return _AS_PLANNED
        return None if Flag.CLEARED in item.flags else _WAS_A_BLOCKER
    weeks = report.period.weeks_since(since)
    return _STILL_OPEN.fill(n=weeks) if weeks > 0 else None


def _from_an_earlier_draft(item: Item, report: Report) -> Text | None:
    """Return a mark with the week of an inherited line, or None if its words are today's or give their own date."""
    if not item.inherited or Flag.CARRIED in item.flags or not (item.author_text or item.tells_finished_work):
        return None
    return _FROM_A_DRAFT.fill(week=report.period.with_id(item.inherited.period).label)


def _remarks(report: Report, key: str, language: Language) -> list[Remark]:
    remarks = []
    if key == report.template.reflection_in and report.reflection:
        week = report.reflection_week and report.period.with_id(report.reflection_week)
        label = _EARLIER_REFLECTION.fill(week=week.label) if week else REFLECTION
        remarks.append(Remark(labelled(label, language), report.reflection))
    if key == report.template.blocker_plan_in:
        blockers = report.blockers
        for item in blockers:
            if item.blocker and item.blocker.plan:
                evident = len(blockers) == 1 and report.items_in(key) == [item]
                label = PLAN if evident else _PLAN_FOR.fill(blocker=item.text)
                remarks.append(Remark(labelled(label, language), item.blocker.plan))
        if report.no_blockers and not blockers:
            remarks.append(Remark("", _NO_BLOCKERS(language)))
    return remarks + (_projects(report, language) if report.team and key == PROJECTS else [])


def _projects(report: Report, language: Language) -> list[Remark]:
    assessed, is_a_draft = assess(report), report.state is State.DRAFT
    shown = assessed if len(assessed) <= MOST_PROJECTS + 1 else assessed[:MOST_PROJECTS]
    remarks = [
        Remark(labelled(Text.same(each.project.name), language), each.words(proposing=is_a_draft)(language))
        for each in shown
    ]
    others = [
        _WITH_HEALTH.fill(name=each.name, health=HEALTH_NAMES[each.health]) if each.health else each.name
        for each in (each.project for each in assessed[len(shown) :])
    ]
    return remarks + ([Remark(labelled(_OTHERS, language), Text.same("{all}")(language, all=others))] if others else [])
