"""`weekly-report serve`."""

import gc
import logging
import os
import signal
from collections.abc import Callable
from contextlib import ExitStack, closing
from dataclasses import replace
from functools import partial
from pathlib import Path
from time import sleep

from bot import app
from bot import settings as settings_file
from bot.api import serving
from bot.platforms import registry
from bot.reloading import LOOK_EVERY, Files, Reloader
from bot.server import logs
from bot.server.liveness import Liveness
from bot.server.ticker import ticking
from bot.server.worker import BEAT_EVERY, JobEngine
from bot.settings import Settings, UsageError
from handlers import jobs, router
from handlers.core.chat import ChatError, Misconfigured
from handlers.core.context import Services
from handlers.delivery import sending
from handlers.dispatch import scheduled_tasks
from storage.engines import Engines
from storage.jobs import Job

log = logging.getLogger(__name__)

_LOCK_WAIT = 10
_LOOK_FOR_SIGNALS_EVERY = 0.2
_TICK_EVERY = 5
_CATCH_UP_EVERY = 20
_SWEEP_EVERY = 3600
_RETENTION_EVERY = 86400


def run(config: Path | None, listen_host: str = "") -> int:
    """Serve until SIGINT or SIGTERM, and return the exit code."""
    # Read first, so that a change while the bot starts is not missed.
    files = Files.read(config or Path(settings_file.FILE_NAME))
    settings = replace(settings_file.load(config, needed=True), listen_host=listen_host)
    logs.start(settings.secrets, service=True, as_json=settings.config.monitoring.logs == "json")
    if registry.platforms(settings) or not settings.config.api.on:
        registry.require_secrets(settings)
    serving.require_libraries(settings)
    signals: list[int] = []
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda number, _frame: signals.append(number))
    try:
        _serve(settings, files, signals)
    except Misconfigured as error:
        raise UsageError(f"The bot cannot start: {error}.") from None
    except ChatError as error:
        log.error("The bot cannot start: %s.", error)
        return 1
    return 0


def _serve(settings: Settings, files: Files, signals: list[int]) -> None:
    with app.database(settings) as engines, app.sole_sender(engines, _LOCK_WAIT) as is_sole:
        if not is_sole:
            raise UsageError(f"Another weekly-report is serving {engines.file}. Stop it first.")
        with closing(JobEngine(engines)) as engine:
            _work(settings, files, engines, engine, signals)
        if engine.is_busy:
            # A normal exit would wait for the jobs' threads. They would go on sending while the next process runs
            # the same jobs again, and a message could be sent twice.
            log.info("The jobs that are still running will be run again.")
            os._exit(0)


def _work(settings: Settings, files: Files, engines: Engines, engine: JobEngine, signals: list[int]) -> None:
    """Start the jobs, the ticker and the listeners, wait for a signal, and stop taking requests."""
    with ExitStack() as stack:
        services = app.services_with_chats(settings, engines, engine, app.now)
        for chat in services.chats.values():
            chat.check()
        engine.launch(partial(_run_job, services))
        jobs.resume(services)
        reloader = Reloader(settings, files, services, engines)
        routers, liveness, watched = serving.routers(settings, services), Liveness(), settings.config.monitoring
        if watched.health or watched.metrics:
            from bot.server.monitoring import watching

            routers.append(stack.enter_context(watching(watched, engines, services, liveness)))
        every: dict[Callable[[], None], float] = {
            partial(liveness.tick, partial(scheduled_tasks.tick, services)): _TICK_EVERY,
            partial(sending.catch_up, services): _CATCH_UP_EVERY,
            reloader.look: LOOK_EVERY,
            lambda: app.apply_retention(reloader.settings, engines, app.now): _RETENTION_EVERY,
            engine.beat: BEAT_EVERY,
            engine.sweep: _SWEEP_EVERY,
        }
        # The organisation and the libraries stay for good. Searching them for garbage would stall every click.
        gc.freeze()
        gc.set_threshold(20_000)
        stack.enter_context(ticking(every))
        # The listeners start last, and so stop first: no request is accepted while the ticker and the jobs stop.
        stack.enter_context(registry.listening(settings, partial(router.handle, services), routers, liveness))
        on = {**services.chats, "the API": settings.config.api.http, "MCP": settings.config.api.mcp}
        log.info("Ready on %s, for %d people.", " and ".join(filter(on.get, on)), len(services.org.everyone))
        # The system may deliver a signal to any thread, but Python runs its handler only on this one, and only once
        # this one wakes. So it polls rather than blocks.
        while not signals:
            sleep(_LOOK_FOR_SIGNALS_EVERY)
        log.info("Stopping.")


def _run_job(services: Services, job: Job) -> None:
    with logs.run("job", job.task):
        jobs.run(services, job)
