"""Reads a source in a process of its own, which can be stopped at the timeout and cannot take the bot's memory.

A thread can do neither: nothing interrupts a parser that is stuck in compiled code or on a dead network folder.
"""

import logging
import os
import pickle
import resource
import subprocess
import sys
from contextlib import suppress
from dataclasses import replace
from datetime import datetime
from math import ceil
from pathlib import Path

from pipeline.clients.errors import SourceError
from pipeline.domain.period import Span
from pipeline.language.text import Text
from pipeline.sources.base import Reading, Source, SourceContext
from pipeline.sources.store import InMemorySourceStore

log = logging.getLogger(__name__)

MOST_MEGABYTES = 2048

TIMED_OUT = Text(
    "it did not answer within {seconds:g} seconds; try again, or raise its “timeout”",
    "{seconds:g} 秒内没有响应，请重试或调大它的“timeout”",
)
_STOPPED = Text(
    "reading it failed unexpectedly or needed more than {most} MB of memory; the admin can find more in the log",
    "读取时出现意外错误，或所需内存超过 {most} MB，管理员可查看日志",
)


def read_isolated(source: Source, span: Span, now: datetime, context: SourceContext) -> Reading:
    """Return the source's reading from a child process, or raise SourceError if that fails or times out."""
    # A database's connections cannot pass to another process, and a source that parses files keeps nothing.
    context = replace(context, environ=dict(context.environ), store=InMemorySourceStore())
    request = pickle.dumps((source, span, now, context))
    # -P keeps the current folder, which may be anyone's repository, from supplying modules.
    command = [sys.executable, "-P", "-m", __name__]
    import_path = [*filter(None, sys.path), str(Path(__file__).parents[3])]
    environ = {**os.environ, "PYTHONPATH": os.pathsep.join(map(os.path.abspath, import_path))}
    try:
        done = subprocess.run(command, input=request, capture_output=True, env=environ, timeout=source.timeout)
    except subprocess.TimeoutExpired:
        raise SourceError(TIMED_OUT.fill(seconds=source.timeout)) from None
    if done.returncode:
        log.error("The process that read %s failed: %s", source.name, done.stderr.decode(errors="replace")[-4000:])
        raise SourceError(_STOPPED.fill(most=MOST_MEGABYTES))
    outcome = pickle.loads(done.stdout)
    if not isinstance(outcome, Reading):
        raise SourceError(*outcome)
    return outcome


def _main() -> None:
    """Run as the child: read the pickled request on stdin, and write the pickled outcome to stdout."""
    source, span, now, context = pickle.load(sys.stdin.buffer)
    # The limit on CPU time also ends a process whose parent has died.
    for kind, most in ((resource.RLIMIT_DATA, MOST_MEGABYTES * 2**20), (resource.RLIMIT_CPU, ceil(source.timeout) + 1)):
        # A system may refuse, or have a lower limit already.
        with suppress(ValueError, OSError):
            resource.setrlimit(kind, (most, most))
    outcome: object
    try:
        outcome = source.read(span, now, context)
    except SourceError as error:
        outcome = error.cause, error.state
    pickle.dump(outcome, sys.stdout.buffer)


if __name__ == "__main__":
    _main()
