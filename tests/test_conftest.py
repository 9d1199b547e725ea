import os
import shutil
import subprocess
import sys

import pytest

from course.launcher.command import PROJECT


@pytest.mark.parametrize(("ci", "summary"), [("", "2 skipped"), ("true", "1 failed, 1 error")])
def test_a_skip_is_a_failure_in_ci(tmp_path, ci, summary):
    shutil.copy(PROJECT / "conftest.py", tmp_path)
    (tmp_path / "test_a.py").write_text("import pytest\npytest.importorskip('absent')", encoding="utf-8")
    (tmp_path / "test_b.py").write_text("import pytest\ndef test(): pytest.skip('no')", encoding="utf-8")
    variables = {**os.environ, "CI": ci, "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"}
    command = [sys.executable, "-m", "pytest", "-q", "--continue-on-collection-errors"]
    assert (
        summary in subprocess.run(command, cwd=tmp_path, env=variables, capture_output=True, text=True).stdout
    )
