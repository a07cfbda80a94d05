"""A week drafted from several real sources at once."""

import json
from datetime import UTC, datetime

import pytest

from tests.bot.cli.conftest import shell
from tests.fakes.gitea_server import READ_ONLY, running_gitea, until
from tests.fakes.repo import BO
from tests.fakes.service import TOKEN
from tests.fakes.sources.forges import REPO, Commit, Deployment, Pull, Review
from tests.fakes.sources.gitlab import GitLab
from tests.fakes.sources.jira import EMAIL, Jira, link, move
from tests.office import payments, write_settings

__all__ = ["shell"]

ANN = """
[[people]]
id = "ann"
name = "Ann Li"
emails = ["ann@example.com"]
accounts = { gitlab = "ann", jira = "ann" }
"""
WITH_TOKEN = 'token_env = "TOKEN"'
NOTES = """
## Ann Li
- Cut login p95 from 850 ms to 320 ms
#TODO Write the failover runbook @Ann Li by 16 April
#BLOCKER Ann Li has no staging database
"""
PICTURE = {
    "en": """
Key progress
• Fixed the refund replay vulnerability (started 31 March) [PAY-212] [!481]
• Cut login p95 from 850 to 320 ms [PAY-198]
• Released 2.4.0 [v2.4.0]

Also done
• Routine: 4 changes to docs and dependencies {routine}

In progress
  Nothing here

Collaboration
• Reviewed 3 merge requests for Bo and Chen [!470] [!474] [!479]

Risks and blockers
• Gateway certificate not renewed: Li Si, expected 15 April [PAY-230]

Next week
• Add payout retries, P1, due 17 April (once unblocked) [PAY-240]

""",
    "zh": """
重点进展
• Fixed the refund replay vulnerability（始于3月31日） [PAY-212] [!481]
• Cut login p95 from 850 to 320 ms [PAY-198]
• 发布 2.4.0 [v2.4.0]

其他完成
• 日常维护：4 项改动，涉及文档、依赖 {routine}

进行中
  暂无

协作
• 评审了 Bo、Chen 的 3 个合并请求 [!470] [!474] [!479]

风险与阻塞
• Gateway certificate not renewed：Li Si，预计4月15日 [PAY-230]

下周计划
• Add payout retries，P1，4月17日截止（待阻塞解除） [PAY-240]

""",
}


def at(day, month=4):
    return datetime(2026, month, day, 10, tzinfo=UTC)


class Payments:
    """Ann's week in Git, GitLab and Jira. The folder of meeting notes does not exist yet."""

    def __init__(self, folder, gitlab, jira):
        self.folder, self.gitlab, self.jira = folder, gitlab, jira
        repo = payments(folder)
        repo.git("remote", "set-url", "origin", f"{gitlab.url}/{REPO}.git")
        repo.branch("replay")
        sha = repo.commit("Add a nonce to refunds", at=at(31, 3))
        repo.switch("main")
        message = f"Merge branch 'replay' into 'main'\n\nPAY-212: check nonces\n\nSee merge request {REPO}!481"
        repo.merge("replay", message, by=BO, at=at(7))
        chores = {"docs: explain refunds": "README.md", "docs: explain payouts": "docs/payouts.md"}
        chores |= {"chore(deps): bump httpx": "requirements.txt", "chore(deps): bump vite": "package.json"}
        hashes = [repo.commit(subject, at=at(8), files={file: subject}) for subject, file in chores.items()]
        self.routine = {f"[{each[:7]}]" for each in hashes}
        repo.tag("v2.4.0", at=at(9))

        self.fix = Pull(481, "PAY-212: check nonces", created=at(1), merged=at(7), branch="replay")
        self.fix.commits = [Commit("Add a nonce to refunds", at(31, 3), sha=sha)]
        others = ((470, "Bo", 6), (474, "Bo", 7), (479, "Chen", 8))
        self.project = gitlab.repositories[REPO]
        self.project.releases["v2.4.0"] = at(9)
        self.project.pulls += [self.fix]
        self.project.pulls += [
            Pull(n, author=who, created=at(2), reviews=[Review("ann", at(day))]) for n, who, day in others
        ]

        self._ticket(212, "Fix the refund replay vulnerability", resolution="Done")
        self._ticket(198, "Cut login p95 from 850 to 320 ms", resolution="Done")
        self._ticket(199, "Support cheques", resolution="Won't Do")
        cause = self._ticket(
            230, "Gateway certificate not renewed", "To Do", duedate="2026-04-15", assignee=jira.user("li", "Li Si")
        )
        facts = {"duedate": "2026-04-17", "priority": {"name": "High"}, "issuelinks": [link("inward", cause)]}
        self._ticket(240, "Add payout retries", "In Progress", history=[move(at(8), "To Do", "In Progress")], **facts)

    def _ticket(self, number, summary, state="Done", **facts):
        issue = self.jira.add(state, summary=summary, **facts)
        issue["key"] = f"PAY-{number}"
        return issue

    def settle(self, others=0, team=""):
        people = [f'[[people]]\nid = "p{n}"\nname = "Person {n}"\nemails = ["p{n}@example.com"]' for n in range(others)]
        members = json.dumps(["ann", *(f"p{n}" for n in range(others))])
        sources = {
            "code": 'type = "git"\npath = "payments"\nfetch = false\nforge = "gitlab"',
            "forge": f'type = "gitlab"\nurl = "{self.gitlab.url}"\nrepositories = ["{REPO}"]\n{WITH_TOKEN}',
            "tickets": f'type = "jira"\nurl = "{self.jira.url}"\nprojects = ["PAY"]\nemail = "{EMAIL}"\n{WITH_TOKEN}',
            "meetings": 'type = "notes"\npath = "minutes"',
        }
        tables = [f'[[sources]]\nname = "{name}"\n{rest}' for name, rest in sources.items()]
        team = f'[[teams]]\nid = "payments"\nmembers = {members}\n{team}'
        write_settings(self.folder, ANN, *people, team, *tables, env={"TOKEN": TOKEN})


@pytest.fixture
def week(tmp_path):
    with GitLab() as gitlab, Jira(cloud=True) as jira:
        yield Payments(tmp_path, gitlab, jira)


def drafted(shell, *options):
    done = shell("draft", "--team", "payments", "--week", "2026-W15", *options)
    assert done.returncode == 0, done.stderr
    return done.stdout


@pytest.mark.parametrize(("language", "gap"), [("en", "⚠ Could not read meetings"), ("zh", "⚠ 未能读取 meetings")])
def test_git_a_forge_and_a_tracker_give_one_line_for_each_piece_of_work(week, shell, language, gap):
    week.settle()
    text = drafted(shell, "--lang", language)
    routine = [word for word in text.split() if word in week.routine][:4]
    _, warning, body = text.split("\n", 2)
    assert warning.startswith(gap)
    assert body.startswith(PICTURE[language].format(routine=" ".join(routine))), body


def test_notes_confirm_a_figure_and_add_to_the_plan_and_the_blockers(week, shell):
    (week.folder / "minutes").mkdir()
    (week.folder / "minutes/2026-04-09.md").write_text(NOTES)
    week.settle()
    report = json.loads(drafted(shell, "--format", "json"))
    fields = {each["key"]: [(item["text"], item["confidence"]) for item in each["items"]] for each in report["fields"]}
    assert (report["warnings"], report["reference"]) == ([], [])
    assert fields["progress"][1] == ("Cut login p95 from 850 to 320 ms", 0.95)
    assert ("Ann Li has no staging database", 0.9) in fields["risks"]
    assert fields["plan"][1] == ("Write the failover runbook, due 16 April", 0.9)


def test_a_team_that_verifies_deployments_waits_for_them(week, shell):
    week.project.deployments.append(Deployment(at(8), holds=[]))
    week.settle(team="verify_deployments = true")
    (waiting,) = json.loads(drafted(shell, "--format", "json"))["reference"]
    assert (waiting["text"][:23], waiting["flags"]) == ("Fixed the refund replay", ["pending_verification"])


def test_a_team_of_fifty_makes_no_more_requests_than_a_team_of_one(week, shell):
    counts = []
    for others in (0, 49):
        week.settle(others)
        assert len(drafted(shell, "--format", "json").splitlines()) == others + 1
        counts.append(len(week.gitlab.requests) + len(week.jira.requests))
    assert 0 < counts[1] - counts[0] <= counts[0]


@pytest.mark.service
def test_a_week_is_drafted_from_a_real_gitea(tmp_path, shell, monkeypatch):
    with running_gitea() as gitea:
        ann, bo = gitea.user("ann", "Ann Li"), gitea.user("bo", "Bo Chen")
        ann.create_repository(REPO, bo)
        ann.open_issue(REPO, "Fix the refund replay", assignees=["ann"])
        ann.open_issue(REPO, "Add payout retries", assignees=["ann"])
        bo.open_issue(REPO, "Certificate not renewed", assignees=["bo"])
        ann.call("POST", f"repos/{REPO}/issues/2/dependencies", owner="acme", repo="payments", index=3)
        fix = ann.open_pull(REPO, "Check nonces", body="Closes #1")
        ann.open_pull(REPO, "Add a queue", body="Closes #2", reviewers=["bo"])
        ann.review(REPO, bo.open_pull(REPO, "Split the ledger"))
        bo.merge(REPO, fix)
        until(lambda: ann.call("GET", f"repos/{REPO}/issues/1")["state"] == "closed", "close the issue")
        ann.call("POST", f"repos/{REPO}/releases", tag_name="v2.4.0", target_commitish="main")
        write_settings(
            tmp_path,
            ANN.replace("gitlab", "gitea"),
            '[[teams]]\nid = "payments"\nmembers = ["ann"]',
            f'[[sources]]\nname = "code"\ntype = "git"\nurl = "{gitea.url}/{REPO}.git"\nforge = "gitea"\n{WITH_TOKEN}',
            f'[[sources]]\nname = "forge"\ntype = "gitea"\nurl = "{gitea.url}"\norganisation = "acme"\n{WITH_TOKEN}',
            env={"TOKEN": ann.token(*READ_ONLY)},
        )
        monkeypatch.setenv("GIT_ALLOW_PROTOCOL", "http")
        done = shell("draft", "--person", "ann")
    said = [line for line in done.stdout.splitlines() if line[:1] in ("•", "⚠") and "Routine" not in line]
    assert said == [
        "• Released 2.4.0 [v2.4.0]",
        "• Fixed the refund replay [#1] [#4]",
        "• Add payout retries (blocked, waiting for review) [#2] [#5]",
        "• Reviewed 1 pull request for Bo Chen [#6]",
        "• Certificate not renewed: Bo Chen, no date given [#3]",
    ], done.stdout + done.stderr
