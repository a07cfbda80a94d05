from datetime import UTC, date, datetime

import pytest
from pydantic import ValidationError

from pipeline.clients.errors import SourceError
from pipeline.domain.evidence import Obstacle, Parent, Role, SourceState, Status
from pipeline.domain.people import Account
from pipeline.sources import bitable
from tests.fakes.sources import LONG_AGO, MIDWEEK
from tests.fakes.sources.feishu_trackers import ANN, BO, LIST, SITE, Bitable, FeishuTasks, ms, prose, refusal

SHANGHAI_MIDNIGHT = ms(datetime(2026, 4, 16, 16, tzinfo=UTC))


@pytest.fixture
def tasks(tmp_path):
    with FeishuTasks(tmp_path) as setup:
        yield setup


@pytest.fixture
def base(tmp_path):
    with Bitable(tmp_path) as setup:
        yield setup


def test_a_task_is_its_assignees_and_is_dated_by_its_completion(tasks):
    tasks.service.add_task(completed=MIDWEEK, members=[("ou_Bo", "assignee"), ("ou_Ann", "follower")])
    tasks.service.add_task(completed=LONG_AGO)
    [found] = tasks.read(tasklists=[f"https://applink.feishu.example/client/todo/task_list?guid={LIST}"]).evidence
    assert (found.finished_at, found.url) == (MIDWEEK, "https://applink.feishu.example/client/todo/detail?guid=task-1")
    assert [each.accounts for each in found.actors] == [(Account.of("feishu", "ou_Bo"),)]


def test_a_tasks_section_says_how_it_stands(tasks):
    for section in ("默认分组", "进行中", "待评审", "阻塞"):
        tasks.service.add_task(section)
    tasks.service.add_task("阻塞", MIDWEEK)
    tasks.service.add_task("已取消", MIDWEEK)
    assert [(each.tracking.status, bool(each.tracking.obstacles)) for each in tasks.read().evidence] == [
        (Status.TO_DO, False),
        (Status.IN_PROGRESS, False),
        (Status.IN_REVIEW, False),
        (Status.IN_PROGRESS, True),
        (Status.DONE, False),
        (Status.DROPPED, False),
    ]


def test_a_due_time_is_local_and_a_due_day_is_not_shifted(tasks):
    tasks.service.add_task(due={"timestamp": str(SHANGHAI_MIDNIGHT), "is_all_day": False})
    tasks.service.add_task(due={"timestamp": str(SHANGHAI_MIDNIGHT), "is_all_day": True})
    assert [each.tracking.due for each in tasks.read().evidence] == [date(2026, 4, 17), date(2026, 4, 16)]


def test_one_missing_list_of_two_is_a_gap(tasks):
    tasks.add_work(1)
    other = LIST.replace("7c", "00")
    reading = tasks.read(tasklists=[other, LIST])
    assert len(reading.evidence) == 1
    assert other in reading.gap.en


def test_a_record_is_read_through_its_field_types(base):
    base.service.fields |= {"测试人员": 19, "故事点": 20, "标签": 4}
    record = base.service.add_record(
        任务名称=[*prose("对接 "), {"type": "mention", "text": "@陈波"}],
        进展="进行中",
        任务执行人=[ANN, BO],
        截止日期=SHANGHAI_MIDNIGHT,
        测试人员={"type": 11, "value": [BO]},
        故事点={"type": 2, "value": [3]},
        标签=["支付", "后端"],
    )
    [found] = base.read().evidence
    assert (found.title, found.url) == ("对接 @陈波", f"{SITE}/base/basApp?table=tblWork&record={record}")
    assert (found.occurred_at, found.touched_at) == (LONG_AGO, MIDWEEK)
    assert (found.tracking.due, found.tracking.points, found.tracking.labels) == (
        date(2026, 4, 17),
        3,
        ("支付", "后端"),
    )
    assert [(each.role, each.name) for each in found.actors] == [
        (Role.ASSIGNEE, "李安"),
        (Role.ASSIGNEE, "陈波"),
        (Role.TESTER, "陈波"),
    ]
    assert found.actors[0].accounts == (base.ann, Account.email("ann@example.com"))


def test_a_ticked_record_is_finished_at_no_known_time_and_the_first_field_is_its_title(base):
    base.service.fields = {"要做的": 1, "是否完成": 7, "跟进人": 1}
    base.service.tables["tblWork"].clear()
    base.service.add_record(要做的=prose("甲"), 是否完成=True, 跟进人=prose("李安、陈波"))
    base.service.add_record()
    with pytest.raises(SourceError, match=r"“跟进人”.*columns"):
        base.read()
    reading = base.read(columns={"assignee": "跟进人"})
    [found] = reading.evidence
    assert (found.title, found.tracking.status, found.finished_at, reading.gap) == ("甲", Status.DONE, None, None)
    assert [each.accounts for each in found.actors] == [(Account.called("李安"),), (Account.called("陈波"),)]


def test_a_linked_record_blocks_with_its_owner(base):
    base.service.fields["阻塞项"] = 18
    blocker = base.service.add_record(任务名称=prose("续证书"), 任务执行人=[BO], 截止日期=SHANGHAI_MIDNIGHT)
    for linked in (blocker, "recElsewhere1"):
        base.service.add_record(任务名称=prose("上线"), 阻塞项={"link_record_ids": [linked]})
    first, *blocked = base.read().evidence
    expected = Obstacle("续证书", "", first.url, "陈波", date(2026, 4, 17))
    assert [each.tracking.obstacles for each in blocked] == [(expected,), (Obstacle(),)]


def test_a_table_in_a_wiki_is_read_through_its_view(base):
    base.add_work(1)
    assert len(base.read(url=f"{SITE}/wiki/wikBoard?table=tblWork&view=vewWeek").evidence) == 1
    assert base.service.requests[-1].json["view_id"] == "vewWeek"
    with pytest.raises(SourceError, match="not a Bitable"):
        base.read(url=f"{SITE}/wiki/wikNotes?table=tblWork")
    with pytest.raises(ValidationError, match="table=tbl"):
        base.read(url=f"{SITE}/base/basApp")


def test_records_hidden_by_permissions_are_not_an_idle_week(base):
    base.service.tables["tblWork"].clear()
    assert "Advanced permissions" in base.read().gap.en
    base.service.fail(refusal(1254302), where="search")
    with pytest.raises(SourceError) as caught:
        base.read()
    assert caught.value.state is SourceState.NOT_FOUND


def test_a_table_past_the_limit_is_read_in_part_and_says_so(base, monkeypatch):
    monkeypatch.setattr(bitable, "MOST_RECORDS", 2)
    base.add_work(3)
    reading = base.read()
    assert len(reading.evidence) == 1
    assert "more than 2 records" in reading.gap.en


@pytest.mark.parametrize(("code", "status"), [(91403, 403), (91402, 400), (1254042, 200)])
def test_a_table_that_is_not_shared_or_a_view_that_is_gone_is_asked_for_once_and_named(base, code, status):
    base.service.fail(refusal(code, status), where="/search")
    with pytest.raises(SourceError, match=r"tblWork.*share it with the app") as caught:
        base.read()
    assert caught.value.state is SourceState.NOT_FOUND
    assert sum("/search" in each.path for each in base.service.requests) == 1


def test_a_tasks_project_is_its_list(tasks):
    tasks.add_work(1)
    assert tasks.read().evidence[0].project == "支付改版"


def test_a_record_has_its_project_and_its_linked_parent(base):
    base.service.fields |= {"所属项目": 4, "父记录": 18}
    first = base.service.add_record(任务名称=prose("支付改版"), 父记录={"link_record_ids": None})
    for linked in (first, "recElsewhere1"):
        base.service.add_record(任务名称=prose("对账"), 所属项目=["支付", "财务"], 父记录={"link_record_ids": [linked]})
    parent, *_ = found = base.read().evidence
    as_parent = Parent(parent.ref, parent.title, parent.label, parent.url)
    assert [(each.project, each.tracking.parent) for each in found] == [("", None), ("支付", as_parent), ("支付", None)]


def test_neither_a_link_nor_the_field_of_the_title_names_a_project(base):
    base.service.tables["tblWork"].clear()
    base.service.fields = {"项目名称": 1, "进展": 3, "任务执行人": 11, "立项": 18}
    base.service.add_record(项目名称=prose("对账"), 立项={"link_record_ids": ["recElsewhere1"]})
    for columns in ({}, {"project": "立项"}):
        assert [(each.title, each.project) for each in base.read(columns=columns).evidence] == [("对账", "")]
