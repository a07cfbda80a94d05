import subprocess
import sys
from io import StringIO

import pytest

from bot.cli.main import main
from tests.office import ann_works, payments
from tests.product_text import product_words


@pytest.fixture
def repo(tmp_path):
    repo = payments(tmp_path)
    ann_works(repo)
    return repo


@pytest.fixture
def shell(tmp_path, monkeypatch, capfd):
    """Runs `weekly-report` in this process, in the test's folder."""
    monkeypatch.chdir(tmp_path)

    def run(*args, typed=""):
        monkeypatch.setattr(sys, "argv", ["weekly-report", *map(str, args)])
        monkeypatch.setattr(sys, "stdin", StringIO(typed))
        with pytest.raises(SystemExit) as stop:
            main()
        out, err = capfd.readouterr()
        assert product_words("unexpected error", within="stopped on an unexpected error") not in err, err
        return subprocess.CompletedProcess(args, stop.value.code or 0, out, err)

    return run
