"""`course slides` and `course site` as a user runs them."""

import re
import subprocess
import sys

import pytest

from course import out_folder
from course.cli import main
from course.out_folder import write_all
from course.publish import browser as browsers
from course.publish import commands


def course(*arguments):
    """In a process of its own, for a command that starts a browser. Its lessons are the real ones."""
    command = [sys.executable, "-X", "utf8", "-m", "course", *map(str, arguments)]
    return subprocess.run(command, capture_output=True, encoding="utf-8")


def test_a_teachers_own_copy_is_printed_a_page_a_slide_and_checked(lesson, tmp_path):
    steps = [("fragment", "One"), ("fragment", "Two")]
    tall = ("slide", "### Tall\n\n" + "- line\n" * 18)
    path = lesson(("slide", "# 我的"), *steps, tall, ("slide", "### End"), name="02_min_max_and_mean")
    out = tmp_path / "my 幻灯片 #1"
    done = course("slides", path, "--out", out, "--pdf", "--check")
    if "needs a browser" in done.stderr:
        pytest.skip(done.stderr)
    assert done.returncode == 1 and "Slide 2 (Tall)" in done.stdout
    pdf = (out / "02_min_max_and_mean.pdf").read_bytes()
    assert len(re.findall(rb"/Type /Page\b", pdf)) == 3
    assert 'href="02_min_max_and_mean.pdf"' in (out / "index.html").read_text(encoding="utf-8")


def test_the_index_keeps_the_decks_of_earlier_builds(lesson, tmp_path):
    lesson(("slide", "# One\n\n[Next](02_second.ipynb), [last](03_third.ipynb)"))
    lesson(("slide", "# Two"), name="02_second")
    lesson(("slide", "# Three"), name="03_third")
    for number in "21":
        assert main(["slides", number, "--out", str(tmp_path)]) == 0
    index = (tmp_path / "index.html").read_text(encoding="utf-8")
    assert re.findall(r'<a href="(.*?)"', index) == ["01_first.html", "02_second.html"]
    first = (tmp_path / "01_first.html").read_text(encoding="utf-8")
    assert '<a href="02_second.html">Next</a>, <a>last</a>' in first


@pytest.mark.parametrize("command", ["slides", "site"])
def test_a_users_own_file_stops_the_build(command, lesson, tmp_path, capsys):
    lesson(("slide", "# One"))
    out = tmp_path / "out"
    out.mkdir()
    (out / "index.html").write_bytes(b"mine")
    assert main([command, "--out", str(out)]) == 1
    assert "index.html is your own file" in capsys.readouterr().err
    assert {path.name: path.read_bytes() for path in out.iterdir()} == {"index.html": b"mine"}


def test_a_built_file_is_replaced_until_the_user_edits_it(tmp_path):
    (tmp_path / "notes.txt").write_bytes(b"mine")
    for text in ("first", "second"):
        write_all(tmp_path, {"a/page.html": text})
        assert (tmp_path / "a/page.html").read_bytes() == text.encode()
    (tmp_path / "a/page.html").write_bytes(b"edited")
    with pytest.raises(ValueError, match="page.html is your own file"):
        write_all(tmp_path, {"a/page.html": "third"})
    assert (tmp_path / "a/page.html").read_bytes() == b"edited"
    assert (tmp_path / "notes.txt").read_bytes() == b"mine"


def test_an_interrupted_build_can_be_run_again(tmp_path, monkeypatch):
    write_all(tmp_path, {"a": "1", "b": "1"})
    write_file = out_folder.write_file

    def stop_at_b(path, content):
        if path.name == "b":
            raise KeyboardInterrupt
        write_file(path, content)

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(out_folder, "write_file", stop_at_b)
        write_all(tmp_path, {"a": "2", "b": "2"})
    write_all(tmp_path, {"a": "3", "b": "3"})
    assert (tmp_path / "a").read_bytes() == (tmp_path / "b").read_bytes() == b"3"


@pytest.mark.parametrize("command", ["slides", "site"])
def test_a_missing_extra_gets_one_sentence(command, monkeypatch, capsys, tmp_path):
    monkeypatch.setattr(commands, "EXTRA", [*commands.EXTRA, "not_installed"])
    assert main([command, "--out", str(tmp_path)]) == 1
    (line,) = capsys.readouterr().err.splitlines()
    assert 'pip install "pencil-to-python[publish]"' in line


def test_a_missing_browser_gets_one_sentence(monkeypatch, capsys, tmp_path):
    monkeypatch.delenv(browsers.SETTING, raising=False)
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setenv("PLAYWRIGHT_BROWSERS_PATH", str(tmp_path))
    monkeypatch.setattr(browsers, "USUAL_PLACES", [])
    assert main(["slides", "02", "--pdf", "--out", str(tmp_path)]) == 1
    (line,) = capsys.readouterr().err.splitlines()
    assert "install Chrome, Chromium or Edge" in line

    monkeypatch.setenv(browsers.SETTING, str(tmp_path / "nowhere"))
    assert main(["slides", "02", "--pdf", "--out", str(tmp_path)]) == 1
    assert "nowhere would not start" in capsys.readouterr().err


def test_the_index_does_not_link_an_old_pdf_of_a_remade_deck(lesson, tmp_path):
    lesson(("slide", "# One"))
    write_all(tmp_path / "out", {"01_first.pdf": b"old"})
    assert main(["slides", "--out", str(tmp_path / "out")]) == 0
    assert ".pdf" not in (tmp_path / "out/index.html").read_text(encoding="utf-8").split("<body")[1]
