"""What readers and audiences get of a theme whose pieces they may not all see."""

import re
from dataclasses import replace

import pytest

from pipeline.access.redaction import count_hidden, readable_lines, redact
from pipeline.audiences.version import make_audience_version
from pipeline.domain.audience import audiences
from pipeline.domain.item import REMOVED
from pipeline.output import Format
from tests.pipeline.drafting.facts import commit, draft, ticket
from tests.pipeline.drafting.test_themes import EPIC, UNRELATED
from tests.pipeline.drafting.test_themes_over_time import edited
from tests.pipeline.drafting.test_themes_over_time import words as words_in
from tests.samples import NOW

STEPS = [commit(f"Add ledger export to {to}", paths=("export.py",)) for to in ("CSV", "PDF", "XML")]
SECRET = commit("Add ledger export to Initech", paths=("export.py",), source="deals", changed_lines=900)


def as_read_with(report, *sources):
    """All that a reader's copy holds, in every format and in its data."""
    seen = redact(report, readable_lines(report, sources), sources, reflection=True)
    return seen, "\n".join([repr(seen), *(each.render([seen], NOW) for each in Format)])


def test_a_theme_is_counted_again_without_the_pieces_that_its_reader_may_not_see():
    report = draft(*STEPS, SECRET, *UNRELATED)
    assert "Initech" in as_read_with(report, "code", "deals")[1]
    seen, everything = as_read_with(report, "code")
    assert (seen.lines[0].text, count_hidden(report, seen.lines)) == ("Added ledger export (3 changes)", 1)
    assert "Initech" not in everything


def test_the_authors_title_and_summary_are_only_for_those_who_see_all_beneath_them():
    report = edited(draft(*STEPS, SECRET, *UNRELATED), "ledger export (4", "Exports for Initech")
    report = replace(report, summary="The Initech week.")
    assert "The Initech week." in as_read_with(report, "code", "deals")[1]
    assert "Initech" not in as_read_with(report, "code")[1]


@pytest.mark.parametrize(
    ("words", "change"),
    [("Payout retries", {"text": "Bank work"}), ("Initech", {"text": "A bank"}), ("Initech", {"to": REMOVED})],
)
def test_words_that_the_author_replaced_or_removed_reach_no_reader(words, change):
    names = "a queue", "backoff", "Initech"
    report = draft(
        *(ticket(f"PAY-{n}", f"Add {name}", parent=EPIC, id=str(n)) for n, name in enumerate(names)), *UNRELATED
    )
    assert words in as_read_with(report, "code", "tickets")[1]
    assert words not in as_read_with(edited(report, words, **change), "code", "tickets")[1]


def test_a_card_that_leaves_a_subject_out_loses_that_detail_and_keeps_the_theme():
    card = audiences()["lead"].model_copy(update={"leaves_out": ("Initech",)})
    text = Format.TEXT.render([make_audience_version(draft(*STEPS, SECRET, *UNRELATED), card).report], NOW)
    assert ("Added ledger export (3 changes)" in text, "to CSV" in text, "to Initech" in text) == (True, True, False)


def test_a_reworded_detail_that_becomes_the_title_leaks_no_replaced_words():
    work = (
        commit("Add SSO", detail="Refs #12", changed_lines=900, source="deals"),
        commit("Add the Initech import", detail="Refs #12", changed_lines=200),
        commit("Add SCIM", detail="Refs #12"),
    )
    seen, _ = as_read_with(edited(draft(*work), "Initech", "A customer import"), "code")
    assert "Initech" not in seen.lines[0].text


def test_a_title_made_from_details_follows_their_rewording():
    report = draft(
        *(commit(f"Add Initech export to {t}", paths=("export.py",)) for t in ("CSV", "PDF", "XML")), *UNRELATED
    )
    for t in ("CSV", "PDF", "XML"):
        report = edited(report, t, f"Partner export to {t}")
    assert "Initech" not in as_read_with(report, "code")[0].lines[0].text


def test_the_directors_tally_counts_the_piece_that_titles_a_theme():
    report = draft(commit("Add SSO", detail="Refs #12", changed_lines=400), commit("Add SCIM", detail="Refs #12"))
    assert "This week: 2 finished" in words_in(make_audience_version(report, audiences()["director"]).report)


def test_no_more_lines_are_left_out_than_the_report_has():
    report = draft(*(commit(f"{each} {n}x") for each in ("Add cards", "Fix tax", "Drop fees") for n in "abcdefgh"))
    printed = Format.TEXT.render([make_audience_version(report, audiences()["director"]).report], NOW)
    assert int(re.search(r"(\d+) lines? of the full report left out", printed)[1]) <= len(report.lines)
