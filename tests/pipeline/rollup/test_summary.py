import json
from dataclasses import replace
from datetime import date

from hypothesis import given
from hypothesis import strategies as st

from pipeline.dates.ranges import Weeks
from pipeline.domain.evidence import Actor, Evidence, EvidenceKind, Role, SourceState, SourceStatus
from pipeline.domain.item import REMOVED, Blocker, Item, Kind, Stage, new_id
from pipeline.domain.line import Label, LabelKind, LineContent
from pipeline.domain.period import Period
from pipeline.domain.report import Report
from pipeline.domain.template import ENGINEERING
from pipeline.output import Format
from pipeline.rollup.formats import render
from pipeline.rollup.summary import Author, roll_up
from tests.samples import NOW

FIRST = Period(date(2026, 4, 6), "UTC")
FIELDS = {Kind.PLAN: "plan", Kind.RISK: "risks", Kind.COLLABORATION: "collaboration"}


def fact(title, kind=EvidenceKind.COMMIT, **more):
    key = new_id()
    return Evidence(key, "code", kind, key, title, "#1", f"https://git.example.com/{key}", NOW, NOW, **more)


def line(text, *facts, kind=Kind.FINISHED, path="", labels=(), content=None, **more):
    facts = facts or (fact(text, paths=(path,) * bool(path)),)
    ids = tuple(each.id for each in facts)
    more = {"field": FIELDS.get(kind, "other"), "stage": Stage.FINISHED, **more}
    return Item(new_id(), kind, content or LineContent(text, labels=labels), evidence=ids, cited=ids, **more), facts


def week(n, *lines, **more):
    items, facts = tuple(item for item, _ in lines), tuple(each for _, own in lines for each in own)
    return Report(new_id(), "ann", "Ann", FIRST.shifted(n), "en", ENGINEERING, items=items, evidence=facts, **more)


def rolled(*reports, language="en"):
    return roll_up("Ann", [Author("Ann", reports)], Weeks(FIRST, FIRST.shifted(5)), language)


def parts(*reports, **more):
    found = rolled(*reports, **more).parts
    return {part.title: [" | ".join([each.text, *each.marks]) for each in part.entries] for part in found}


def test_a_plan_and_its_finish_are_one_thing_and_only_the_last_plans_are_under_way():
    labels = (LabelKind.WITH.of("Bo"), Label(LabelKind.STARTED, day=date(2026, 4, 7)))
    assert parts(
        week(0, line("Continue retries", kind=Kind.PLAN, anchors=("pull:1",)), line("Dropped idea", kind=Kind.PLAN)),
        week(1, line("Continue retries", kind=Kind.PLAN, anchors=("pull:1",))),
        week(2, line("Added retries", labels=labels, anchors=("pull:1",)), line("Next", kind=Kind.PLAN)),
    ) == {"Finished work": ["Added retries (with Bo) | 6–26 April"], "Still under way": ["Next | 20–26 April"]}


def test_work_is_grouped_as_a_weeks_is_and_the_leftovers_by_folder():
    epic = fact("Move to the new gateway", EvidenceKind.TICKET, anchors=("ticket:PAY-1",))
    found = parts(
        week(
            0,
            line("Added signing", fact("Add signing", paths=("src/ledger/a.py",)), epic),
            line("Fixed the login page", path="src/login.py"),
            line("Sped up login", path="src/login.py"),
            line("Drew a logo", path="src/brand.py"),
            *(line(text, path=f"jobs/{n}.py") for n, text in enumerate(["Rounded totals", "Closed the books"])),
        ),
        week(
            1,
            line("Switched traffic", fact("Switch traffic"), epic),
            line("Mailed the statements", path="jobs/mail.py"),
            *(line(f"Added {way} login", path="src/login.py") for way in ("SSO", "passkey")),
        ),
    )
    assert {title: {each.split(" | ")[0] for each in lines} for title, lines in found.items()} == {
        "Move to the new gateway (#1)": {"Added signing", "Switched traffic"},
        "Login": {"Fixed the login page", "Sped up login", "Added SSO login", "Added passkey login"},
        "Other work in jobs/": {"Rounded totals", "Closed the books", "Mailed the statements"},
        "Other work": {"Drew a logo"},
    }


def test_a_theme_is_named_as_its_people_write_it():
    lines = [line(f"新增 IoT {what}", path="iot/A.java") for what in ("告警", "网关", "场景", "固件")]
    others = [line(text, path=f"{n}.java") for n, text in enumerate(["修复登录", "优化结算", "新增发票", "调整菜单"])]
    assert next(iter(parts(week(0, *lines, *others), language="zh"))) == "IoT"


def test_the_projects_own_name_is_no_theme_and_a_line_does_not_repeat_its_heading():
    contents = {
        "cart": LineContent("Emptied it", scope="cart"),
        "cart/x": LineContent("新增合计", scope="cart"),
        "cart/y": LineContent("Sorted it", scope="cart"),
        "tax": LineContent("Made acmeshop round"),
        "mail": LineContent("Sent acmeshop"),
        "logo": LineContent("Drew acmeshop"),
    }
    lines = [line(each.title, content=each, path=f"src/acmeshop/{name}.py") for name, each in contents.items()]
    found = parts(week(0, *lines))
    assert list(found) == ["cart", "Other work"]
    assert found["cart"] == ["Emptied it | 6–12 April", "新增合计 | 6–12 April", "Sorted it | 6–12 April"]


def test_figures_are_set_apart_routine_and_reviews_are_counted_and_removed_lines_stay_out():
    review = [
        fact("A change", EvidenceKind.REVIEW, actors=(Actor(Role.REVIEWED, name, ()),)) for name in ("Bo", "Cy", "Cy")
    ]
    found = parts(
        week(
            0, line("Routine", fact("a"), fact("b"), kind=Kind.ROUTINE), line("R", review[0], kind=Kind.COLLABORATION)
        ),
        week(1, line("Cut login p95 from 850 to 320 ms"), line("R", *review[1:], kind=Kind.COLLABORATION)),
        week(2, line("Routine", kind=Kind.ROUTINE), line("Not mine", field=REMOVED), reflection="Measure first."),
    )
    assert found == {
        "Measured results": ["Cut login p95 from 850 to 320 ms | 13–19 April"],
        "Finished work": ["Cut login p95 from 850 to 320 ms | 13–19 April"],
        "Routine": ["3 small changes to docs, tests, tooling and the like, in 2 weeks"],
        "Collaboration": ["Reviewed 3 changes for Cy and Bo"],
        "Reflections": ["Measure first. | 20–26 April"],
    }


def test_a_blocker_is_told_once_with_how_long_it_took_as_far_as_the_reports_show():
    def blocked(text, since, plan=None):
        return line(
            text, kind=Kind.RISK, anchors=(f"blocker:{text}",), blocker=Blocker(FIRST.shifted(since).id, plan=plan)
        )

    gone = line("No longer blocked: Certificate", anchors=("blocker:Certificate",), stage=None)
    assert parts(
        week(0, blocked("Certificate", 0)),
        week(1, blocked("Certificate", 0, "Ask Li")),
        week(2, gone, blocked("Quota", 2)),
        week(5, blocked("Certificate", 5)),
    ) == {
        "Blockers overcome": [
            "Certificate. Plan: Ask Li | since 6 April, cleared after about 2 weeks",
            "Quota | since 20 April, cleared within 4 weeks",
        ],
        "Still blocked": ["Certificate | since 11 May"],
    }


def test_weeks_without_a_report_and_unread_sources_are_named():
    assert rolled(week(0), week(3, sources=(SourceStatus("jira", SourceState.UNAVAILABLE),)), week(4)).gaps == (
        "No report: 13–26 April and 11–17 May.",
        "jira could not be read in full for 27 April – 3 May, so work may be missing.",
    )


@given(
    st.lists(
        st.tuples(st.sampled_from(["Fixed login", "退款", "x"]), st.sampled_from(["", "a1/b.py", "cart/c.py"])),
        max_size=30,
    )
)
def test_every_finished_line_is_in_exactly_one_theme_and_what_is_not_shown_is_counted(drawn):
    lines = [line(f"{text} {n}", path=path) for n, (text, path) in enumerate(drawn)]
    rollup = rolled(week(0, *lines[::2]), week(1, *lines[1::2]))
    found = json.loads(render(rollup, Format.JSON))["parts"]
    assert sorted(each["text"] for part in found for each in part["lines"] + part["more"]) == sorted(
        item.text for item, _ in lines
    )
    assert all(f"and {len(part['more'])} more" in render(rollup, Format.TEXT) for part in found if part["more"])


def test_peoples_words_stay_text_in_every_format():
    words = "<script>alert(1)</script> [x](https://evil.example) @all\x1b[2J"
    rollup = replace(rolled(week(0, line(words), reflection=f"</textarea>\n# {words}")), name=words)
    page, markdown = render(rollup, Format.HTML), render(rollup, Format.MARKDOWN)
    assert page.count("<script>") == 1
    assert page.count("<textarea") == page.count("</textarea>")
    assert "--ink" in page
    assert not any(each in markdown for each in ("<script>", "[x](", " @all", "\n# "))
    assert "](https://git.example.com/" in markdown
    assert "\x1b" not in render(rollup, Format.TEXT)


def test_weeks_in_which_nobody_in_a_team_reported_are_named_once():
    authors = [Author("Ann", [week(4), week(5)]), Author("Cy", [week(4)])]
    assert roll_up("payments", authors, Weeks(FIRST, FIRST.shifted(5)), "en", team=True).gaps == (
        "No report: 6 April – 3 May.",
        "No report from Cy: 11–17 May.",
    )
