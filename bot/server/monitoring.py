"""Health, readiness and metrics of one `serve` process. No answer holds a name or a word of a report."""

import logging
from collections import Counter
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from datetime import timedelta
from threading import Lock
from time import monotonic
from typing import Any

import sqlalchemy as sa
from fastapi import APIRouter, Response
from fastapi.responses import JSONResponse
from prometheus_client import (
    CONTENT_TYPE_LATEST,
    CollectorRegistry,
    Histogram,
    Metric,
    ProcessCollector,
    generate_latest,
)
from prometheus_client.core import GaugeMetricFamily
from prometheus_client.registry import Collector

from bot.config.servers import MonitoringConfig
from bot.server import logs
from bot.server.liveness import Liveness
from handlers.core.context import Services
from pipeline.domain.evidence import SourceState
from storage.dbos_tables import JOB_STATES, DbosTables
from storage.engines import Engines
from storage.health import Health
from storage.jobs import JobKind

_PREFIX = "weekly_report"
_READY_WITHIN, _ALIVE_WITHIN = 60, 300
"""Seconds since a tick succeeded, and since one ended in any way. A tick may wait a minute for the database."""
_OVERDUE_AFTER = timedelta(minutes=1)
_LOOK_BACK = timedelta(days=8)
_OVERLAP = timedelta(minutes=2)
"""Each scrape reads back this far: a trace bears the time at which its transaction began, and may commit later."""
_PERSONAL = (SourceState.EMPTY, SourceState.UNLINKED)
"""These states describe one person, and mean that the source itself was read."""
_SOURCE_STATES = [*(each.value for each in SourceState if each not in _PERSONAL), "unread"]


@contextmanager
def watching(config: MonitoringConfig, engines: Engines, services: Services, liveness: Liveness) -> Iterator[APIRouter]:
    """Yield a router with the health and metrics routes that are on, and time requests and jobs meanwhile."""
    router, registry = APIRouter(include_in_schema=False), CollectorRegistry()
    timings = _Timings(registry)
    registry.register(_Gauges(engines, services, liveness))
    ProcessCollector(registry=registry)

    if config.health:

        @router.get("/healthz")
        async def alive() -> Response:
            """Fail only if the ticker is stuck, which a restart can fix. It is async so as not to wait for a thread."""
            return _verdict({"clock": monotonic() - liveness.tick_ended < _ALIVE_WITHIN})

        @router.get("/readyz")
        def ready() -> Response:
            ticking = liveness.tick_succeeded is not None and monotonic() - liveness.tick_succeeded < _READY_WITHIN
            return _verdict({"database": _database_answers(engines), "ticks": ticking, **liveness.connected()})

    if config.metrics:

        @router.get("/metrics")
        def metrics() -> Response:
            return Response(generate_latest(registry), media_type=CONTENT_TYPE_LATEST)

    logging.getLogger(logs.RUNS).addHandler(timings)
    try:
        yield router
    finally:
        logging.getLogger(logs.RUNS).removeHandler(timings)


def _verdict(checks: dict[str, bool]) -> Response:
    return JSONResponse(checks, 200 if all(checks.values()) else 503)


def _database_answers(engines: Engines) -> bool:
    try:
        with engines.reading() as connection:
            Health(connection).ping()
    except sa.exc.SQLAlchemyError:
        return False
    return True


class _Timings(logging.Handler):
    """Takes the time of each request and job from the record that ends it."""

    def __init__(self, registry: CollectorRegistry) -> None:
        super().__init__()

        def histogram(name: str, meaning: str, label: str, *buckets: float) -> Histogram:
            return Histogram(name, meaning, (label, "outcome"), _PREFIX, registry=registry, buckets=buckets)

        self._histograms = {
            "request": histogram(
                "acknowledgement_seconds", "Time to answer a platform", "platform", 0.025, 0.05, 0.1, 0.2, 0.5, 1, 2, 3
            ),
            "job": histogram("job_seconds", "Time that a job ran", "task", 0.1, 0.5, 2, 10, 30, 120),
        }

    def emit(self, record: logging.LogRecord) -> None:
        ended: logs.Ended = vars(record)["ended"]
        if histogram := self._histograms.get(ended.kind):
            histogram.labels(ended.name, "failed" if ended.failed else "ok").observe(ended.seconds)


class _Gauges(Collector):
    """The gauges, which are read at each scrape. Those from the database are the same on every replica."""

    def __init__(self, engines: Engines, services: Services, liveness: Liveness) -> None:
        self._engines, self._services, self._liveness = engines, services, liveness
        self._lock = Lock()
        self._states: dict[str, SourceState] = {}
        self._read_since = services.clock() - _LOOK_BACK

    def collect(self) -> Iterator[Metric]:
        yield _gauge("platform_connected", "Whether the socket is open", self._liveness.connected(), "platform")
        age = monotonic() - (self._liveness.tick_succeeded or self._liveness.started)
        yield _gauge("tick_age_seconds", "Time since the scheduled tasks were last read", {(): age})
        try:
            with self._lock, self._engines.reading() as connection:
                stored = list(self._stored(Health(connection), DbosTables(connection)))
        except sa.exc.SQLAlchemyError:
            stored = []
        yield _gauge("database_up", "Whether the database answers", {(): bool(stored)})
        yield from stored

    def _stored(self, health: Health, jobs: DbosTables) -> Iterator[Metric]:
        now, sources = self._services.clock(), self._services.org.sources
        idle = {(task.value, state): 0 for task in JobKind for state in JOB_STATES.values()}
        yield _gauge("jobs", "Jobs that have not ended", idle | jobs.queue_depths(), "task", "state")
        yield _gauge(
            "appointments_overdue", "Due, and not started", {(): health.count_overdue_tasks(now - _OVERDUE_AFTER)}
        )
        yield _gauge("appointments_failed", "Given up", {(): sum(map(len, health.failed_tasks().values()))})
        yield _gauge(
            "posts_undelivered", "Messages that are behind what is stored", health.undelivered_posts(), "state"
        )

        self._states |= health.source_states(self._read_since)
        self._read_since = now - _OVERLAP
        counts = Counter({(source.type, state): 0 for source in sources for state in _SOURCE_STATES})
        for source in sources:
            state = self._states.get(source.name, "unread")
            counts[source.type, SourceState.OK if state in _PERSONAL else state] += 1
        yield _gauge("sources", "Sources, as the last draft found each", counts, "type", "state")


def _gauge(name: str, meaning: str, values: Mapping[Any, float], *labels: str) -> Metric:
    """Return a gauge with a sample for each entry of `values`, whose key is a label's value or a tuple of them."""
    family = GaugeMetricFamily(f"{_PREFIX}_{name}", meaning, labels=labels)
    for key, value in values.items():
        family.add_metric([key] if isinstance(key, str) else key, value)
    return family
