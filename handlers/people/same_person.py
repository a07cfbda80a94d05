"""An id whose name and every address have changed is a new person, until the admin says that it is not."""

from pipeline.domain.report import Report
from pipeline.language.text import Text
from storage.db import Store

_NEW_HOLDER = Text(
    "The name and every address of “{id}” have changed, so I take {name} for a new person, who has none of the reports "
    "of {earlier}. If they are the same person, run: weekly-report same-person {id}",
    "“{id}”的姓名和所有邮箱、账号都变了，因此我把 {name} 当作新成员，不继承 {earlier} 的周报。"
    "如果是同一个人，请运行：weekly-report same-person {id}",
)


def new_holder_notice(store: Store, person: str, predecessor: str) -> Text:
    return _NEW_HOLDER.fill(id=person, name=store.people.name(person), earlier=store.people.name(predecessor))


def merge_with_predecessor(store: Store, person: str, predecessor: str) -> list[str]:
    """Give the id its earlier holder's data back, and return the weeks whose earlier report has to stay aside.

    A person has one report a week. Where both have one, a new draft in which nothing was typed gives way.
    """
    for report_id in store.reports.of_same_weeks(person, predecessor):
        report = store.reports.get(report_id)
        if report and _is_untouched(report):
            store.reports.delete(report_id)
    return store.people.reunite(person, predecessor)


def _is_untouched(report: Report) -> bool:
    return not (report.revision or report.reflection or report.no_blockers or any(item.held for item in report.items))
