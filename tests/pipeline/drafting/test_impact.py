"""How much a change matters, by default and under the `[impact]` settings."""

import pytest
from pydantic import ValidationError

from pipeline.domain.impact_rules import ImpactRules
from pipeline.drafting.rank import rank
from pipeline.drafting.titles import read_title


def impact(subject, paths, **settings):
    ranked = rank(read_title(subject), paths.split(), "", ImpactRules(**settings))
    return "routine" if ranked.routine else ranked.impact


@pytest.mark.parametrize(
    ("subject", "paths", "expected"),
    [
        ("chore: bump six for CVE-2026-1234", "requirements.txt", "high"),
        ("修复订单查询的 SQL 注入", "src/a.py", "high"),
        ("docs: explain XSS", "docs/a.md", "routine"),
        ("Release 2.4.0", "CHANGELOG.md", "high"),
        ("feat!: drop the v1 routes", "src/a.py", "high"),
        ("Login p95 850 → 320 ms", "src/a.py", "high"),
        ("登录耗时从850ms降到320ms", "src/a.py", "high"),
        ("Raise the timeout from 5 to 30 s", "src/a.py", "medium"),
        ("Add an export", "src/a.py docs/a.md", "medium"),
        ("Cover refunds", "tests/test_a.py", "routine"),
        ("fix: flaky refund test", "tests/test_a.py", "low"),
        ("fix: typo in a label", "src/a.py", "routine"),
        ("Minor refactor of the ledger", "src/a.py", "routine"),
    ],
)
def test_the_defaults_suit_an_unconfigured_repository(subject, paths, expected):
    assert impact(subject, paths) == expected


@pytest.mark.parametrize(
    ("settings", "subject", "paths", "expected"),
    [
        ({"high_paths": ["billing/"]}, "Add an export", "src/billing/a.py", "high"),
        ({"high_paths": ["billing/"]}, "Add an export", "src/rebilling/a.py", "medium"),
        ({"high_paths": ["/billing"]}, "Add an export", "src/billing/a.py", "medium"),
        ({"high_paths": ["./billing"]}, "Add an export", "billing/a.py", "high"),
        ({"high_paths": ["src/**/*.sql"]}, "Add an index", "src/db/new/a.sql", "high"),
        ({"high_paths": ["billing/"]}, "Fix typo", "billing/a.py", "routine"),
        ({"high_paths": ["billing/"]}, "Describe refunds", "billing/README.md", "routine"),
        ({"medium_paths": ["docs/"]}, "docs: describe refunds", "docs/a.md", "medium"),
        ({"low_paths": ["demo/"]}, "Add an export", "demo/a.py README.md", "routine"),
        ({"low_paths": ["demo/"]}, "Add an export", "demo/a.py src/a.py", "medium"),
        ({"low_paths": ["demo/"]}, "Fix an XSS hole", "demo/a.py", "high"),
        ({"low_paths": ["docs/"]}, "fix: broken anchors", "docs/a.md", "routine"),
        ({"types": {"tests": "medium"}}, "Cover refunds", "tests/test_a.py", "medium"),
        ({"types": {"refactor": "low"}}, "refactor: split the ledger", "src/a.py", "routine"),
    ],
)
def test_settings_move_paths_and_types(settings, subject, paths, expected):
    assert impact(subject, paths, **settings) == expected


@pytest.mark.parametrize(
    ("settings", "fix"),
    [({"high_path": []}, "Did you mean “high_paths”"), ({"types": {"feat": "high"}}, "'feature'")],
)
def test_a_mistyped_setting_names_the_right_one(settings, fix):
    with pytest.raises(ValidationError, match=fix):
        ImpactRules(**settings)
