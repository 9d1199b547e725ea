"""From a solution notebook to the notebook that a learner starts with."""

import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook, new_output

from course.build.exercises import exercise_notebook

CHECK = new_code_cell('course.check("name", f)', outputs=[new_output("stream", text="correct")])


def tagged(code, *tags):
    return new_code_cell(code, metadata={"tags": list(tags)})


def made_from(*cells):
    return exercise_notebook(new_notebook(cells=list(cells))).cells


@pytest.mark.parametrize(
    ("answer", "stub"),
    [
        ("secret = 2  # secret\nf = secret + 1", "f = ..."),
        ('f = {"a": 1, "b": [2]}', 'f = {\n    "a": ...,\n    "b": ...,\n}'),
        ("def secret(): return 1\ndef f(x, k=2):\n    return secret()", "def f(x, k=2):\n    ..."),
        ('def f(x):\n    """Double."""\n    return 2 * x', 'def f(x):\n    """Double."""\n    ...'),
    ],
)
def test_only_the_outline_of_an_answer_is_left(answer, stub):
    cells = made_from(tagged(answer, "answer"), CHECK, tagged("secret", "explanation"))
    assert [(cell.source, cell.outputs) for cell in cells] == [(stub, []), (CHECK.source, [])]


def test_a_starter_takes_the_answers_place():
    cells = made_from(new_markdown_cell("Mend"), tagged("f = 1", "starter"), tagged("f = 2", "answer"), CHECK)
    assert [cell.source for cell in cells] == ["Mend", "f = 1", CHECK.source]


@pytest.mark.parametrize(
    "cells",
    [
        [tagged("f = 2"), CHECK],
        [tagged("f = 2", "answer")],
        [tagged("g = 1", "answer"), tagged("f = 2", "answer"), CHECK],
    ],
)
def test_a_slip_in_tagging_is_refused_rather_than_leaking_an_answer(cells):
    with pytest.raises(ValueError, match="answer"):
        made_from(*cells)
