"""A theme is only a way of showing pieces of work: edits, claims and carry-over stay with the pieces."""

from pipeline.authoring.edit import APART, Change, apply_edits, fingerprint, with_summary
from pipeline.domain.evidence import Status
from pipeline.domain.item import REMOVED
from pipeline.drafting.rework import refresh_only
from pipeline.output.summary import summary_of
from tests.pipeline.drafting.facts import april, commit, draft, lines, ticket
from tests.pipeline.drafting.test_themes import EPIC, UNRELATED, busy_week

QUEUE, BACKOFF, ALERTS, LIMITS = (
    ticket(f"PAY-{n}", f"Add {what}", parent=EPIC) for n, what in enumerate(["a queue", "backoff", "alerts", "limits"])
)


def edited(report, words, text=None, to=None):
    """The report after its author changed the line, or else the detail, that has these words."""
    found = [(line, line.field) for line in report.lines]
    found += [(detail, line.id) for line in report.lines for detail in line.details]
    item, place = next((item, place) for item, place in found if words in item.text)
    return apply_edits(report, [Change(item.id, fingerprint(item.text), text or item.text, place, to or place)])


def words(report):
    return [each.text for line in report.items for each in (line, *line.details)]


def epic_tickets(status):
    return [
        ticket(f"PAY-{n}", f"Add {what}", status, parent=EPIC)
        for n, what in enumerate(["a queue", "backoff", "alerts"])
    ]


def layout(report):
    return {line.text: {each.text for each in line.details} for line in report.lines}


def test_a_theme_that_gains_a_piece_keeps_its_id_and_its_authors_title():
    before = draft(QUEUE, BACKOFF)
    assert draft(QUEUE, BACKOFF, ALERTS, onto=before).lines[0].id == before.lines[0].id
    after = draft(QUEUE, BACKOFF, ALERTS, onto=edited(before, "Payout", "Payouts survive outages"))
    assert after.lines[0].id == before.lines[0].id
    assert layout(after) == {"Payouts survive outages": {"Added a queue", "Added backoff", "Added alerts"}}


def test_the_pieces_of_a_dropped_theme_stay_out_and_a_later_one_is_shown():
    dropped = edited(draft(QUEUE, BACKOFF), "Payout", to=REMOVED)
    assert layout(draft(QUEUE, BACKOFF, ALERTS, onto=dropped)) == {"Added alerts": set()}


def test_an_edited_line_is_not_drawn_into_a_theme():
    after = draft(QUEUE, BACKOFF, ALERTS, onto=edited(draft(QUEUE), "queue", "Built the queue"))
    assert layout(after) == {"Built the queue": set(), "Payout retries (2 changes)": {"Added backoff", "Added alerts"}}


def test_a_theme_that_was_split_is_not_grouped_again():
    split = edited(draft(QUEUE, BACKOFF, ALERTS, LIMITS), "Payout", to=APART)
    assert layout(split) == {f"Added {what}": set() for what in ("a queue", "backoff", "alerts", "limits")}
    assert len(split.items_in("progress")) == 3
    assert draft(QUEUE, BACKOFF, ALERTS, LIMITS, onto=split).items == split.items


def test_a_detail_that_was_moved_out_or_removed_stays_so():
    report = edited(edited(draft(QUEUE, BACKOFF, ALERTS, LIMITS), "alerts", to=APART), "limits", to=REMOVED)
    expected = {"Payout retries (2 changes)": {"Added a queue", "Added backoff"}, "Added alerts": set()}
    assert layout(report) == layout(draft(QUEUE, BACKOFF, ALERTS, LIMITS, onto=report)) == expected


def test_a_reworded_detail_keeps_its_words():
    report = draft(QUEUE, BACKOFF, onto=edited(draft(QUEUE, BACKOFF), "backoff", "Waits longer each time"))
    assert layout(report) == {"Payout retries (2 changes)": {"Added a queue", "Waits longer each time"}}


def test_room_left_in_key_progress_is_not_filled_with_a_line_that_was_seen():
    first = draft(*UNRELATED)
    report = edited(first, first.lines[0].text, to=REMOVED)
    assert len(draft(*UNRELATED, onto=report).items_in("progress")) == 2
    assert draft(*UNRELATED, commit("Add tax"), onto=report).items_in("progress")[-1].text == "Added tax"


def test_work_in_progress_is_not_claimed_and_is_key_progress_once_it_lands():
    started = ticket("PAY-9", "Add tax", Status.IN_PROGRESS)
    first = draft(started)
    assert [line.field for line in draft(ticket("PAY-9", "Add tax"), onto=first).lines] == ["progress"]
    landed = ticket("PAY-9", "Add tax", finished_at=april(15))
    assert lines(landed, after=first) == ["progress: Added tax [PAY-9] <as planned>"]


def test_next_weeks_piece_of_a_theme_is_told_without_last_weeks():
    later = ticket("PAY-9", "Add tax", parent=EPIC, finished_at=april(15))
    assert layout(draft(QUEUE, BACKOFF, later, after=draft(QUEUE, BACKOFF))) == {"Added tax": set()}


def test_the_summary_follows_the_lines_until_its_author_writes_it():
    report = draft(*busy_week(), *UNRELATED[:1])
    assert summary_of(edited(report, "Payout", "Bank outages")).startswith("Mostly Bank outages.")
    assert "2.4.0" in summary_of(report)
    assert "2.4.0" not in summary_of(edited(report, "2.4.0", to=REMOVED))

    shown = fingerprint(summary_of(report))
    own = draft(*busy_week(), onto=edited(with_summary(report, shown, "A calm week."), "2.4.0", to=REMOVED))
    assert summary_of(own) == "A calm week."
    assert summary_of(with_summary(report, shown, "")) is None


def test_a_reworded_open_detail_that_lands_keeps_its_words():
    work = epic_tickets(Status.IN_PROGRESS)
    report = edited(draft(*work), "backoff", "Waits longer")
    work[1] = epic_tickets(Status.DONE)[1]
    assert "Waits longer" in words(draft(*work, onto=report))


def test_rework_does_not_mix_landed_and_open_pieces():
    work = epic_tickets(Status.IN_PROGRESS)
    report = draft(*work)
    work[0] = epic_tickets(Status.DONE)[0]
    sent_back = refresh_only(report, draft(*work, onto=report), [report.lines[0].id])
    assert layout(sent_back) == {"Payout retries (2 changes)": {"Add backoff", "Add alerts"}, "Added a queue": set()}
    all_done = refresh_only(report, draft(*epic_tickets(Status.DONE), onto=report), [report.lines[0].id])
    assert [(line.field, line.text) for line in all_done.lines] == [("progress", "Payout retries (3 changes)")]


def test_a_title_outlives_the_last_of_its_details_among_the_removed_lines():
    report = edited(
        edited(edited(draft(QUEUE, BACKOFF), "Payout", "Bank outages"), "queue", to=APART), "backoff", to=APART
    )
    assert [item.text for item in report.items_in(REMOVED)] == ["Bank outages"]


def test_open_work_that_was_reported_as_a_blocker_is_the_same_after_a_refresh():
    started = ticket("PAY-9", "Add tax", Status.IN_PROGRESS)
    last = edited(draft(started), "tax", to="risks")
    first = draft(started, after=last)
    assert words(draft(started, after=last, onto=first)) == words(first)
