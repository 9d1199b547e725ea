"""The command, and the report in the terminal, on a page and in a notebook."""

import html
import re
import unicodedata

import numpy as np
import pandas as pd
import pytest

import course
from course.cli import main

LABELS = ["<b>粗</b>", "$x$ a|b", "红色\x1b[2J"]


@pytest.fixture
def file(tmp_path):
    kind = np.repeat(range(3), 20)
    size = kind + np.random.RandomState(0).normal(scale=0.35, size=60)
    table = pd.DataFrame({"编号": range(60), "长\x07度": size, "<i>种类": np.array(LABELS)[kind]})
    table.to_csv(tmp_path / "表 1.csv", index=False)
    return tmp_path / "表 1.csv"


def evaluate(*arguments):
    return main(["evaluate", *map(str, arguments)])


def test_the_terminal_report_lines_up_and_has_no_control_characters(file, capsys):
    assert evaluate(file, "--target", "<I>种类") == 0
    out = capsys.readouterr().out
    assert not re.search(r"[\x00-\x09\x0b-\x1f]", out) and r"红色\x1b[2J" in out
    matrix = out.split("Confusion matrix")[1].splitlines()[1:5]
    widths = {sum(1 + (unicodedata.east_asian_width(letter) == "W") for letter in line) for line in matrix}
    assert len(widths) == 1 and "Yes: " in out and "--keep '编号'" in out


def test_a_file_with_no_header_and_the_readers_advice(tmp_path, capsys):
    rows = [f"{'-' if at == 20 else at * 7 % 31 + 0.5},{at % 2}" for at in range(40)]
    (tmp_path / "bare.csv").write_text("\n".join(rows), encoding="utf-8")
    assert evaluate(tmp_path / "bare.csv", "--target", "2") == 0
    out = " ".join(capsys.readouterr().out.split())
    assert "columns are numbered" in out and "--missing -" in out and "No: nothing beats" in out
    assert evaluate(tmp_path / "bare.csv", "--target", "2", "--missing", "-") == 0
    assert "--missing" not in capsys.readouterr().out


@pytest.mark.parametrize("arguments", [["--target", "9"], ["--target", "3", "--seed", "-1"]])
def test_bad_input_gets_one_line(file, capsys, arguments):
    assert evaluate(file, *arguments) == 1
    out, err = capsys.readouterr()
    assert out == "" and err.count("\n") == 1 and "\x07" not in err


def test_the_page_stands_alone_and_only_an_untouched_one_is_replaced(file, tmp_path):
    out = tmp_path / "new folder" / "report.html"
    assert evaluate(file, "--target", "3", "--out", out) == 0
    page = out.read_text(encoding="utf-8")
    assert re.findall(r'(?:src|href)="(.{15})', page) == ["data:image/png;"] * 2
    assert not re.search("<b>|<i>|<script|\x1b", page) and "<b>粗</b>" in html.unescape(page)
    assert evaluate(file, "--target", "3", "--out", out, "--seed", "1") == 0
    assert out.read_text(encoding="utf-8") != page
    out.write_text(page.replace("<body>", "<body>My remarks"), encoding="utf-8")
    assert evaluate(file, "--target", "3", "--out", out) == 1
    assert "My remarks" in out.read_text(encoding="utf-8")


@pytest.mark.parametrize("name", ["表 1.csv", "mine.html", "."])
def test_out_never_overwrites_the_input_or_other_work(file, tmp_path, capsys, name):
    (tmp_path / "mine.html").write_text("<p>mine</p>", encoding="utf-8")
    before = {path: path.read_bytes() for path in tmp_path.iterdir()}
    assert evaluate(file, "--target", "3", "--out", tmp_path / name) == 1
    assert "already exists" in capsys.readouterr().err
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == before


def test_a_notebook_gets_words_and_two_figures(file, monkeypatch):
    shown = []
    monkeypatch.setattr("IPython.display.display", lambda bundle, **_: shown.append(bundle))
    course.evaluate(file, 3)._ipython_display_()
    assert ["image/png" in bundle for bundle in shown] == [False, True, True]
    assert not re.search(r"\$|<b>|<style|<img", shown[0]["text/html"])
