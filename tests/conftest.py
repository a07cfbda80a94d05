"""No test sees the machine's tokens, proxies, Git settings or data folder, and none may be skipped.

Git may fetch only from folders, unless a test that has set up a server allows more.
"""

import gc
import logging
import os

import pytest
from hypothesis import HealthCheck, settings

# As in the product; collecting less often saves the suite a tenth of its time.
# The last number leaves full collections to `_collect_between_tests`.
gc.set_threshold(100_000, 10, 1_000_000)
settings.register_profile("seeded", derandomize=True, deadline=None, suppress_health_check=[HealthCheck.too_slow])
settings.load_profile("seeded")


def _fail_if_skipped():
    """A service that is missing must not pass for one that works. To leave tests out, choose them with `-m`."""
    report = yield
    if report.skipped and not hasattr(report, "wasxfail"):
        report.outcome, report.longrepr = "failed", f"No test may be skipped. {report.longrepr[2]}"
    return report


@pytest.hookimpl(wrapper=True, tryfirst=True)
def pytest_runtest_makereport():
    return (yield from _fail_if_skipped())


@pytest.hookimpl(wrapper=True, tryfirst=True)
def pytest_make_collect_report():
    return (yield from _fail_if_skipped())


@pytest.fixture(autouse=True)
def _collect_between_tests():
    """Late in a long run, a full garbage collection takes longer than a fake platform waits for an acknowledgement."""
    if gc.get_count()[2] > 10:
        gc.collect()


@pytest.fixture(autouse=True)
def _own_environment(monkeypatch, tmp_path):
    for name in os.environ:
        if name.upper().endswith("_PROXY") or name.startswith(("SLACK_", "FEISHU_", "GIT_", "DBOS")):
            monkeypatch.delenv(name)
    monkeypatch.setenv("GIT_CONFIG_GLOBAL", os.devnull)
    monkeypatch.setenv("GIT_ALLOW_PROTOCOL", "file")
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "data"))
    monkeypatch.setenv("TZ", "UTC")


@pytest.fixture(autouse=True)
def _own_log_handlers():
    """A command run in this process points the log at a stream that ends with its test."""
    root = logging.getLogger()
    handlers = root.handlers[:]
    yield
    root.handlers[:] = handlers


@pytest.fixture(scope="session")
def postgres():
    from tests.fakes.postgres import running_postgres

    with running_postgres() as server:
        yield server


@pytest.fixture(params=["sqlite", pytest.param("postgresql", marks=pytest.mark.service)])
def database_url(request, tmp_path):
    if request.param == "sqlite":
        return f"sqlite:///{tmp_path / 'weekly-report.db'}"
    return request.getfixturevalue("postgres").new_database()
