import shutil
import subprocess
import sys
from pathlib import Path

import pytest


@pytest.mark.thorough
@pytest.mark.parametrize(
    "skipping", ["def test_it(): pytest.skip('no server')", "pytest.skip('no server', allow_module_level=True)"]
)
def test_a_skipped_test_fails_the_run(tmp_path, skipping):
    shutil.copy(Path(__file__).with_name("conftest.py"), tmp_path)
    (tmp_path / "test_skipping.py").write_text(f"import pytest\n{skipping}\ndef test_other(): assert pytest\n")
    done = subprocess.run([sys.executable, "-m", "pytest"], cwd=tmp_path, capture_output=True, text=True, check=False)
    assert done.returncode != 0
    assert "No test may be skipped. Skipped: no server" in done.stdout
