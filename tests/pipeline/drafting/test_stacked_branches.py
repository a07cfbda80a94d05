"""A branch that builds on a merged one is work in progress, though it changes the same files."""

import os

import pytest

from pipeline.sources.base import SourceContext
from pipeline.sources.git import GitSource
from tests.fakes.repo import Repo
from tests.fakes.sources import NOW, SPAN
from tests.pipeline.drafting import facts


def same_files(line):
    return {f"src/{name}.py": line * 20 for name in "abc"}


@pytest.mark.parametrize(
    ("how", "message", "stacked"),
    [
        ("--no-ff", "Merge pull request #1 from acme/queue\n\nAdd a retry queue", "Export disputes as CSV"),
        ("--no-ff", "Merge pull request #1 from acme/queue\n\nAdd a retry queue", "Add metrics to the retry queue"),
        ("--squash", "Add a retry queue (#1)", "Export disputes as CSV"),
    ],
)
def test_the_next_step_of_a_stack_is_not_taken_for_what_was_merged(tmp_path, how, message, stacked):
    repo = Repo(tmp_path / "payments")
    repo.commit("Start the service", at="2026-03-02T09:00:00+00:00")
    repo.branch("queue")
    repo.commit("Add a retry queue", at="2026-04-07T09:00:00+00:00", files=same_files("x = 1\n"))
    repo.branch("next")
    repo.commit(stacked, at="2026-04-07T12:00:00+00:00", files=same_files("y = 2\n"))
    repo.switch("main")
    repo.git("merge", how, "--no-commit", "queue")
    repo.commit(message, at="2026-04-08T09:00:00+00:00", files={})
    source = GitSource(name="code", path=repo.path, fetch=False)
    reading = source.read(SPAN, NOW, SourceContext(tmp_path / "mirrors", os.environ))
    lines = facts.shown(facts.draft(*reading.evidence))
    assert [each.partition(" [")[0] for each in lines] == ["progress: Added a retry queue", f"ongoing: {stacked}"]
