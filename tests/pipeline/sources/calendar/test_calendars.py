import logging
from dataclasses import replace
from datetime import UTC, date, datetime, timedelta

import pytest
from pydantic import ValidationError

from pipeline.clients.errors import SourceError
from pipeline.domain.evidence import EvidenceKind, Visibility
from pipeline.sources.calendar import CalendarSource
from tests.fakes.service import TOKEN
from tests.fakes.sources import MIDWEEK, NOW, SPAN
from tests.fakes.sources.calendar import ANN_AND_BO, CalendarFeed, CalendarFile, ics, meeting
from tests.fakes.sources.feishu_content import FeishuCalendar, refusal

BY_BO = "ORGANIZER:mailto:bo@example.com"
SERIES = "UID:sync\nRRULE:FREQ=WEEKLY;BYDAY=MO,TU,WE,TH"


@pytest.fixture
def read(tmp_path):
    def read(*events, content=None, now=NOW, **settings):
        setup = CalendarFile(tmp_path)
        setup.file.write_bytes(ics(*events) if content is None else content)
        names = frozenset({"Ann", "Bo", "张三", "Chen Wu"})
        context = replace(setup.context(), zone="Asia/Shanghai", names=names)
        return CalendarSource(name="calendar", path=setup.file, **settings).read(SPAN, now, context)

    return read


def all_day(title, first="20260409", after="20260411", more=""):
    return f"SUMMARY:{title}\nDTSTART;VALUE=DATE:{first}\nDTEND;VALUE=DATE:{after}\n{more}".strip()


def who(reading, kind):
    return [actor.accounts[0].name for each in reading.evidence if each.kind == kind for actor in each.actors]


def days(reading):
    return [(each.occurred_at.day, each.finished_at.day) for each in reading.evidence]


@pytest.mark.parametrize(
    ("title", "away"),
    [
        *(
            (title, ["ann"])
            for title in ("Ann OOO", "Ann - annual leave", "PTO: Ann", "[OOO] Ann", "Ann is on vacation")
        ),
        *(
            (title, ["ann"])
            for title in ("Ann's day off", "🌴 Ann out of office (cover: Bo)", "Ann Vacation", "Ann PTO")
        ),
        *((title, ["张三"]) for title in ("张三请假", "张三 年假（2天）", "【休假】张三", "张三调休")),
        ("Ann and Bo off", ["ann", "bo"]),
        *((title, ["owner"]) for title in ("Vacation", "Vacation in Spain", "OOO, ask Bo", "年假", "Out of office")),
        *(
            (title, [])
            for title in ("Anna OOO", "张三丰请假", "PTO: Zed", "请假-王五", "Ann WFH", "Ann OOO (half day)")
        ),
        *(
            (title, [])
            for title in ("Holiday party", "Leave policy review", "Off-site", "Kick off", "请假系统上线", "Ann off?")
        ),
    ],
)
def test_leave_is_whoevers_the_title_names_or_else_the_owners(read, title, away):
    assert who(read(all_day(title), owner="owner"), EvidenceKind.LEAVE) == away


@pytest.mark.parametrize(
    "title",
    [
        "Paid time off",
        "Ann Paid Time Off",
        "Personal day",
        "Paid family leave",
        "Out-of-office",
        "PTO - 8 hours",
        "张三探亲假",
    ],
)
def test_leave_is_known_in_its_usual_wordings(read, title):
    assert days(read(all_day(title), owner="ann")) == [(9, 11)]


@pytest.mark.parametrize("part", ["4 hours", "2.5h", "1/2 day", "½ day", "from 2pm", "14:00-16:00", "3小时"])
def test_an_all_day_event_whose_title_gives_part_of_a_day_is_no_leave(read, part):
    assert days(read(all_day(f"PTO - {part}", after="20260410"), owner="ann")) == []


def test_leave_that_starts_in_the_afternoon_keeps_its_later_days(read):
    assert days(read("SUMMARY:Ann OOO from 2pm\nDTSTART:20260408T140000\nDTEND:20260410T180000")) == [(9, 11)]


@pytest.mark.parametrize(
    ("title", "owner", "away"),
    [
        ("Chen Vacation", "chen", ["chen"]),
        ("Chen Vacation", "chen.wu@example.com", ["chen.wu@example.com"]),
        ("Chen Vacation", "bo", []),
        ("Chen Ming Vacation", "chen", []),
    ],
)
def test_a_first_name_is_enough_in_ones_own_calendar(read, title, owner, away):
    assert who(read(all_day(title), owner=owner), EvidenceKind.LEAVE) == away


def test_leave_without_a_name_is_its_organisers_and_on_a_shared_calendar_nobodys(read):
    assert who(read(all_day("OOO", more=BY_BO), owner="ann"), EvidenceKind.LEAVE) == ["bo@example.com"]
    assert read(all_day("OOO")).evidence == ()
    assert who(read(all_day("Lisbon", more="X-MICROSOFT-CDO-BUSYSTATUS:OOF"), owner="ann"), EvidenceKind.LEAVE) == [
        "ann"
    ]


def test_leave_is_read_from_before_the_week_and_for_two_weeks_after_it(read):
    spans = [("20260301", "20260407"), ("20260416", "20260418"), ("20260301", "20260305"), ("20260504", "20260505")]
    reading = read(*(all_day("Ann OOO", *span) for span in spans))
    assert days(reading) == [(1, 7), (16, 18)]
    assert reading.evidence[1].occurred_at.isoformat() == "2026-04-16T00:00:00+08:00"
    assert reading.evidence[1].visibility is Visibility.PRIVATE


@pytest.mark.parametrize(
    ("start", "end", "expected"),
    [
        (":20260408T160000Z", ":20260410T160000Z", [(9, 11)]),
        (";TZID=Pacific Standard Time:20260409T090000", ";TZID=Pacific Standard Time:20260409T180000", [(9, 10)]),
        (":20260408T140000", ":20260410T120000", [(9, 10)]),
        (":20260409T140000", ":20260409T180000", []),
    ],
)
def test_leave_with_times_counts_only_its_whole_days(read, start, end, expected):
    assert days(read(f"SUMMARY:Ann OOO\nDTSTART{start}\nDTEND{end}")) == expected


def test_a_meeting_is_its_organisers_once_it_has_been_held_with_someone(read):
    alone = (
        "ORGANIZER:mailto:ann@example.com\nATTENDEE:mailto:Ann@example.com\nATTENDEE;CUTYPE=ROOM:mailto:r@example.com"
    )
    reading = read(
        meeting("Design review", "URL:https://meet.test/1"),
        meeting("Focus", people=f"{alone}\nATTENDEE;PARTSTAT=DECLINED:mailto:bo@example.com"),
        meeting("Team lunch"),
        meeting("Canceled: Planning"),
        meeting("Retro", day="20260410"),
        now=MIDWEEK + timedelta(days=1),
    )
    assert [(each.title, each.url) for each in reading.evidence] == [("Design review", "https://meet.test/1")]
    assert who(reading, EvidenceKind.MEETING) == ["ann@example.com"]


def test_a_series_gives_its_occurrences_as_they_were_moved_and_cancelled(read):
    series = meeting("Sync", f"{SERIES}\nEXDATE:20260406T120000Z", day="20260105")
    moved = meeting("Sync", "UID:sync\nRECURRENCE-ID:20260407T120000Z", day="20260410")
    cancelled = meeting("Sync", "UID:sync\nRECURRENCE-ID:20260408T120000Z\nSTATUS:CANCELLED")
    before, after = read(series), read(series, moved, cancelled)
    assert sorted(each.occurred_at.day for each in after.evidence) == [9, 10]
    assert {each.id for each in after.evidence} < {each.id for each in before.evidence}
    assert {each.anchors for each in after.evidence} == {("meeting:sync",)}


def test_a_windows_zone_keeps_its_summer_time(read):
    times = "DTSTART;TZID=GMT Standard Time:20260107T100000\nDTEND;TZID=GMT Standard Time:20260107T110000"
    (held,) = read(f"SUMMARY:Sync\n{times}\nRRULE:FREQ=WEEKLY\n{ANN_AND_BO}").evidence
    assert held.occurred_at == datetime(2026, 4, 8, 9, tzinfo=UTC)


@pytest.mark.parametrize("secret", ["CLASS:PRIVATE", "CLASS:CONFIDENTIAL", "class:private"])
def test_private_events_are_ignored_with_their_moved_occurrences(read, secret):
    moved = meeting("Offer", "UID:sync\nRECURRENCE-ID:20260407T120000Z", day="20260410")
    reading = read(meeting("Offer", f"{SERIES}\n{secret}", day="20260105"), moved, all_day("Ann OOO", more=secret))
    assert (reading.evidence, reading.gap) == ((), None)


@pytest.mark.parametrize("fault", ["RRULE:FREQ=SECONDLY", "RRULE:FREQ=OFTEN", "RRULE:nonsense", "DTSTART:soon"])
def test_a_broken_event_is_a_gap_and_costs_no_other(read, fault):
    broken = f"SUMMARY:Odd\n{fault}" if "DTSTART" in fault else meeting("Odd", fault)
    reading = read(broken, meeting("Sync"))
    assert ([each.title for each in reading.evidence], "“Odd”" in reading.gap.en) == (["Sync"], True)


def test_a_file_as_other_programs_save_it_reads_the_same(read):
    clean = ics(all_day("张三请假"))
    folded = clean.replace("三".encode(), b"\xe4\r\n \xb8\x89")
    for content in (b"\xef\xbb\xbf" + clean, clean.replace(b"\r\n", b"\n") + b"\n\n", folded, clean + clean):
        assert read(content=content) == read(content=clean) != read()
    with pytest.raises(SourceError, match="UTF-8"):
        read(content=clean.decode().encode("gbk"))


def test_a_secret_address_reaches_no_link_and_no_log(tmp_path, caplog):
    caplog.set_level(logging.DEBUG)
    with CalendarFeed(tmp_path) as feed:
        feed.service.content = ics(meeting("Sync", f"URL:https://calendar.test/{TOKEN}/1"))
        assert [each.url for each in feed.read().evidence] == [None]
        with pytest.raises(SourceError, match="OTHER_URL does not hold an address"):
            feed.read(url_env="OTHER_URL")
        with pytest.raises(ValidationError, match="give one of"):
            feed.read(path="team.ics")
    assert TOKEN not in caplog.text


def test_outlook_alone_is_asked_as_by_a_browser(tmp_path):
    with CalendarFeed(tmp_path) as feed:
        feed.add_work(1)
        published = feed.read(url_env=None, url=f"{feed.service.url}/owa/calendar/team@example.com/a1/calendar.ics")
        assert len(published.evidence) == len(feed.read().evidence) == 1
        assert ["Mozilla" in each.headers["User-Agent"] for each in feed.service.requests] == [True, False]


def test_a_feishu_calendar_gives_leave_and_meetings_and_hides_what_is_private(tmp_path):
    with FeishuCalendar(tmp_path) as calendar:
        book = calendar.service.book
        book("年假", date(2026, 4, 17), date(2026, 4, 22), host="ou_bo", guests=())
        book("Design review")
        book("Offer", visibility="private")
        book("Retro", status="cancelled")
        book("Writing", guests=())
        reading = calendar.read()
    assert (who(reading, EvidenceKind.LEAVE), who(reading, EvidenceKind.MEETING)) == (["ou_bo"], ["ou_ann"])
    assert days(reading) == [(17, 22), (8, 8)]


def test_a_feishu_series_is_one_meeting_whose_guests_are_asked_for_once_unless_an_occurrence_was_changed(tmp_path):
    with FeishuCalendar(tmp_path) as calendar:
        for days, more in ((0, {}), (1, {}), (2, {"is_exception": True, "guests": ()})):
            start = MIDWEEK - timedelta(days=days)
            calendar.service.book("Sync", start, start + timedelta(hours=1), event_id=f"s_{start:%s}", **more)
        assert [each.anchors for each in calendar.read().evidence] == [("meeting:s",)] * 2
        assert sum(each.path.endswith("/attendees") for each in calendar.service.requests) == 2


def test_a_feishu_calendar_that_hides_its_guests_still_gives_leave(tmp_path):
    with FeishuCalendar(tmp_path) as calendar:
        calendar.service.book("年假", date(2026, 4, 9), date(2026, 4, 10), host="ou_bo")
        calendar.service.book("Design review")
        calendar.service.fail(refusal(194001, 403), where="/attendees")
        reading = calendar.read()
    assert (who(reading, EvidenceKind.LEAVE), who(reading, EvidenceKind.MEETING)) == (["ou_bo"], [])
    assert "may not see their guests" in reading.gap.en


SIXTY = ",".join(map(str, range(60)))


@pytest.mark.parametrize(
    ("rule", "day", "limit"),
    [
        ("FREQ=WEEKLY;INTERVAL=0", "20260105", "an interval below 1"),
        (f"FREQ=DAILY;BYHOUR={','.join(map(str, range(24)))};BYMINUTE={SIXTY};BYSECOND={SIXTY}", "20260105", "hourly"),
        ("FREQ=DAILY;BYMONTH=2;BYMONTHDAY=30", "20260105", "40 years"),
        ("FREQ=DAILY;INTERVAL=7;BYDAY=TU", "20260105", "40 years"),
        ("FREQ=DAILY", "00010102", "50,000 times"),
    ],
)
def test_a_rule_that_asks_for_endless_work_is_refused_with_the_file_and_the_limit(read, rule, day, limit):
    endless = meeting("Sync", f"RRULE:{rule}", day=day)
    with pytest.raises(SourceError, match=rf"“Sync” in \S+\.ics .*{limit}"):
        read(endless)
    beside_another = read(endless, meeting("Review"))
    assert ([each.title for each in beside_another.evidence], limit in beside_another.gap.en) == (["Review"], True)


def test_many_long_series_and_an_endless_time_zone_are_refused_whole(read):
    with pytest.raises(SourceError, match="more than 500,000 steps"):
        read(*(meeting(f"Sync {n}", "RRULE:FREQ=DAILY", day="19000101") for n in range(20)))
    change = "DTSTART:16010101T020000\nTZOFFSETFROM:+0100\nTZOFFSETTO:+0200\nRRULE:FREQ=YEARLY;INTERVAL=0"
    zone = f"BEGIN:VTIMEZONE\nTZID:Own\nBEGIN:STANDARD\n{change}\nEND:STANDARD\nEND:VTIMEZONE\n"
    with pytest.raises(SourceError, match="a time zone in"):
        read(content=ics(meeting("Review"), head=zone))


@pytest.mark.parametrize("rule", ["FREQ=YEARLY;BYMONTH=2;BYMONTHDAY=29", "FREQ=MONTHLY;BYDAY=FR;BYMONTHDAY=13"])
def test_a_rule_that_seldom_matches_is_no_fault(read, rule):
    assert read(meeting("Sync", f"RRULE:{rule}", day="20240229")).gap is None


def test_a_calendar_with_no_events_is_a_gap(read):
    assert "has no events at all" in read().gap.en


@pytest.mark.parametrize(
    ("others", "visibility"),
    [
        ("", Visibility.PRIVATE),
        ("ATTENDEE;CUTYPE=ROOM:mailto:room@example.com", Visibility.PRIVATE),
        ("ATTENDEE;PARTSTAT=DECLINED:mailto:cy@example.com", Visibility.PRIVATE),
        ("ATTENDEE:mailto:cy@example.com", Visibility.TEAM),
    ],
)
def test_a_meeting_of_two_is_private_whatever_it_is_called(read, others, visibility):
    (found,) = read(meeting("Ann / Bo: promotion case", others)).evidence
    assert found.visibility is visibility
