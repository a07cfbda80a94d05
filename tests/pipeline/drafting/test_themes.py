"""Which pieces of work are told as one theme, what titles it, and the sentence that opens the report."""

from dataclasses import replace

import pytest

from pipeline.domain.evidence import EvidenceKind, Parent, Status
from pipeline.drafting.themes.words import common_opening
from pipeline.output.outline import outlines
from pipeline.output.summary import summary_of
from tests.pipeline.drafting.facts import commit, draft, pull, ticket

EPIC = Parent("PAY-240", "Payout retries", "PAY-240", "https://tickets.example.com/240")
UNRELATED = [commit(f"Add {what}") for what in ("gift cards", "coupons", "receipts", "a dark mode", "an audit log")]


def themes(*evidence, **options):
    """The words of each line that has details, with the titles of those."""
    lines = draft(*evidence, **options).lines
    return {line.text: {each.content.title for each in line.details} for line in lines if is_a_theme(line)}


def is_a_theme(line):
    return line.theme and not line.theme.signal.only_counts


def in_file(path, *subjects, **facts):
    return [commit(subject, paths=(path,), **facts) for subject in subjects]


def test_an_epic_titles_its_tickets_and_is_linked_but_not_claimed():
    report = draft(ticket("PAY-1", "Add a retry queue", parent=EPIC), ticket("PAY-2", "Add backoff", parent=EPIC))
    (line,) = report.lines
    epic = report.evidence_by_id[line.cited[0]]
    assert (line.text, epic.url) == ("Payout retries (2 changes)", EPIC.url)
    assert {each.text for each in line.details} == {"Added a retry queue", "Added backoff"}
    assert epic.id not in {claim.evidence for claim in report.claims}


def test_an_epic_is_a_stronger_sign_than_words():
    found = themes(
        *(ticket(f"PAY-{n}", f"Add ledger export to {to}", parent=EPIC) for n, to in enumerate(["CSV", "PDF"])),
        *in_file("export.py", *(f"Add ledger export to {to}" for to in ("XML", "SFTP", "email"))),
        *UNRELATED[:2],
    )
    assert {title: len(details) for title, details in found.items()} == {
        "Payout retries (2 changes)": 2,
        "Added ledger export (3 changes)": 3,
    }


@pytest.mark.parametrize(
    ("milestone", "expected"), [("Faster checkout", ["Faster checkout (2 changes)"]), ("v2.4", [])]
)
def test_a_milestone_is_a_theme_unless_it_only_says_when(milestone, expected):
    pulls = pull(1, "Add a cart cache", milestone=milestone), pull(2, "Drop a redirect", milestone=milestone)
    assert list(themes(*pulls)) == expected


def test_commits_that_refer_to_one_issue_stand_under_the_largest():
    small, large = commit("Fix a label", detail="Refs #12"), commit("Add SSO", detail="Refs #12", changed_lines=400)
    assert themes(small, large) == {"Added SSO": {"Fixed a label"}}


def test_a_shared_word_needs_shared_files_and_a_week_of_more_than_five_things():
    subjects = "Add webhook retries", "Sign each webhook", "Fix the webhook timeout", "Log webhook failures to a file"
    together = in_file("src/webhook/send.py", *subjects)
    assert {title: len(each) for title, each in themes(*together, *UNRELATED).items()} == {"webhook: 4 changes": 4}
    assert themes(*map(commit, subjects), *UNRELATED) == {}
    assert themes(*together) == {}


def test_a_folder_is_no_theme():
    assert themes(*(replace(each, paths=(f"src/shop/{each.id}.py",)) for each in UNRELATED), commit("Add tax")) == {}


def test_a_common_opening_is_a_theme_in_chinese():
    steps = in_file(
        "gen/Gen.java", "代码生成：支持主子表", "代码生成的初始化", "代码生成的模板预览", "代码生成的字段同步"
    )
    others = [commit(each) for each in ("修复登录超时", "新增发票导出", "优化菜单加载")]
    assert list(themes(*steps[1:], *others, language="zh")) == ["代码生成（3 项改动）"]


def test_a_ticket_is_one_theme_with_its_code_in_any_repository():
    code = commit("PAY-1 Add a queue", project="payments"), commit("PAY-1 Add a retry button", project="web")
    report = draft(ticket("PAY-1", "Payout retries"), *code)
    ((entry,), *others) = (field.entries for field in outlines(report, "en"))
    assert (entry.text, any(others)) == ("Payout retries (2 changes)", False)
    assert {each.text for each in entry.details} == {"payments · Added a queue", "web · Added a retry button"}


def test_words_make_no_theme_across_projects():
    subjects = [f"Add ledger export to {to}" for to in ("XML", "SFTP", "email", "CSV")]
    here, there = in_file("export.py", *subjects[:2], project="pay"), in_file("export.py", *subjects[2:], project="web")
    assert themes(*here, *there, *UNRELATED) == {}


def test_open_pull_requests_are_in_progress_with_their_state_and_landed_ones_under_the_same_title():
    tickets = [ticket(f"PAY-{n}", f"Add step {n}", Status.IN_PROGRESS, parent=EPIC) for n in (1, 2)]
    pulls = pull(1, "PAY-1: add a queue", Status.IN_REVIEW), pull(2, "PAY-2: add backoff", Status.IN_PROGRESS)
    report = draft(*tickets, *pulls, ticket("PAY-3", "Add alerts", parent=EPIC))
    assert [(line.field, line.text) for line in report.lines] == [
        ("progress", "Payout retries (1 change)"),
        ("ongoing", "Payout retries (2 merge requests, 1 waiting for review)"),
    ]


def test_a_large_migration_outranks_its_follow_up():
    files = tuple(f"src/editor/{n}.ts" for n in range(63))
    migration = commit("chore: migrate to tiptap v3", paths=files, size=63, changed_lines=900)
    follow_up = commit("fix: parser extensions mismatch", changed_lines=4)
    assert draft(follow_up, migration).lines[0].text == "Migrated to tiptap v3"


def test_a_result_in_a_commits_body_is_told_and_leads():
    faster = commit("Use an index for refunds", result="113× faster", changed_lines=3)
    assert draft(*UNRELATED, faster).lines[0].text == "Used an index for refunds (113× faster)"


def test_priority_and_points_weigh():
    tickets = ticket("PAY-1", "Add tax"), ticket("PAY-2", "Add fees", points=8), ticket("PAY-3", "Add VAT", priority=0)
    assert draft(*tickets).lines[-1].text == "Added tax"


def busy_week():
    steps = [ticket(f"PAY-{n}", f"Add retry step {n}", parent=EPIC) for n in range(6)]
    release = commit("v2.4.0", kind=EvidenceKind.RELEASE, paths=())
    return *steps, commit("Cut login p95 from 850 to 320 ms"), release


@pytest.mark.parametrize(
    ("language", "summary"),
    [
        ("en", "Mostly Payout retries. Cut login p95 from 850 to 320 ms. Released 2.4.0."),
        ("zh", "本周主要是 Payout retries。Cut login p95 from 850 to 320 ms。发布 2.4.0。"),
    ],
)
def test_the_opening_sentence_names_the_top_theme_a_result_and_the_release(language, summary):
    assert summary_of(draft(*busy_week(), language=language)) == summary


def test_a_small_week_has_no_opening_sentence_and_an_even_one_calls_nothing_the_largest():
    assert summary_of(draft(*UNRELATED)) is None
    assert summary_of(draft(*UNRELATED, commit("Add tax"))) == "Mostly new features."
    assert summary_of(draft(*(commit(f"Change the {each}") for each in "abcdefg"))) is None


@pytest.mark.parametrize("apostrophe", ["'", "’"])
@pytest.mark.parametrize(
    ("titles", "opening"),
    [
        (["Login page doesn't load", "Login page doesn't scroll"], "Login page"),
        (["Show the parser's errors in red", "Show the parser's errors once"], "Show the parser's errors"),
        (["Fix the parser cache's size", "Fix the parser cache's key"], "Fix the parser cache"),
    ],
)
def test_a_shared_opening_is_not_cut_at_an_apostrophe(titles, opening, apostrophe):
    found, _, _ = common_opening([each.replace("'", apostrophe) for each in titles])
    assert found == opening.replace("'", apostrophe)
