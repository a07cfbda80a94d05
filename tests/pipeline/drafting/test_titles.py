"""How one subject reads in a report."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pipeline.drafting.titles import read_note, read_title
from pipeline.drafting.wording.titles import as_done
from pipeline.language.inflection import inflect


@pytest.mark.parametrize(
    ("subject", "line"),
    [
        ("fix(auth): login timeout", "Fixed login timeout"),
        ("fix: created unnecessary folders on start", "Fixed a bug: created unnecessary folders on start"),
        ("fix: login fails on Safari", "Fixed a bug: login fails on Safari"),
        ("fix: resume uploads after a restart", "Now resumes uploads after a restart"),
        ("fix: hide dialog titles on phones", "Hid dialog titles on phones"),
        ("feat: export button for invoices", "Added export button for invoices"),
        ("✨ feat(api)!: drop the v1 routes (#12)", "Dropped the v1 routes"),
        (":bug: Don't charge twice", "Stopped charging twice"),
        ("Don't send empty receipts", "Stopped sending empty receipts"),
        ("Add a queue and remove the cron job.", "Added a queue and removed the cron job"),
        ("Add create and delete endpoints", "Added create and delete endpoints"),
        ("Merge 3 ledgers into one", "Merged 3 ledgers into one"),
        ("Cache invalidation for rates", "Cache invalidation for rates"),
        ("feat: support `SEPA` [skip ci]", "Added support for SEPA"),
        ("feat: supports to export invoices", "Added support to export invoices"),
        ("Add `:type:` and `:default:` options", "Added :type: and :default: options"),
        ("iOS receipts open again", "iOS receipts open again"),
        ("Tidy https://example.com/acme/pay/pull/12 up", "Tidied #12 up"),
        ('Revert "feat: add a queue (#3)" (#4)', "Reverted the change that added a queue"),
        ('Revert "Remove no longer needed locks"', "Reverted the change that removed no longer needed locks"),
        ('Revert "fix: login timeout"', "Reverted the fix for login timeout"),
        ('Revert "Dark mode"', "Reverted “Dark mode”"),
        ('Reapply "Add a queue"', "Restored the change that added a queue"),
        ('Revert "feat: 新增对账"', "回滚“新增对账”"),
        ('Revert "fix: 对账失败"', "回滚“对账失败”"),
        ("fix：【支付】退款金额不正确", "修复退款金额不正确"),
        ("fix：订单号为空的情况，对应 issue：https://example.com/a/issues/1", "修复订单号为空的情况"),
        ("feat（pay）：对账接口", "新增对账接口"),
        ("fix: 锁定驱动版本避免启动失败", "锁定驱动版本避免启动失败"),
        ('Revert "fix: retry payouts twice"', "Reverted “retry payouts twice”"),
        ("WIP: add a queue", "Worked on adding a queue"),
        ("feat: [wip] ledger migration", "Worked on “ledger migration”"),
        ("wip：新增对账任务", "新增对账任务（未完成）"),
        ("wip(ledger): add a queue", "Worked on adding a queue"),
        ("WIP limits for each column", "WIP limits for each column"),
        ("deprecate: the v1 routes", "Deprecated the v1 routes"),
        ("remove: fix the prompt", "Fixed the prompt"),
        ("fix: to_dict preserves key order", "to_dict preserves key order"),
        ("fix: to_dict changes in the ledger", "Fixed to_dict changes in the ledger"),
        ('Revert "fix: to_dict preserves key order"', "Reverted “to_dict preserves key order”"),
        ('Revert "fix: login fails on Safari"', "Reverted “login fails on Safari”"),
        ("Don't log tokens and remove the old logs", "Stopped logging tokens and removed the old logs"),
        ("Release version 2.4.0", "Released version 2.4.0"),
        ("导出时的死循环问题", "修复导出时的死循环问题"),
        ("!12 优化对账速度。", "优化对账速度"),
    ],
)
def test_a_subject_reads_as_something_done(subject, line):
    assert as_done(read_title(subject)) == line


@pytest.mark.parametrize(
    ("subject", "line"),
    [
        ("feat: export the ledger as CSV", "Added support for exporting the ledger as CSV"),
        ("feat: upload a logo and resize it", "Added support for uploading a logo and resizing it"),
        ("fix: send receipts in the buyer's language", "Now sends receipts in the buyer's language"),
        (
            "Store card tokens as hashes, and mask them in logs",
            "Now stores card tokens as hashes, and masks them in logs",
        ),
        ("feat: show the fee and add a test for it", "Now shows the fee and added a test for it"),
        ("Delete drafts after 30 days", "Now deletes drafts after 30 days"),
        ("Always use the bank's clock", "Now always uses the bank's clock"),
        ("fix: fallback to the cached rate", "Now falls back to the cached rate"),
        ("Raise ValueError for a negative fee", "Now raises ValueError for a negative fee"),
        ("Issue a warning when a rate is stale", "Now issues a warning when a rate is stale"),
        ("Validate IBANs in the form", "Now validates IBANs in the form"),
        ("Raise the limit to 500", "Raised the limit to 500"),
        ("Delete the old ledger", "Deleted the old ledger"),
        ("Sync the fork with upstream", "Synced the fork with upstream"),
        ("Sent the samples to the bank", "Sent the samples to the bank"),
        ("docs: show the fee in the guide", "Showed the fee in the guide"),
    ],
)
def test_what_the_software_does_is_not_told_as_its_authors_work(subject, line):
    assert as_done(read_title(subject)) == line


@pytest.mark.parametrize(
    ("subject", "line"),
    [
        ("Name the bank in each receipt", "Named the bank in each receipt"),
        ("Setup the hooks", "Set up the hooks"),
        ("Rollback the migration", "Rolled back the migration"),
        ("Shutdown the old queue", "Shut down the old queue"),
        ("Workaround a bug in the driver", "Worked around a bug in the driver"),
        ("Setup script for the ledger", None),
        ("Given a refund, totals drift", None),
        ("Tokenize card numbers", "Tokenized card numbers"),
        ("Have the worker own its lock", "Had the worker own its lock"),
        ("Do not double-book, ever", None),
        ("Do not panic on an empty batch", "Stopped panicking on an empty batch"),
        ("Document RefundPolicy", "Documented RefundPolicy"),
        ("Merge fee rules into one table", "Merged fee rules into one table"),
        ("Test and document the refund flow", "Tested and documented the refund flow"),
        ("Split the ledger, and simplify rounding", "Split the ledger, and simplified rounding"),
        ("Fix the header and return type", "Fixed the header and return type"),
        ("Add a cap, whatever the currency", "Added a cap, whatever the currency"),
        ("Adding a cap on refunds", "Added a cap on refunds"),
        ("Adding a second card fails", None),
        ("Store layout is broken", None),
        ("Log rotation on the old hosts", None),
        ("Import error on Windows", None),
        ("Load balancer in each zone", None),
        ("Type hints for the ledger", None),
        ("Without the lock, totals drift", None),
        ("Sometimes the total drifts", None),
    ],
)
def test_a_word_changes_its_form_only_where_it_is_surely_a_verb(subject, line):
    assert as_done(read_title(subject)) == (line or subject)


@pytest.mark.parametrize(
    "forms",
    [
        "ship shipped shipping ships",
        "read read reading reads",
        "render rendered rendering renders",
        "unpin unpinned unpinning unpins",
        "defer deferred deferring defers",
        "limit limited limiting limits",
        "retry retried retrying retries",
        "free freed freeing frees",
        "bootstrap bootstrapped bootstrapping bootstraps",
        "output output outputting outputs",
        "tie tied tying ties",
        "fix fixed fixing fixes",
    ],
)
def test_a_verb_is_spelt_right_in_each_form(forms):
    verb, *expected = forms.split()
    assert [inflect(verb, form) for form in ("past", "gerund", "present")] == expected


@pytest.mark.parametrize(
    ("subject", "language", "line"),
    [
        ("WIP: add payout retries", "en", "Continue payout retries"),
        ("fix: login timeout", "en", "Continue fixing login timeout"),
        ("Simplify the ledger", "en", "Continue simplifying the ledger"),
        ("Use Decimal in refunds", "en", "Continue work on using Decimal in refunds"),
        ("Refunds are now exact", "en", "Continue work on “Refunds are now exact”"),
        ("feat: 新增对账任务", "zh", "继续开发对账任务"),
        ("优化对账速度", "zh", "继续优化对账速度"),
        ("Add payout retries", "zh", "继续推进：Add payout retries"),
    ],
)
def test_a_subject_reads_as_a_plan(subject, language, line):
    assert as_continued(read_title(subject), language) == line


@pytest.mark.parametrize(
    ("subject", "catches_up"),
    [
        ("Merge branch 'main' into retries", True),
        ("chore: sync main into dev (#9)", True),
        ("同步到主分支 (#9)", True),
        ("Sync master to replica after a failover", False),
        ("Merge duplicate accounts", False),
        ("同步订单到分支机构", False),
    ],
)
def test_only_a_sync_between_branches_is_dropped(subject, catches_up):
    assert read_title(subject).catches_up is catches_up


@pytest.mark.parametrize(
    ("subject", "ticket"),
    [("PAY-212 Add a cap", "PAY-212"), ("Add a cap (PAY-212)", "PAY-212"), ("SHA-256 for receipts", "")],
)
def test_a_ticket_key_is_told_from_a_standard(subject, ticket):
    assert read_title(subject).ticket == ticket


@pytest.mark.parametrize(
    ("fragment", "text"),
    [
        ("The `ids` option -- and its alias -- is now checked. More.", "The ids option is now checked"),
        ("Fixed the sums -- by @ann", "Fixed the sums"),
    ],
)
def test_a_fragment_loses_its_side_remarks_and_keeps_its_verb(fragment, text):
    assert read_note(fragment, "").text == text


def test_a_fragment_that_cannot_stand_alone_is_not_a_title():
    assert read_note("The following options are gone:", "removal") is None
    assert read_note("Refunds " + "really " * 30 + "work", "bugfix") is None


PREFIXES = ["fix: ", "feat(api): ", "✨ ", ":bug: ", "[PAY-1] ", "fixup! ", "【支付】", "Fix：", "refactor(db)!: "]
WORDS = st.lists(st.sampled_from(["the", "ledger", "对账", "p95", "a|b", "UTF-8"]), max_size=5).map(" ".join)
SCRAPS = [*PREFIXES, *'()[]`*"#:/ .1', 'Revert "', "add ", "and ", "修复", "https://a.b/", "wip", "don't "]


@given(st.sampled_from(PREFIXES), st.sampled_from(["", "🐛 "]), WORDS, st.sampled_from(["", ".", " (#12)"]))
def test_prefixes_and_numbers_leave_the_words_untouched(prefix, emoji, words, ending):
    text = f"Rework {words} totals".replace("  ", " ")
    assert read_title(prefix + emoji + text + ending).text == text


@given(st.one_of(st.text(max_size=400), st.lists(st.sampled_from(SCRAPS), max_size=40).map("".join)))
def test_any_subject_gives_one_line_of_bounded_length(subject):
    title = read_title(subject)
    for line in (as_done(title), as_continued(title, "en"), as_continued(title, "zh")):
        assert len(line.splitlines()) <= 1
        assert len(line) < 400
