"""A number in a lesson's prose is one that the lesson prints, one that its code takes in, or a listed fact.

Facts, such as a study's year or a quick question's numbers, go in the cell's metadata: "given": [1984].
"""

import re
from decimal import ROUND_HALF_UP, Decimal

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook, new_output

from course.paths import NOTEBOOKS

NUMBER = r"\d+(?:,\d{3})*(?:\.\d+)?(?:e-?\d+)?"
QUOTED = re.compile(rf"(?<![A-Za-z\d._])(\d+/\d+|{NUMBER}%?)")
NOT_RESULTS = re.compile(
    r"`[^`]*`|\]\([^)]*\)|^# \d\d|^\s*\d+\. |^\| \[?\d\d\b|[Ll]essons? \d\d(?:(?:,| and| to| or) \d\d)*",
    re.MULTILINE,
)


def quoted_numbers(markdown):
    flat = re.sub(r"\\[dt]?frac\{(\d+)\}\{(\d+)\}", r" \1/\2 ", NOT_RESULTS.sub(" ", markdown))
    return QUOTED.findall(flat.replace(r"\%", "%"))


def printed_text(notebook):
    outputs = [output for cell in notebook.cells for output in cell.get("outputs", [])]
    return "\n".join(
        output.get("text") or output.data["text/plain"]
        for output in outputs
        if "image/png" not in output.get("data", {})
    )


def value_of(written):
    return Decimal(written.replace(",", "").rstrip("%")) / (100 if written.endswith("%") else 1)


def is_printed(quoted, printed):
    found = QUOTED.findall(printed)
    if "/" in quoted:
        return quoted in found
    values = [value_of(part) for number in found for part in number.split("/")]
    if quoted.replace(",", "").isdigit():
        return value_of(quoted) in values
    last_place = Decimal(1).scaleb(Decimal(quoted.replace(",", "").rstrip("%")).as_tuple().exponent)
    last_place /= 100 if quoted.endswith("%") else 1
    return any(
        (value / last_place).to_integral_value(ROUND_HALF_UP) * last_place == value_of(quoted)
        for value in values
    )


def unsupported_numbers(notebook):
    printed = printed_text(notebook)
    code = "\n".join(cell.source for cell in notebook.cells if cell.cell_type == "code")
    inputs = {
        value_of(number) for number in re.findall(r"(?<![\w.])\d+(?:\.\d+)?", code.replace("_000", "000"))
    }
    return [
        quoted
        for cell in notebook.cells
        if cell.cell_type == "markdown"
        for quoted in quoted_numbers(cell.source)
        if quoted not in map(str, cell.metadata.get("given", []))
        and not ("/" not in quoted and value_of(quoted) in inputs)
        and not is_printed(quoted, printed)
    ]


@pytest.mark.parametrize("path", sorted(NOTEBOOKS.glob("*.ipynb")), ids=lambda path: path.stem)
def test_each_number_in_the_prose_is_found_in_the_lesson(path):
    assert unsupported_numbers(nbformat.read(path, 4)) == []


@pytest.mark.parametrize(
    ("prose", "drifted"),
    [
        (r"In lesson 07, 1,247 were right: 0.69, or 69%, and $\frac{3}{7}$ with 25 rows.", []),
        ("1,246 were right.", ["1,246"]),
        ("That is 0.68, or 70%.", ["0.68", "70%"]),
        (r"It is $\frac{7}{3}$.", ["7/3"]),
        ("It is 13.", ["13"]),
    ],
)
def test_a_number_that_has_drifted_is_caught(prose, drifted):
    cell = new_code_cell("score(25)", outputs=[new_output("stream", text="1247 0.68976 3/7 12.9")])
    assert unsupported_numbers(new_notebook(cells=[cell, new_markdown_cell(prose)])) == drifted
