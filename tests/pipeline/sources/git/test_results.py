"""The measured results in commit messages."""

import pytest

from tests.fakes.repo import ANN, BO
from tests.pipeline.sources.git.week import MON, TUE, read

BODY = "The rates were read once for each row. " * 10 + "\n\nAn export is now 12x faster."


@pytest.mark.parametrize(
    ("subject", "author", "result"),
    [
        ("Cache the rates", ANN, "12× faster"),
        ("Make exports 12x faster", ANN, ""),
        ('Revert "Cache the rates"', ANN, ""),
        ("docs: explain the cache", ANN, ""),
        ("Update the rates library", "renovate[bot] <bot@example.com>", ""),
    ],
)
def test_a_commit_has_the_result_that_its_whole_body_adds(repo, subject, author, result):
    repo.commit(subject, author=author, at=MON, body=BODY)
    assert [each.result for each in read(repo.path).evidence] == [result]


def test_a_pull_request_has_the_result_in_its_merge(repo):
    repo.branch("rates")
    repo.commit("Cache the rates", at=MON)
    repo.switch("main")
    repo.merge("rates", f"Merge pull request #7 from acme/rates\n\nCache the rates\n\n{BODY}", by=BO, at=TUE)
    assert {each.label: each.result for each in read(repo.path).evidence if each.result} == {"#7": "12× faster"}
