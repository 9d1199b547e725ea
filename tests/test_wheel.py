"""Installed away from the checkout, the package still has its notebooks and its data."""

import os
import subprocess
import sys
import zipfile

import pytest

from course import paths
from course.launcher.command import PROJECT

USE = """
import helpers as h
from course import cli, paths
assert "installed" in paths.NOTEBOOKS.parts and "installed" in h.data_path("penguins.csv").parts
assert len(h.load("penguins")) == 344
raise SystemExit(cli.main(["start", "--no-open"]))
"""


def test_a_wheel_carries_everything(tmp_path):
    wheels = pytest.importorskip("hatchling.builders.wheel", reason="needs the dev extra: python run.py test")
    (wheel,) = wheels.WheelBuilder(str(PROJECT)).build(directory=str(tmp_path), versions=["standard"])
    with zipfile.ZipFile(wheel) as archive:
        archive.extractall(tmp_path / "installed")
        carried = set(archive.namelist())
    files = [
        path for path in PROJECT.glob("course/**/*") if path.is_file() and "__pycache__" not in path.parts
    ]
    assert {path.relative_to(PROJECT).as_posix() for path in files} <= carried

    variables = {**os.environ, "PYTHONPATH": str(tmp_path / "installed"), "JUPYTER_DATA_DIR": str(tmp_path)}
    subprocess.run([sys.executable, "-c", USE], cwd=tmp_path, env=variables, check=True)
    laid = paths.lessons(root=tmp_path / "my-work")
    assert laid and [path.name for path in laid] == [path.name for path in paths.lessons()]
