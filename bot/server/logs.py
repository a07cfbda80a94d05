"""Standard error: progress, warnings and errors, never a secret. A service's log holds none of people's text either."""

import json
import logging
import sys
import threading
import traceback
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import asdict, dataclass
from datetime import UTC, datetime
from time import monotonic
from uuid import uuid4

from pipeline.language.text import Text, printable

RUNS = "bot.runs"
"""The logger that gets a record, with an `Ended` as its `ended`, at the end of each run."""

_OURS = ("bot", "handlers", "pipeline")
"""The packages that log at INFO. Not `storage`: SQLAlchemy logs every use of its pool under our subclass's name."""
_CODES = ("sqlstate", "sqlite_errorname", "strerror")
"""The attributes of a database or system exception that give its cause without quoting any data."""


@dataclass
class _Run:
    id: str
    failed: bool = False


_run: ContextVar[_Run | None] = ContextVar("run", default=None)


@dataclass(frozen=True)
class Ended:
    """How a request or a job ended. It goes into the JSON log and the metrics."""

    kind: str
    name: str
    seconds: float
    failed: bool


@contextmanager
def run(kind: str, name: str, run_id: str | None = None) -> Iterator[None]:
    """Mark the log lines of a request or a job with one id, and time it.

    `kind` is "request" or "job", and `name` is its platform or task: both become labels of metrics. Most failures are
    answered and not raised, so a run has also failed if it logged an error.
    """
    current = _Run(run_id or uuid4().hex)
    token, began = _run.set(current), monotonic()
    try:
        yield
    except BaseException:
        current.failed = True
        raise
    finally:
        ended = Ended(kind, name, round(monotonic() - began, 4), current.failed)
        logging.getLogger(RUNS).info(
            "The %s %s.", kind, "failed" if current.failed else "ended", extra={"ended": ended}
        )
        _run.reset(token)


class _FailsItsRun(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        if current := _run.get():
            current.failed = True


def start(secrets: Sequence[str] = (), *, service: bool = False, as_json: bool = False) -> None:
    """Send the log to standard error with these secrets masked. A `service` also logs times, run ids and traces."""
    handler = logging.StreamHandler(sys.stderr)
    text_format = _Lines if service else _Shell
    handler.setFormatter((_Json if as_json else text_format)(secrets))
    handler.addFilter(lambda record: as_json or record.name != RUNS)
    logging.basicConfig(level=logging.WARNING, handlers=[handler, _FailsItsRun(logging.ERROR)], force=True)
    for package in _OURS:
        logging.getLogger(package).setLevel(logging.INFO)
    # At a shell, the result itself says which source failed.
    logging.getLogger("pipeline.collect").setLevel(logging.INFO if service else logging.ERROR)
    if service:
        # Python would print thread failures and warnings itself, with nothing masked.
        threading.excepthook = _log_thread_failure
        logging.captureWarnings(True)


def mask_too(secrets: Sequence[str]) -> None:
    """Mask these secrets from now on, as well as the earlier ones."""
    for handler in logging.getLogger().handlers:
        if isinstance(handler.formatter, _Shell):
            handler.formatter.secrets = sorted({*handler.formatter.secrets, *secrets}, key=len, reverse=True)


def frames_of(error: BaseException) -> str:
    """Return an exception's stack frames without its message, which may quote someone's text."""
    return "".join(traceback.format_tb(error.__traceback__))


def _log_thread_failure(failure: threading.ExceptHookArgs) -> None:
    logging.getLogger(__name__).error("A thread failed", exc_info=failure.exc_value)


class _Shell(logging.Formatter):
    """The format for a shell: the message and the error's cause, in one line."""

    def __init__(self, secrets: Sequence[str]) -> None:
        super().__init__()
        self.secrets = secrets

    def format(self, record: logging.LogRecord) -> str:
        error = _error_of(record)
        return self._masked(record.getMessage() + (f": {type(error).__name__}: {error}" if error else ""))

    def _masked(self, text: str) -> str:
        for secret in self.secrets:
            text = text.replace(secret, "[secret]")
        return printable(text)


class _Lines(_Shell):
    def format(self, record: logging.LogRecord) -> str:
        fields = self._fields(record)
        run_id = f" [{fields['run_id']}]" if "run_id" in fields else ""
        line = f"{self.formatTime(record)} {record.levelname} {record.name}{run_id}: {fields['message']}"
        return f"{line}\n{fields['trace']}" if "trace" in fields else line

    def _fields(self, record: logging.LogRecord) -> dict[str, str]:
        error, current = _error_of(record), _run.get()
        fields = {
            "run_id": current and current.id,
            "message": _without_quotes(record),
            "error": error and _safe_description(error),
            "trace": error and _trace(error),
        }
        return {name: self._masked(value) for name, value in fields.items() if isinstance(value, str)}


class _Json(_Lines):
    def format(self, record: logging.LogRecord) -> str:
        time = datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds")
        head = {"time": time, "level": record.levelname.lower(), "logger": record.name}
        ended = getattr(record, "ended", None)
        return json.dumps(head | self._fields(record) | (asdict(ended) if ended else {}), ensure_ascii=False)


def _error_of(record: logging.LogRecord) -> BaseException | None:
    return record.exc_info[1] if record.exc_info else None


def _chain(error: BaseException | None) -> list[BaseException]:
    """Return an exception with its causes, the earliest first."""
    chain: list[BaseException] = []
    while error and error not in chain:
        chain.insert(0, error)
        error = error.__cause__ or (None if error.__suppress_context__ else error.__context__)
    return chain


def _safe_description(error: BaseException) -> str:
    """Return an exception's type, with our own words for it or its code. Other words may quote a row or a report."""
    cause = getattr(error, "cause", None)
    codes = (getattr(getattr(error, "orig", error), each, None) for each in _CODES)
    detail = cause.en if isinstance(cause, Text) else next((each for each in codes if isinstance(each, str)), None)
    return f"{type(error).__name__}: {detail}" if detail else type(error).__name__


def _trace(error: BaseException) -> str:
    return "\nwhich led to:\n".join(f"Traceback:\n{frames_of(each)}{_safe_description(each)}" for each in _chain(error))


def _without_quotes(record: logging.LogRecord) -> str:
    """Return a record's message, with any exception that a library pasted into it replaced by a safe description.

    Our own lines name only errors that are fit to be shown, and are left alone.
    """
    message = record.getMessage()
    if record.name.partition(".")[0] in _OURS:
        return message
    given = [each for each in record.args or () if isinstance(each, BaseException)]
    errors = [each for error in (_error_of(record), sys.exception(), *given) for each in _chain(error)]
    quotes = {quote: _safe_description(each) for each in errors for quote in (repr(each), str(each)) if quote}
    for quote in sorted(quotes, key=len, reverse=True):
        message = message.replace(quote, quotes[quote])
    return message
