"""Progress, read from notebooks that a learner saved."""

import json
from pathlib import Path

import pytest

from course import progress
from course.checker.record import record
from course.cli import main
from course.exercises import declared_in

SAVED = Path(__file__).with_name("saved_by_jupyterlab.json")


@pytest.fixture(autouse=True)
def _two_lessons(monkeypatch):
    monkeypatch.setattr(progress, "lesson_files", lambda: [1, 2])


def save(path, notebook):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(json.dumps(notebook), encoding="utf-8")


def with_checks(*checks):
    return {"cells": [{"outputs": [{"metadata": record(name, status)}]} for name, status in checks]}


def saved_sample():
    return json.loads(SAVED.read_text(encoding="utf-8"))


def test_a_notebook_saved_with_the_first_release_is_still_read(tmp_path, capsys):
    save(tmp_path / "exercises" / "02.ipynb", saved_sample())
    assert main(["progress", str(tmp_path)]) == 0
    lines = [" ".join(line.split()) for line in capsys.readouterr().out.splitlines()]
    assert "02_min_max_and_mean ~#~~.~.. 1 solved, 4 tried, 3 untouched" in lines
    assert lines[-1].startswith("Next: finish min_max_by_hand in") and "02.ipynb" in lines[-1]


def test_cells_may_be_moved_added_and_deleted_and_the_notebook_renamed(tmp_path):
    notebook = saved_sample()
    kept = [cell for cell in notebook["cells"] if cell.get("outputs")]
    notebook["cells"] = [{"cell_type": "raw", "source": "✓ min_max: correct"}, *reversed(kept)]
    save(tmp_path / "zh" / "我的 练习.ipynb", notebook)
    found = progress.read_progress(tmp_path)
    assert found.solved == {"mean_normalize_by_hand"}
    assert found.tried == {"min_max_by_hand", "min_max", "mean_normalize", "scale_new"}


def test_a_solved_exercise_stays_solved_but_solutions_and_checkpoints_do_not_count(tmp_path):
    save(tmp_path / "a.ipynb", with_checks(("min_max", "correct"), ("min_max", "incorrect")))
    for folder in ("solutions", "zh/solutions", ".ipynb_checkpoints"):
        save(tmp_path / folder / "a.ipynb", with_checks(("scale_new", "correct")))
    found = progress.read_progress(tmp_path)
    assert (found.solved, found.tried) == ({"min_max"}, set())


def test_quick_questions_and_unknown_records_are_not_counted(tmp_path):
    checks = ("quick_min_max", "correct"), ("from_the_future", "correct"), ("min_max", "a new status")
    save(tmp_path / "a.ipynb", with_checks(*checks))
    assert "In all: 0 solved, 0 tried" in "\n".join(progress.report(tmp_path))


@pytest.mark.parametrize(
    "content",
    [b"", SAVED.read_bytes()[:900], b"\xff\x00\xfe", b"[]", b'{"cells": [1]}', b"[" * 9999],
    ids=len,
)
def test_a_damaged_notebook_is_named_and_the_rest_are_shown(tmp_path, content):
    (tmp_path / "broken.ipynb").write_bytes(content)
    save(tmp_path / "good.ipynb", with_checks(("min_max", "correct")))
    text = "\n".join(progress.report(tmp_path))
    assert "broken.ipynb is damaged" in text and "In all: 1 solved" in text


def test_the_next_step_goes_on_from_the_furthest_lesson_then_back_to_the_gaps(tmp_path):
    def next_step(*solved):
        save(tmp_path / "a.ipynb", with_checks(*((name, "correct") for name in solved)))
        return list(progress.report(tmp_path))[-1]

    first = next(iter(declared_in(1)))
    assert next_step().startswith(f"Next: {first} in")
    assert next_step("min_max_by_hand").startswith("Next: mean_normalize_by_hand in")
    assert next_step(*declared_in(2)).startswith(f"Next: {first} in")
    assert next_step(*declared_in(1), *declared_in(2)).startswith("You have solved every exercise.")


def test_a_folder_without_notebooks_gets_one_clear_line(tmp_path, capsys):
    assert main(["progress", str(tmp_path / "nowhere")]) == 1
    assert "course start" in capsys.readouterr().err
