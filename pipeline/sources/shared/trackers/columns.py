"""Which column of a table holds what."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from operator import itemgetter
from typing import NamedTuple

from pipeline.domain.config import Config
from pipeline.language.text import HAN, Text
from pipeline.sources.shared.trackers.tickets import one_line
from pipeline.sources.shared.trackers.vocabulary import NO, NOTHING, YES, fold, usual_meaning, words


class Columns(Config):
    """The `columns` setting: the header of each column that does not go by a usual name."""

    key: str | None = None
    title: str | None = None
    status: str | None = None
    assignee: str | None = None
    tester: str | None = None
    finished: str | None = None
    finished_by: str | None = None
    progress: str | None = None
    due: str | None = None
    created: str | None = None
    started: str | None = None
    updated: str | None = None
    priority: str | None = None
    points: str | None = None
    type: str | None = None
    labels: str | None = None
    blocked: str | None = None
    resolution: str | None = None
    description: str | None = None
    url: str | None = None
    project: str | None = None
    parent: str | None = None


class Cells(NamedTuple):
    """The cells of one row that are read."""

    key: str
    title: str
    status: str
    assignee: str
    tester: str
    finished: str
    due: str
    created: str
    started: str
    updated: str
    priority: str
    points: str
    type: str
    labels: str
    blocked: str
    resolution: str
    description: str
    url: str
    assignee_id: str
    category: str
    category_changed: str
    canceled: str
    archived: str
    assignee_email: str
    assignee_name: str
    """The assignee's full name beside a login, or the login beside a name."""
    finished_by: str
    progress: str
    """How much is done, if it is a number."""
    section: str
    """Where the card is filed, in a tool that completes a card without moving it."""
    project: str
    parent: str
    """The parent's key, id or title."""
    parent_title: str
    issue_id: str
    """Jira's number for the card, by which its export names a parent."""

    @property
    def own(self) -> tuple[str, ...]:
        """Return the cells that describe the card itself, without those that group it with others."""
        return self[: -len(GROUPING)]


GROUPING = Cells._fields[Cells._fields.index("project") :]
"""The fields that group cards. They take only columns that no other field wants, and do not make a row a card."""

# Where a table has several of a column's names, the one listed first wins, unless it is empty.
_HEADERS = {
    "key": """issuekey workitemkey key identifier ticketid taskid cardid id ref ticket no number #
        问题关键字 事务密钥 问题键 关键字 任务编号 需求编号 工单号 任务id 编号 序号""",
    "title": """summary title taskname tasktitle cardname task issue workitem item subject card name 概要 摘要 标题
        任务名称 任务标题 任务名 任务 需求名称 工作内容 任务内容
        工作事项 工作项 事项 待办事项 需求 主题 名称 任务描述 内容 tasks story userstory 功能点 功能名称""",
    "status": """status state stage listname list column sectioncolumn progress bucketname laststate
        状态 任务状态 当前状态 完成状态 需求状态 完成情况 进展 阶段 进度""",
    "assignee": """assignee assignees assignedto owner owners ownedby responsible members assigned assign who person
        assigneename assigneenames ownername assigneeusername assigneeemail owneremail
        经办人 任务执行人 执行人 执行者 负责人 任务负责人 责任人 处理人 当前处理人 指派给 开发负责人 开发人员 成员
        执行人员 负责人员""",
    "tester": "tester testers testedby qa qaowner qaassignee qaengineer qacontact 测试人 测试人员 测试负责人 验证人",
    "finished": """resolved resolutiondate resolvedat resolvedon completedat completedon completeddate completiondate
        datecompleted finishedat finishedon finisheddate donedate doneat doneon completed finished closedat closedon
        closeddate closed done dateclosed datedone acceptedat finishdate 实际完成时间 实际完成日期
        实际结束时间 实际结束日期 完成时间 完成日期 解决时间 解决日期 已解决 关闭时间 是否完成
        实际完成 已完成 完成""",
    "due": """duedate due dueon dueby deadline targetdate eta 到期日 截止日期 截止时间 到期时间
        计划完成时间 计划完成日期 预计完成时间 预计完成日期 预计结束 预计结束时间 预计结束日期 计划结束时间
        计划结束日期 timelineend enddate 结束时间 结束日期""",
    "created": "created createdat createdon createddate datecreated creationdate 创建时间 创建日期 已创建",
    "started": "started startedat startedon 实际开始时间 实际开始日期 实际开始",
    "updated": """updated updatedat updatedon lastupdated lastmodified modified lastactivitydate modifiedat
        modifieddate changeddate dateupdated
        更新时间 更新日期 已更新 最后更新时间 修改时间 最后修改时间 最后修改日期""",
    "priority": "priority prio 优先级 重要紧急程度 紧急程度",
    "points": "storypoints storypointestimate points estimate 故事点 故事点数",
    "type": "issuetype worktype type 问题类型 事务类型 任务类型 类型",
    "labels": "labels label tags 标签",
    "blocked": """inwardissuelinkblocks blockedby blocker blockers blockedreason blocked flagged
        阻塞原因 阻塞项 阻塞 是否阻塞 卡点 已标记""",
    "resolution": "resolution 解决结果",
    "description": "description carddescription details 描述 详细描述 任务详情 任务描述",
    "url": "url cardurl link 链接 任务链接",
    "assignee_id": "assigneeid 经办人id",
    "category": "statuscategory 状态类别",
    "category_changed": "statuscategorychanged 状态类别已更改",
    "canceled": "canceled cancelled canceledat 取消时间",
    "archived": "archived archivedat 已归档",
    "assignee_email": "assigneeemail owneremail 负责人邮箱",
    "assignee_name": "assignedtofullname assigneefullname assigneename assigneeusername",
    "finished_by": "finishedby resolvedby 由谁完成 完成者 完成人 由谁解决 解决者",
    "progress": """percentcomplete percentcompleted percentdone percentcompletion percentprogress progress
        完成度 完成率 完成百分比 完成进度 任务进度 进度 完成情况 进展""",
    "section": "sectioncolumn bucketname",
    "project": "projectname project projects 项目名称 所属项目 项目名 项目",
    "parent": """parentkey parentissue parenttask parentitem parent parentid epiclink epickey epic
        父任务 父记录 父级 父项 父需求 所属需求 史诗链接 所属史诗 史诗""",
    "parent_title": "parentsummary parenttitle epiclinksummary",
    "issue_id": "issueid 问题id",
}
_NAMES = {field: words(names) for field, names in _HEADERS.items()}
# A table may spread these over columns of different names: "Story Points" and "Story point estimate".
_SPREAD = ("finished", "points", "blocked", "parent", "parent_title")
# Jira gives each value of these a column of its own, under the same header.
_LISTS = ("assignee", "tester", "labels", "blocked")
# The column of one of these may be the status column too.
_SHARED = ("progress", "section")
# For these, an empty column gives way to a filled one. Not so for the key, which must be the same in every export.
_BY_CONTENTS = ("title", "status", "assignee", "due")
# "Current State" and "Bug标题" are a state and a title, unless another column has the usual name.
_QUALIFIER = re.compile(r"^(?:current|task|issue|ticket|card|(?:work)?item|story|bug|当前|具体|任务|需求|缺陷|问题)")
_PHRASE = re.compile(rf"[^\W\d]{{2}} [^\W\d]{{2}}|[{HAN}]{{4}}")
_CUSTOM = re.compile(r"(?:custom field|自定义字段)\s*[(（](.+)[)）]", re.IGNORECASE)
_REMARK = re.compile(r"\s*[(（][^()（）]*[)）]$")
_NOT_THERE = Text(
    "“columns.{field}” names “{name}”, but the headers are {headers}; correct “columns”",
    "“columns.{field}”填的是“{name}”，但表头是 {headers}，请修改“columns”",
)
_NOT_KNOWN = Text(
    'none of the headers {headers} is known to hold {what}; name the column as in columns = {{ {field} = "…" }}{more}',
    '表头 {headers} 中找不到表示{what}的列，请用 columns = {{ {field} = "…" }} 指定{more}',
)
_NEEDED = {
    "title": Text("the title", "标题"),
    "status": Text("the status", "状态"),
    "assignee": Text("the assignee", "负责人"),
}
_OR_OWNER = Text(", or set “owner” if all the cards are one person's", "；如果卡片都属于同一个人，也可以设置“owner”")


def is_tester_field(name: str) -> bool:
    return fold(name) in _NAMES["tester"]


@dataclass(frozen=True)
class Layout:
    """The header of a table. `places` maps each field of `Cells` to the indexes of its columns."""

    headers: Sequence[str]
    places: Mapping[str, Sequence[int]]
    columns: Columns

    @classmethod
    def of(cls, headers: Sequence[str], columns: Columns, sample: Sequence[Sequence[str]] = ()) -> "Layout":
        """Return the layout of a header. Names in the `columns` setting win over the usual ones.

        `sample` holds the first rows below the header, whose contents settle what the names leave open.
        """
        found: dict[str, list[int]] = {}
        for index, header in enumerate(each.strip()[:200] for each in headers):
            for name in _names_of(header):
                found.setdefault(name, []).append(index)
        given = {field: name for field, name in dict(columns).items() if name}
        places: dict[str, list[int]] = {}
        for field, name in given.items():
            exact = [index for index, header in enumerate(headers) if header.strip() == name]
            places[field] = exact or found.get(fold(name), [])
        if "startdate" in found:
            found.pop("finishdate", None)  # Together they are a schedule, and say nothing of what was finished.
        _place(places, found, sample)
        _place(places, {_QUALIFIER.sub("", name): indexes for name, indexes in reversed(found.items())}, sample)
        if places.keys().isdisjoint(("status", "finished")):
            taken = {index for indexes in places.values() for index in indexes}
            unused = (index for index in range(len(headers)) if index not in taken)
            statuses = [index for index in unused if _are_statuses(_values(sample, [index]))]
            places["status"] = statuses[:1] or places.get("progress", [])
        if columns.assignee:
            places.pop("assignee_name", None)  # It may be another person than the chosen column's.
        if columns.parent:
            places.pop("parent_title", None)  # It may be the title of another parent than the chosen column's.
        return cls(headers, {field: indexes for field, indexes in places.items() if indexes}, columns)

    def with_likely_title(self, sample: Sequence[Sequence[str]]) -> "Layout":
        """Return the layout with a title if it had none: the description, or the first unused column of titles."""
        if "title" in self.places or self.columns.title or self.places.keys().isdisjoint(("status", "finished")):
            return self
        taken = {index for indexes in self.places.values() for index in indexes}
        unused = [index for index, header in enumerate(self.headers) if header.strip() and index not in taken]
        likely = [index for index in unused if _are_titles(_values(sample, [index]))]
        places = dict(self.places)
        title = places.pop("description", None) or likely[:1]
        return replace(self, places={**places, "title": title}) if title else self

    @property
    def is_jira(self) -> bool:
        return any(fold(self.headers[index]) in ("issuekey", "问题关键字") for index in self.places.get("key", ()))

    def fault(self, *, has_owner: bool) -> Text | None:
        """Return why no cards can be read under this header, or None if they can."""
        for field, name in dict(self.columns).items():
            if name and field not in self.places:
                return _NOT_THERE.fill(field=field, name=name, headers=quote_names(self.headers))
        excused = {"status": "finished" in self.places, "assignee": has_owner or "finished_by" in self.places}
        for field, what in _NEEDED.items():
            if field not in self.places and not excused.get(field):
                more = _OR_OWNER if field == "assignee" else ""
                return _NOT_KNOWN.fill(headers=quote_names(self.headers), what=what, field=field, more=more)
        return None

    def picker(self) -> Callable[[Sequence[str]], Cells]:
        """Return a function that picks the cells from a row as wide as the header.

        The indexes are worked out once, because it runs for every row of a large board.
        """
        places = [self.places.get(field, ()) for field in Cells._fields]
        firsts = itemgetter(*(indexes[0] if indexes else -1 for indexes in places))
        others = [(slot, index) for slot, indexes in enumerate(places) for index in indexes[1:]]

        def pick(row: Sequence[str]) -> Cells:
            cells = list(map(str.strip, firsts([*row, ""])))
            for slot, index in others:
                if cell := row[index].strip():
                    if not cells[slot] or fold(cells[slot]) in NO:
                        cells[slot] = cell
                    elif Cells._fields[slot] in _LISTS:
                        cells[slot] += "\n" + cell
            return Cells._make(cells)

        return pick


def _place(places: dict[str, list[int]], found: Mapping[str, list[int]], sample: Sequence[Sequence[str]]) -> None:
    """Give each field that has no place yet the free columns that go by its names. `found` has the columns by name."""
    for field, usual in _NAMES.items():
        if field in places or found.keys().isdisjoint(usual):
            continue
        taken = set() if field in _SHARED else {index for indexes in places.values() for index in indexes}
        names = [name for name in usual if name in found and taken.isdisjoint(found[name])]
        if field == "assignee":
            # Beside an assignee, "Owner" is whoever made the card and "Members" are those who follow it.
            names = [name for name in names if name.startswith(("assignee", "assignedto"))] or names
        free = [found[name] for name in names]
        if field in _BY_CONTENTS and len(free) > 1:
            free = [each for each in free if _values(sample, each)] or free
        if free:
            places[field] = [index for each in free for index in each] if field in _SPREAD else free[0]


def _names_of(header: str) -> set[str]:
    """Return the folded names that a header goes by. "% Done" and "Done (%)" are "percentdone", and not "done"."""
    custom = _CUSTOM.fullmatch(header)
    names = {fold(header), fold(custom[1] if custom else _REMARK.sub("", header))}
    if (first := fold(re.split("[/／]", header)[0])) in _NAMES["assignee"]:
        names.add(first)  # 负责人/参与人
    if "%" in header or "％" in header:
        return {f"percent{name}" if f"percent{name}" in _NAMES["progress"] else name for name in names}
    return names


def _values(sample: Sequence[Sequence[str]], indexes: Sequence[int]) -> list[str]:
    """Return the cells of these columns that say something."""
    cells = (row[index].strip() for row in sample for index in indexes if index < len(row))
    return [cell for cell in cells if cell and fold(cell) not in NOTHING]


def _are_titles(values: Sequence[str]) -> bool:
    """Return whether there are several values, and most are phrases that no other row repeats."""
    phrases = {each for each in values if _PHRASE.search(each)}
    return len(phrases) >= 3 and 4 * len(phrases) >= 3 * len(values)


def _are_statuses(values: Sequence[str]) -> bool:
    """Return whether most values are known statuses, of several meanings. Yes and no could answer any question."""
    meanings = [meaning for each in values if fold(each) not in YES + NO and (meaning := usual_meaning(each))]
    return len(set(meanings)) > 1 and 2 * len(meanings) > len(values)


def quote_names(names: Iterable[str], most: int = 15) -> list[str]:
    """Return the first `most` distinct names in quotation marks, for a message."""
    shown = [f"“{one_line(name)[:40]}”" for name in dict.fromkeys(names) if name.strip()]
    return shown if len(shown) <= most else [*shown[:most], "…"]
