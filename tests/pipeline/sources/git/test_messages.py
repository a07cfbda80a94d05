"""What git and the forges write into messages."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pipeline.sources.git.history import is_bot
from pipeline.sources.git.messages import opening, parse_branch_merge, parse_pull, tracker_keys, without_numbers

PULL_REQUESTS = [
    "Merge pull request #{n} from acme/retries\n\n{title}",
    "Merge pull request '{title}' (#{n}) from retries into main",
    "Merge pull request #{n} in PAY/pay from retries to main\n\n{title}",
    "Pull request #{n}: {title}\n\nMerge in PAY/pay from retries to main",
    "Merged in retries (pull request #{n})\n\n{title}\n\nApproved-by: Bo Chen",
    "Merged PR {n}: {title}",
    "Merge branch 'retries' into 'main'\n\n{title}\n\nSee merge request acme/pay!{n}",
    "!{n} {title}\nMerge pull request !{n} from ann/retries",
    "{title} (#{n})\n\n* A step",
]
PHRASES = st.lists(st.sampled_from(["add", "Ann's", "重试", "a|b", "(beta)", "v2.0", '"x"']), min_size=1).map(" ".join)
SCRAPS = ["Merge ", "pull request ", "branch ", " into ", " from ", "(#7)", "!7 ", "'", "\n", "\x1b", "a/", "中"]


@given(st.sampled_from(PULL_REQUESTS), st.integers(1, 10**6), PHRASES)
def test_every_forges_number_and_title_are_read_back(layout, number, title):
    pull = parse_pull(layout.format(n=number, title=title))
    assert (pull.label[1:], pull.title) == (str(number), title)


@given(st.lists(st.sampled_from(SCRAPS), max_size=60).map("".join))
def test_any_message_gives_short_printable_text(message):
    pull = parse_pull(message)
    assert (opening(message) + (pull.title + pull.branch if pull else "")).isprintable()
    assert len(opening(message)) <= 240
    assert message.startswith(without_numbers(message))


@pytest.mark.parametrize("message", ["Fix #7", "Fix the cap\n\nAs in the ledger (#7)", "Merge branch 'retries'"])
def test_a_mention_is_no_pull_request(message):
    assert parse_pull(message) is None


@pytest.mark.parametrize(
    ("subject", "branch", "target"),
    [
        ("Merge branch 'feature/retries'", "feature/retries", ""),
        ("Merge remote-tracking branch 'fork/main' into retries", "main", "retries"),
        ("Merge branch 'acme:main' into retries", "main", "retries"),
        ("Merge branch 'main' of https://example.com/a/b into 'dev'", "main", "dev"),
        ("Merged main into retries", "main", "retries"),
    ],
)
def test_a_merge_names_its_branches(subject, branch, target):
    merge = parse_branch_merge(subject)
    assert (merge.branch, merge.target) == (branch, target)


def test_a_description_loses_trailers_and_credentials():
    assert opening("See https://ann:pw@example.com/a\n\nSigned-off-by: Ann <a@b>") == "See https://example.com/a"


def test_people_are_not_taken_for_bots():
    assert is_bot("release bot", "releases@example.com")
    assert not is_bot("Jo Talbot", "talbot@example.com")
    assert not is_bot("Ann Li", "1+ann@users.noreply.github.com")


def test_a_ticket_is_found_at_the_end_of_a_long_body():
    body = (
        "Payouts were lost since PAY-100. " * 20 + "\n\nRefs: PAY-212\nCloses #4\nSigned-off-by: Ann <ann@example.com>"
    )
    assert tracker_keys("Add a queue", body) == ("PAY-212",)
