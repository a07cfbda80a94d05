"""Makes a reply's edits, all of them or none, and says in a few words what each changed."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace

from pipeline.authoring.edit import APART, RESOLVED, Change, apply_edits, fingerprint, one_line, overfull, typed_lines
from pipeline.authoring.merge import merged
from pipeline.authoring.own_lines import says_none, with_own_lines
from pipeline.authoring.placeholder_check import plan_fault, reflection_fault
from pipeline.authoring.replies.edits import LAST, Edit, Ref, Verb
from pipeline.domain.item import REMOVED, Item, Kind
from pipeline.domain.report import Report
from pipeline.drafting.placing import place_items
from pipeline.language.text import Refusal, Text, has_words, shorten
from pipeline.output.numbering import Numbering, with_numbers
from pipeline.output.outline import field_label

_QUOTED, _MOST_QUOTED = 48, 3

_NO_SUCH_LINE = Text("Nothing changed: there is no line {ref}.", "没有改动：没有第 {ref} 条。")
_NOT_ONE_LINE = Text(
    "Nothing changed: I could not tell which line “{ref}” is. Use its number.",
    "没有改动：无法确定“{ref}”是哪一条，请用编号。",
)
_IS_REMOVED = Text(
    "Nothing changed: {ref} is removed already. “restore {ref}” brings it back.",
    "没有改动：第 {ref} 条已经移除了。回复“恢复 {ref}”可以找回。",
)
_NOT_REMOVED = Text("Nothing changed: {ref} is not removed.", "没有改动：第 {ref} 条没有被移除。")
_NO_DETAILS = Text("Nothing changed: {ref} has no details to split off.", "没有改动：第 {ref} 条没有可拆分的明细。")
_NOT_A_BLOCKER = Text("Nothing changed: {ref} is not a blocker.", "没有改动：第 {ref} 条不是阻塞项。")
_WHICH_BLOCKER = Text(
    "Nothing changed: say which blocker the plan is for, as in “plan for {n}: …”.",
    "没有改动：请说明是哪个阻塞的应对，例如“{n} 的应对：……”。",
)
_NO_BLOCKER = Text(
    "Nothing changed: no blocker is listed. Add one first, with “blocker: …”.",
    "没有改动：还没有阻塞项，请先回复“阻塞：……”。",
)
_NOT_IN_IT = Text(
    "Nothing changed: {ref} does not have “{old}” just once.", "没有改动：第 {ref} 条里的“{old}”不是恰好一处。"
)
_DONE = {
    Verb.DROP: Text("Removed {lines}", "已移除{lines}"),
    Verb.RESTORE: Text("Brought back {lines}", "已恢复{lines}"),
    Verb.MERGE: Text("Merged into {lines}", "已合并为{lines}"),
    Verb.SPLIT: Text("Split {lines}", "已拆分{lines}"),
    Verb.MOVE: Text("Moved {lines} to {field}", "已把{lines}移到{field}"),
    Verb.SWAP: Text("Swapped {lines}", "已对调{lines}"),
    Verb.RESOLVE: Text("Marked {lines} as resolved", "已把{lines}标为已解决"),
    Verb.REWORD: Text("Reworded {lines}", "已改写{lines}"),
    Verb.ADD: Text("Added {lines} to {field}", "已把{lines}加入{field}"),
    Verb.PLAN_FOR_BLOCKER: Text("Saved your plan for {lines}", "已保存{lines}的应对计划"),
}
_LINE, _NUMBER = Text("{ref} “{text}”", "第 {ref} 条“{text}”"), Text("{ref}", "第 {ref} 条")
_REORDERED = Text("Moved {lines}", "已调整{lines}的位置")
_REFLECTED = Text("Saved your reflection: “{text}”", "已保存本周思考：“{text}”")
_SUMMED_UP = Text("The report now opens: “{text}”", "开头已改为：“{text}”")
_NO_BLOCKERS = Text("Noted that nothing blocks you", "已确认本周没有阻塞")
_STILL_LISTED = Text(
    "{lines} {n:is|are} still listed as a blocker: reply “{ref} is resolved” or “drop {ref}”",
    "{lines}仍列为阻塞项，可回复“{ref} 已解决”或“删除 {ref}”",
)


class FieldFull(Refusal):
    """A reply would put more lines into a field than it holds."""

    def __init__(self, report: Report, key: str) -> None:
        field = report.template.field(key)
        assert field
        text = Text("“{field}” holds at most {n} {n:line|lines}.", "“{field}”最多 {n} 条。")
        super().__init__(text.fill(field=field.label, n=field.max_items))
        self.key, self.excess = key, len(report.items_in(key)) - (field.max_items or 0)


def apply_reply(report: Report, edits: Sequence[Edit], last_reflection: str | None = None) -> tuple[Report, Text]:
    """Return the edited report and one line that quotes what changed, or raise Refusal."""
    editor = _Editor(with_numbers(report), last_reflection)
    said = [editor.make(edit) for edit in edits]
    for key in set(overfull(editor.report)) - set(overfull(report)):
        raise FieldFull(editor.report, key)
    return editor.report, Text("; ".join(each.en for each in said) + ".", "；".join(each.zh for each in said) + "。")


def quote_line(ref: Ref, line: Item) -> Text:
    """Return the line's number with its first words."""
    return _LINE.fill(ref=ref, text=_first_words(line.text))


def _first_words(text: str) -> str:
    """Return the text to quote within a sentence, which has a full stop of its own."""
    return shorten(one_line(text).rstrip(".。"), _QUOTED)


def find_line(report: Report, ref: Ref, *, removed: bool = False) -> Item:
    """Return the line or the detail that a reply names, or raise Refusal."""
    if ref.words:
        shown = report.items_in(REMOVED) if removed else report.lines
        found = shown[-1:] if ref.words == LAST else [line for line in shown if has_words(line.text, ref.words)]
        found = found or [part for line in shown for part in line.details if has_words(part.text, ref.words)]
        if len(found) != 1:
            raise Refusal(_NOT_ONE_LINE.fill(ref=ref))
        return found[0]
    item = report.item_or_part(Numbering.of(report).id_at(ref.number, ref.place) or "")
    if item is None:
        raise Refusal(_NO_SUCH_LINE.fill(ref=ref))
    if (item.field == REMOVED) != removed:
        raise Refusal((_NOT_REMOVED if removed else _IS_REMOVED).fill(ref=ref))
    return item


class _Editor:
    """A draft as one reply changes it. Each method makes one kind of edit and returns the words for it."""

    def __init__(self, report: Report, last_reflection: str | None) -> None:
        self.report, self._last_reflection = report, last_reflection

    def make(self, edit: Edit) -> Text:
        ways: dict[Verb, Callable[[Edit, list[Item]], Text]] = {
            Verb.DROP: lambda edit, lines: self._send(edit, lines, REMOVED),
            Verb.MOVE: lambda edit, lines: self._send(edit, lines, edit.field),
            Verb.RESTORE: self._restore,
            Verb.RESOLVE: self._resolve,
            Verb.SPLIT: self._split,
            Verb.MERGE: self._merge,
            Verb.SWAP: self._swap,
            **dict.fromkeys((Verb.PUT_FIRST, Verb.PUT_BEFORE, Verb.PUT_AFTER), self._reorder),
            **dict.fromkeys((Verb.REWORD, Verb.EXTEND, Verb.REPLACE_WORDS), self._reword),
            Verb.ADD: self._add,
            Verb.PLAN_FOR_BLOCKER: self._plan,
            Verb.REFLECT: self._reflect,
            Verb.SUM_UP: self._sum_up,
            Verb.NO_BLOCKERS: self._no_blockers,
        }
        lines = [find_line(self.report, ref, removed=edit.verb is Verb.RESTORE) for ref in edit.refs]
        said = ways[edit.verb](edit, lines)
        self.report = with_numbers(self.report)
        return said

    def _change(self, item: Item, text: str = "", to: str = "") -> None:
        # An earlier change may have left this detail as a line of its own.
        item = self.report.item_or_part(item.id) or item
        place = line.id if (line := self.report.line_with(item.id)) else item.field
        change = Change(item.id, fingerprint(item.text), text or item.text, place, to or place)
        self.report = apply_edits(self.report, [change])

    def _quoted(self, items: Sequence[Item]) -> list[Text]:
        """Return the lines' numbers with their first words. Of many lines, only the numbers."""
        numbering, quoted = Numbering.of(self.report), []
        for item in items:
            line = self.report.line_with(item.id) or item
            ref = Ref(
                numbering.number_of(line.id), numbering.places_in(line.id).get(item.id, 0) if line is not item else 0
            )
            quoted.append(quote_line(ref, item) if len(items) <= _MOST_QUOTED else _NUMBER.fill(ref=ref))
        return quoted

    def _send(self, edit: Edit, lines: list[Item], to: str) -> Text:
        said = _DONE[edit.verb].fill(lines=self._quoted(lines), field=field_label(self.report, edit.field or REMOVED))
        for line in lines:
            is_cleared = line in self.report.blockers and to in self.report.template.keys_taking(Kind.FINISHED)
            self._change(line, to=RESOLVED if is_cleared else to)
        return said

    def _restore(self, edit: Edit, lines: list[Item]) -> Text:
        for line in lines:
            (placed,) = place_items([line], self.report.items, self.report.template)
            self._change(line, to=placed.field)
        return _DONE[edit.verb].fill(lines=self._quoted(lines))

    def _resolve(self, edit: Edit, lines: list[Item]) -> Text:
        for ref in (ref for ref, line in zip(edit.refs, lines, strict=True) if not line.blocker):
            raise Refusal(_NOT_A_BLOCKER.fill(ref=ref))
        return self._send(edit, lines, RESOLVED)

    def _split(self, edit: Edit, lines: list[Item]) -> Text:
        for ref, line in zip(edit.refs, lines, strict=True):
            if not (line.parts or self.report.line_with(line.id)):
                raise Refusal(_NO_DETAILS.fill(ref=ref))
        return self._send(edit, lines, APART)

    def _as_lines(self, items: list[Item]) -> list[Item]:
        """Return the items as they now are, each detail among them first given a line of its own."""
        for item in items:
            if self.report.line_with(item.id):
                self._change(item, to=APART)
        return [self.report.item(item.id) or item for item in items]

    def _merge(self, edit: Edit, lines: list[Item]) -> Text:
        self.report, line = merged(self.report, self._as_lines(lines), one_line(edit.text))
        return _DONE[edit.verb].fill(lines=self._quoted([line]))

    def _swap(self, edit: Edit, lines: list[Item]) -> Text:
        said, (first, second), order = (
            self._quoted(lines),
            self._as_lines(lines),
            [item.id for item in self.report.items],
        )
        self._change(first, to=second.field)
        self._change(second, to=first.field)
        other = {first.id: second.id, second.id: first.id}
        self._sort([other.get(each, each) for each in order])
        self._hold([*other])
        return _DONE[edit.verb].fill(lines=said)

    def _reorder(self, edit: Edit, lines: list[Item]) -> Text:
        lines = self._as_lines(lines)
        moved, beside = (lines, None) if edit.verb is Verb.PUT_FIRST else (lines[:1], lines[-1])
        field = beside.field if beside else self._top_field_for(moved[0])
        said = self._send(replace(edit, verb=Verb.MOVE, field=field), moved, field)
        ids = [line.id for line in moved]
        order = [item.id for item in self.report.items if item.id not in ids]
        place = order.index(beside.id) + (edit.verb is Verb.PUT_AFTER) if beside and beside.id in order else 0
        self._sort([*order[:place], *ids, *order[place:]])
        self._hold(ids)
        return _REORDERED.fill(lines=self._quoted(moved)) if all(line.field == field for line in moved) else said

    def _hold(self, ids: list[str]) -> None:
        """Keep these lines in place: a refresh puts those that their author has not touched in its own order."""
        self.report = self.report.with_items(replace(each, held=True) for each in self.report.items if each.id in ids)

    def _top_field_for(self, line: Item) -> str:
        """Return the first field or, where the line would have another status there, its own."""
        first = self.report.template.fields[0].key
        return first if self.report.template.keeps_status_of(replace(line, field=first)) else line.field

    def _sort(self, order: list[str]) -> None:
        places = {each: place for place, each in enumerate(order)}
        items = sorted(self.report.items, key=lambda item: places.get(item.id, len(places)))
        self.report = replace(self.report, items=tuple(items))

    def _reword(self, edit: Edit, lines: list[Item]) -> Text:
        (line,), old, text = lines, edit.old, one_line(edit.text)
        # “2: 320 -> 290”
        if edit.verb is Verb.REWORD and (swap := re.fullmatch(r"(\S+) ?(?:-+>|→|改[成为]) ?(\S+)", text)):
            old, text = swap.groups() if swap[1] in line.text and swap[2] not in line.text else ("", text)
        if old:
            if len(re.findall(re.escape(old), line.text, re.IGNORECASE)) != 1:
                raise Refusal(_NOT_IN_IT.fill(ref=edit.refs[0], old=old))
            text = re.sub(re.escape(old), text.replace("\\", r"\\"), line.text, flags=re.IGNORECASE)
        elif edit.verb is Verb.EXTEND:
            text = Text("{a}; {b}", "{a}；{b}")(self.report.language, a=line.text, b=text)
        self._change(line, text)
        return _DONE[Verb.REWORD].fill(lines=self._quoted([self.report.item_or_part(line.id) or line]))

    def _add(self, edit: Edit, _lines: list[Item]) -> Text:
        if says_none(edit.text) and edit.field in self.report.template.keys_taking(Kind.RISK):
            return self._no_blockers(edit, [])
        self.report, added = with_own_lines(self.report, typed_lines(edit.text), edit.field)
        fields = [field_label(self.report, key) for key in dict.fromkeys(line.field for line in added)]
        return _DONE[edit.verb].fill(lines=self._quoted(added), field=fields)

    def _plan(self, edit: Edit, lines: list[Item]) -> Text:
        blockers = lines or self.report.blockers
        if len(blockers) != 1:
            number = blockers and Numbering.of(self.report).number_of(blockers[0].id)
            raise Refusal(_WHICH_BLOCKER.fill(n=number) if blockers else _NO_BLOCKER)
        (line,) = blockers
        if line.blocker is None or line not in self.report.blockers:
            raise Refusal(_NOT_A_BLOCKER.fill(ref=edit.refs[0]))
        if fault := plan_fault(edit.text):
            raise Refusal(fault)
        self.report = self.report.with_items([replace(line, held=True, blocker=replace(line.blocker, plan=edit.text))])
        return _DONE[edit.verb].fill(lines=self._quoted([line]))

    def _reflect(self, edit: Edit, _lines: list[Item]) -> Text:
        drafted = (item.text for item in self.report.items if item.origin != "author")
        if fault := reflection_fault(edit.text, self._last_reflection, drafted):
            raise Refusal(fault)
        self.report = replace(self.report, reflection=edit.text, reflection_week=None)
        return _REFLECTED.fill(text=_first_words(edit.text))

    def _sum_up(self, edit: Edit, _lines: list[Item]) -> Text:
        self.report = replace(self.report, summary=one_line(edit.text))
        return _SUMMED_UP.fill(text=_first_words(edit.text))

    def _no_blockers(self, _edit: Edit, _lines: list[Item]) -> Text:
        self.report, listed = replace(self.report, no_blockers=True), self.report.blockers
        if not listed:
            return _NO_BLOCKERS
        ref = Numbering.of(self.report).number_of(listed[0].id)
        return _STILL_LISTED.fill(lines=self._quoted(listed), n=len(listed), ref=ref)
