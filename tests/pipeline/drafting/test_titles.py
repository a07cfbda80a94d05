"""How one subject reads in a report."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pipeline.domain.line import LineContent
from pipeline.drafting.titles import read_note, read_title
from pipeline.drafting.wording.titles import as_done, as_open
from pipeline.language.inflection import inflect


def done(subject):
    prefix, text = as_done(read_title(subject))
    return LineContent(text, prefix=prefix).body


def still_open(subject):
    prefix, text = as_open(read_title(subject))
    return LineContent(text, prefix=prefix).body


@pytest.mark.parametrize(
    ("subject", "line"),
    [
        ("fix(auth): login timeout", "Fixed: login timeout"),
        ("fix: created unnecessary folders on start", "Fixed: created unnecessary folders on start"),
        ("fix: login fails on Safari", "Fixed: login fails on Safari"),
        ("fix: resume uploads after a restart", "Fixed: resume uploads after a restart"),
        ("fix: hide dialog titles on phones", "Hid dialog titles on phones"),
        ("feat: export button for invoices", "New: export button for invoices"),
        ("✨ feat(api)!: drop the v1 routes (#12)", "Dropped the v1 routes"),
        (":bug: Don't charge twice", "Fixed: don't charge twice"),
        ("Don't send empty receipts", None),
        ("Add a queue and remove the cron job.", "Add a queue and remove the cron job"),
        ("Add create and delete endpoints", "Added create and delete endpoints"),
        ("Merge 3 ledgers into one", "Merged 3 ledgers into one"),
        ("Cache invalidation for rates", None),
        ("feat: support `SEPA` [skip ci]", "New: support SEPA"),
        ("feat: supports to export invoices", "New: supports to export invoices"),
        ("Add `:type:` and `:default:` options", "Added :type: and :default: options"),
        ("iOS receipts open again", None),
        ("Tidy https://example.com/acme/pay/pull/12 up", "Tidied #12 up"),
        ('Revert "feat: add a queue (#3)" (#4)', "Reverted “add a queue”"),
        ('Revert "Remove no longer needed locks"', "Reverted “Remove no longer needed locks”"),
        ('Revert "fix: login timeout"', "Reverted the fix “login timeout”"),
        ('Revert "Dark mode"', "Reverted “Dark mode”"),
        ('Reapply "Add a queue"', "Restored “Add a queue”"),
        ('Revert "feat: 新增对账"', "回滚“新增对账”"),
        ('Revert "fix: 对账失败"', "回滚“修复：对账失败”"),
        ("fix：【支付】退款金额不正确", "修复：退款金额不正确"),
        ("fix：订单号为空的情况，对应 issue：https://example.com/a/issues/1", "修复：订单号为空的情况"),
        ("feat（pay）：对账接口", "新增：对账接口"),
        ("fix: 锁定驱动版本避免启动失败", "锁定驱动版本避免启动失败"),
        ('Revert "fix: retry payouts twice"', "Reverted the fix “retry payouts twice”"),
        ("WIP limits for each column", None),
        ("deprecate: the v1 routes", "Deprecated the v1 routes"),
        ("remove: fix the prompt", "Fixed the prompt"),
        ("fix: to_dict preserves key order", "Fixed: to_dict preserves key order"),
        ("fix: to_dict changes in the ledger", "Fixed: to_dict changes in the ledger"),
        ('Revert "fix: to_dict preserves key order"', "Reverted the fix “to_dict preserves key order”"),
        ('Revert "fix: login fails on Safari"', "Reverted the fix “login fails on Safari”"),
        ("Don't log tokens and remove the old logs", None),
        ("导出时的死循环问题", "修复：导出时的死循环问题"),
        ("!12 优化对账速度。", "优化对账速度"),
        ("create --encryption: new modes", "New modes"),
        ("BUG/MINOR: threads: start the groups", "Fixed: start the groups"),
        ("MEDIUM: proxy: define the list", "Defined the list"),
        ("Fix chunked uploads - fixes #96", "Fixed chunked uploads"),
        ("Upgrade herb [ciskip]", "Upgraded herb"),
        ("An empty variable corrupts SQL during fix", "Fixed: an empty variable corrupts SQL during fix"),
        ("Add xattr support, see #12", "Added xattr support"),
        ("Generalize and extract the renderer", "Generalized and extracted the renderer"),
        ("Add a cache and sync the fetch intervals of agents", None),
        ("simplify/improve the alerts", "Simplify/improve the alerts"),
        ("Bind to any address but ::", None),
    ],
)
def test_a_subject_reads_as_something_done(subject, line):
    assert done(subject) == (line or subject)


@pytest.mark.parametrize(
    ("subject", "line"),
    [
        ("feat: export the ledger as CSV", "New: export the ledger as CSV"),
        ("feat: upload a logo and resize it", "New: upload a logo and resize it"),
        ("fix: send receipts in the buyer's language", "Fixed: send receipts in the buyer's language"),
        ("Store card tokens as hashes, and mask them in logs", None),
        ("feat: show the fee and add a test for it", "New: show the fee and add a test for it"),
        ("Delete drafts after 30 days", None),
        ("Always use the bank's clock", None),
        ("fix: fallback to the cached rate", "Fixed: fallback to the cached rate"),
        ("Raise ValueError for a negative fee", None),
        ("Issue a warning when a rate is stale", None),
        ("Validate IBANs in the form", None),
        ("Raise the limit to 500", None),
        ("Delete the old ledger", "Deleted the old ledger"),
        ("Sync the fork with upstream", None),
        ("Sent the samples to the bank", None),
        ("docs: show the fee in the guide", "Show the fee in the guide"),
    ],
)
def test_what_the_software_does_is_not_told_as_its_authors_work(subject, line):
    assert done(subject) == (line or subject)


@pytest.mark.parametrize(
    ("subject", "line"),
    [
        ("Name the bank in each receipt", None),
        ("Setup the hooks", None),
        ("Rollback the migration", None),
        ("Shutdown the old queue", None),
        ("Workaround a bug in the driver", None),
        ("Setup script for the ledger", None),
        ("Given a refund, totals drift", None),
        ("Tokenize card numbers", None),
        ("Have the worker own its lock", None),
        ("Do not double-book, ever", None),
        ("Do not panic on an empty batch", None),
        ("Document RefundPolicy", "Documented RefundPolicy"),
        ("Merge fee rules into one table", "Merged fee rules into one table"),
        ("Test and document the refund flow", None),
        ("Split the ledger, and simplify rounding", "Split the ledger, and simplified rounding"),
        ("Fix the header and return type", None),
        ("Ensure query propagation, change detection", None),
        ("Upgrade the bundler, update configs", "Upgraded the bundler, updated configs"),
        ("Add a cap, whatever the currency", "Added a cap, whatever the currency"),
        ("Adding a cap on refunds", "Added a cap on refunds"),
        ("Adding a second card fails", "Fixed: Adding a second card fails"),
        ("Store layout is broken", "Fixed: Store layout is broken"),
        ("Log rotation on the old hosts", None),
        ("Import error on Windows", None),
        ("Load balancer in each zone", None),
        ("Type hints for the ledger", None),
        ("Without the lock, totals drift", None),
        ("Sometimes the total drifts", None),
    ],
)
def test_a_word_changes_its_form_only_where_it_is_surely_a_verb(subject, line):
    assert done(subject) == (line or subject)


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
    ("subject", "line"),
    [
        ("WIP: add payout retries", "Add payout retries"),
        ("fix: login timeout", "Fix: login timeout"),
        ("feat: export button", "Export button"),
        ("Refunds are now exact", "Refunds are now exact"),
        ("feat: 新增对账任务", "新增对账任务"),
        ("fix: 对账失败", "修复：对账失败"),
    ],
)
def test_open_work_is_not_put_in_the_past(subject, line):
    assert still_open(subject) == line


@pytest.mark.parametrize(
    ("subject", "unfinished"),
    [
        ("WIP: add a queue", True),
        ("feat: [wip] ledger", True),
        ("wip：新增对账", True),
        ("WIP limits for boards", False),
    ],
)
def test_a_subject_may_say_that_its_work_is_unfinished(subject, unfinished):
    assert read_title(subject).unfinished is unfinished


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
    for line in (done(subject), still_open(subject)):
        assert len(line.splitlines()) <= 1
        assert len(line) < 400
