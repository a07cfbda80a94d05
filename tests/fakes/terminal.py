"""The real command on a pseudo-terminal, with someone at the keyboard."""

import codecs
import os
import pty
import select
import subprocess
import sys
from pathlib import Path

from tests.fakes.driver import PATIENCE
from tests.office import COMMAND

# Makes standard input the controlling terminal, which Ctrl-C and hidden input need, and then becomes the command.
# A shell starts a background job with SIGINT ignored, and the command would inherit that from the tests.
_LOGIN = """
import os, signal, sys
os.login_tty(0)
signal.signal(signal.SIGINT, signal.SIG_DFL)
os.execv(sys.argv[1], sys.argv[1:])
"""
_PROMPT = "› "


class Terminal:
    """Runs `weekly-report`. `screen` is all that it has shown, with whatever the terminal echoed."""

    def __init__(self, *args: str, cwd: Path, env: dict[str, str] | None = None, command=COMMAND) -> None:
        self._keyboard, line = pty.openpty()
        self._process = subprocess.Popen(
            [sys.executable, "-c", _LOGIN, *command, *args],
            cwd=cwd,
            env={**os.environ, "LC_ALL": "C.UTF-8", **(env or {})},
            stdin=line,
        )
        os.close(line)
        self._decoder = codecs.getincrementaldecoder("utf-8")()
        self.screen, self.answers, self._seen = "", 0, 0

    def __enter__(self):
        return self

    def __exit__(self, *_) -> None:
        self._process.kill()
        self._process.wait()
        os.close(self._keyboard)

    def wait_for(self, text: str) -> str:
        """Return what has been shown since the last wait, up to and with the text."""
        while (at := self.screen.find(text, self._seen)) < 0:
            assert self._read(), f"The command ended before it showed “{text}”:\n{self.screen}"
        shown, self._seen = self.screen[self._seen : at + len(text)], at + len(text)
        return shown

    def answer(self, question: str, typed: str = "") -> str:
        """Answer the next question, which must have these words. Return what was shown since the last one."""
        self.answers += 1
        return self.press(question, f"{typed}\n")

    def press(self, question: str, keys: str) -> str:
        shown = self.wait_for(_PROMPT)
        assert question in shown, self.screen
        os.write(self._keyboard, keys.encode())
        return shown

    def finish(self) -> int:
        """Wait for the command's end, and return its exit code."""
        while self._read():
            pass
        assert "Traceback" not in self.screen, self.screen
        return self._process.wait(PATIENCE)

    def _read(self) -> bool:
        assert select.select([self._keyboard], [], [], 3 * PATIENCE)[0], f"Nothing more is shown:\n{self.screen}"
        try:
            shown = os.read(self._keyboard, 65536)
        except OSError:
            return False
        self.screen += self._decoder.decode(shown).replace("\r", "")
        return bool(shown)
