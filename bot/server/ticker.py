"""Runs the periodic work. The ticker keeps no schedule of its own: what is due is a row in the database."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from datetime import UTC, datetime

from apscheduler.schedulers.background import BackgroundScheduler


@contextmanager
def ticking(tasks: Mapping[Callable[[], None], float]) -> Iterator[None]:
    """Run each task at once, and then every so many seconds."""
    scheduler = BackgroundScheduler(timezone=UTC, job_defaults={"coalesce": True, "misfire_grace_time": None})
    for task, seconds in tasks.items():
        scheduler.add_job(task, "interval", seconds=seconds, next_run_time=datetime.now(UTC))
    scheduler.start()
    try:
        yield
    finally:
        scheduler.shutdown()
