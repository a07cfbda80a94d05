"""A short run of the harness. `python -m tests.faults` plays the long one."""

import pytest

from tests.faults.trial import play


@pytest.mark.parametrize(
    ("platform", "database"),
    [
        pytest.param("feishu", "sqlite", marks=pytest.mark.thorough),
        pytest.param("slack", "postgresql", marks=pytest.mark.service),
    ],
)
def test_a_week_of_faults_loses_nothing_and_doubles_nothing(tmp_path, platform, database):
    result = play(tmp_path, platform, database, seed=1, kills=8)
    assert result.failures == {}
    assert result.counts["Kills"] >= 8
    assert result.counts["Due drafts"] >= 3
    assert result.counts["Due team drafts"] >= 2
    assert result.counts["Saves of the settings"] >= 3
