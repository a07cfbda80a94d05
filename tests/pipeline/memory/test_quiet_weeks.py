"""A week is quiet only if nothing but small chores happened in it."""

from datetime import timedelta

import pytest

from handlers.core.intents import Click
from handlers.writing.actions import WritingAction
from pipeline.domain.item import Kind
from tests.office import PEOPLE, SOURCE, TEAM
from tests.pipeline.memory.desk import open_desk

pytestmark = pytest.mark.thorough

TUESDAY = "2026-04-07T10:00:00Z"


def text(lines, word="line"):
    return "".join(f"{word} {n}\n" for n in range(lines))


def files(pattern, count, lines):
    return {pattern.format(n): text(lines, f"file {n}") for n in range(count)}


@pytest.mark.parametrize(
    ("subject", "changes"),
    [
        ("test: add suites for refunds, payouts and disputes", files("tests/test_{}.py", 3, 80)),
        ("docs: write the RFC on ledger sharding", {"docs/rfc/sharding.md": text(900)}),
        ("chore: migrate billing", files("billing/part_{}.py", 30, 2)),
        ("ci: move the release pipeline to containers", {".github/workflows/release.yml": text(300)}),
        ("chore(deps): move to pydantic 2", files("src/model_{}.py", 20, 3)),
        ("docs: write the RFC on typo-tolerant search", {"docs/rfc.md": text(900)}),
        ("docs: 拼写纠错设计文档", {"docs/rfc.md": text(900)}),
        ("chore: migrate billing and fix a typo", files("billing/snapshots/part_{}.py", 30, 2)),
        ("chore: cleanup", files("billing/part_{}.py", 30, 40)),
        ("ci: migrate to mypy", files("billing/part_{}.py", 30, 40)),
        ("docs: write the payments requirements", {"docs/requirements/payments.md": text(900)}),
        ("docs: propose change capture", {"docs/CHANGES-capture.md": text(900)}),
        ("Describe the ledger", {"docs/ledger.md": text(400)}),
    ],
)
def test_a_large_change_has_a_line_of_its_own_whatever_its_prefix(desk, repo, subject, changes):
    repo.commit(subject, at=TUESDAY, files=changes)
    report = desk.draft()
    assert ([(item.kind, item.field) for item in report.items], report.quiet) == ([(Kind.FINISHED, "progress")], False)


@pytest.mark.parametrize(
    ("subject", "changes"),
    [
        ("chore(deps): update everything", {"poetry.lock": text(5000), **files("vendor/lib/{}.go", 40, 100)}),
        ("test: refresh snapshots", files("tests/__snapshots__/{}.snap", 30, 200)),
        ("chore: gather the changelog", {"CHANGELOG.md": text(300)}),
        ("style: reformat the code", files("src/module_{}.py", 40, 20)),
        ("docs: mention the new flag", {"docs/flags.md": text(12)}),
    ],
)
def test_what_no_person_wrote_does_not_make_a_change_large(desk, repo, subject, changes):
    repo.commit(subject, at=TUESDAY, files=changes)
    report = desk.draft()
    assert ([item.kind for item in report.items], report.quiet) == ([Kind.ROUTINE], True)


def test_a_file_that_is_only_moved_is_not_large(desk, repo):
    repo.commit("docs: begin", at="2026-03-10T10:00:00Z", files={"docs/a.md": text(900)})
    repo.commit("docs: move the guide", at=TUESDAY, files={"docs/a.md": None, "docs/b.md": text(900)})
    assert desk.draft().quiet


def test_small_chores_that_add_up_make_a_week_that_is_not_quiet(desk, repo):
    for name in ("refunds", "payouts", "disputes"):
        repo.commit(f"test: cover {name}", at=TUESDAY, files={f"tests/test_{name}.py": text(60, name)})
    report = desk.draft()
    assert ([item.kind for item in report.items], report.quiet) == ([Kind.ROUTINE] * 3, False)


def test_a_pull_request_of_small_chores_is_judged_whole(desk, repo):
    repo.branch("suites")
    for name in ("refunds", "payouts", "disputes"):
        repo.commit(f"test: cover {name}", at=TUESDAY, files={f"tests/test_{name}.py": text(60, name)})
    repo.switch("main")
    repo.merge("suites", "Merge pull request #7 from acme/suites\n\nAdd contract suites", at=TUESDAY)
    assert [item.text for item in desk.draft().lines] == ["Added contract suites"]


@pytest.mark.parametrize(
    ("author", "advice"),
    [
        ("Ann Li <ann@home.example>", "link email ann@home.example"),
        ("ann <ann@laptop.local>", "link email ann@laptop.local"),
        ("Ann Li <>", "set user.email"),
    ],
)
def test_commits_under_the_persons_name_with_another_address_are_no_quiet_week(desk, repo, author, advice):
    repo.commit("feat: add payout retries", author=author, at=TUESDAY)
    report = desk.draft()
    assert (report.lines, report.quiet) == ([], False)
    assert advice in report.sources[0].cause.en


@pytest.mark.parametrize(
    ("kind", "name", "content"),
    [
        ("board", "cards.csv", "Key,Title,Status,Assignee\nPAY-1,Retry payouts,Done,Ann Li\n"),
        ("board", "cards.csv", "Key,Title,Status,Assignee\nPAY-1,Retry payouts,Parked by Bo,Ann Li\n"),
        ("notes", "2026-04-08.md", "# Sync\n\n- Ann Li cut the login p95 from 850 to 320 ms\n"),
    ],
    ids=["done with no date", "unknown status", "figure from minutes"],
)
def test_work_that_waits_in_the_reference_area_is_no_quiet_week(tmp_path, repo, kind, name, content):
    (tmp_path / name).write_text(content)
    source = f'[[sources]]\nname = "other"\ntype = "{kind}"\npath = "{name}"\n'
    with open_desk(tmp_path, PEOPLE, TEAM, SOURCE, source) as desk:
        report = desk.draft()
        desk.send(Click(WritingAction.SKIP.on(report.id)))
        desk.now += timedelta(weeks=1)
        following = desk.draft()
    assert (len(report.items), report.quiet) == (1, False)
    assert [item.evidence for item in following.items] == [report.items[0].evidence]
