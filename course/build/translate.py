"""Put a notebook into another language. The same walk lists its texts for the catalogue."""

import ast
import copy
import posixpath
import re
from collections.abc import Callable
from functools import partial

from nbformat import NotebookNode

from course.build import code_text
from course.build.displayed import Literal, Use, called, displayed_literals
from course.build.review import LINK
from course.build.saved import code_cells
from helpers.messages import say

# What a translator is told about each kind of text.
PROSE = "Markdown cell"
FIGURE = "Description of a figure"
COMMENT = "Comment in code"
NOTES = {
    Use.SHOWN: "Text shown by this code:",
    Use.HEADING: "Table heading, changed throughout the notebook's code. If it is data, copy it:",
}


def texts(notebook: NotebookNode) -> dict[str, str]:
    """Every text that can be translated, in order, with a note for the translator."""
    found: dict[str, str] = {}

    def record(text: str, note: str) -> str:
        found.setdefault(text, note)
        return text

    _reword(notebook, record)
    return found


def translate(notebook: NotebookNode, words: dict[str, str], language: str, folder: str = "") -> NotebookNode:
    """A copy for the language's edition. `folder` is where the notebook lies within an edition."""
    notebook = _reword(notebook, lambda text, _: words.get(text, text))
    for cell in notebook.cells:
        if cell.cell_type == "markdown":
            cell.source = LINK.sub(partial(_relink, folder=folder), cell.source)
        elif cell.cell_type == "code":
            cell.source = _speak(cell.source, language)
    return notebook


def _reword(notebook: NotebookNode, reword: Callable[[str, str], str]) -> NotebookNode:
    def word(text: str, note: str) -> str:
        has_words = re.search(r"[A-Za-z]{2}", re.sub(r"\{[^{}]*\}", "", text) if "\n" in note else text)
        return reword(text, note) if has_words else text

    notebook = copy.deepcopy(notebook)
    trees = {id(cell): code_text.parse(cell.source) for cell in code_cells(notebook)}
    vouched = {text for cell in notebook.cells for text in cell.metadata.get("translate", [])}
    literals = displayed_literals(list(trees.values()), vouched)
    headings: dict[str, str] = {}
    for cell in notebook.cells:
        if cell.cell_type == "markdown":
            cell.source = word(cell.source, PROSE)
        elif cell.cell_type == "code":
            own = {node: literals[node] for node in ast.walk(trees[id(cell)]) if node in literals}
            cell.source = _reword_code(cell.source, own, word, headings)
        if "alt" in cell.metadata:
            cell.metadata.alt = word(cell.metadata.alt, FIGURE)
    return notebook


def _reword_code(
    source: str, literals: dict[Literal, Use], word: Callable[[str, str], str], headings: dict[str, str]
) -> str:
    edits = []
    for span in code_text.comments(source):
        if (text := word(span.text, COMMENT)) != span.text:
            edits.append((span, code_text.as_comment(text, source, span)))
    for node in sorted(literals, key=lambda node: (node.lineno, node.col_offset)):
        span = code_text.literal_span(source, node)
        line = source.split("\n")[node.lineno - 1].strip()
        text = word(span.text, f"{NOTES[literals[node]]}\n{line}")
        if literals[node] is Use.HEADING and headings.setdefault(text, span.text) != span.text:
            raise ValueError(say("Two headings would both become {text!r}. Tell them apart.", text=text))
        if text != span.text:
            edits.append((span, code_text.as_literal(text, node)))
    return code_text.replace(source, edits)


def _speak(source: str, language: str) -> str:
    """Make `course.setup(language="en")` name the edition's language."""
    edits = [
        (code_text.literal_span(source, value), f'"{language}"')
        for call in ast.walk(code_text.parse(source))
        if isinstance(call, ast.Call) and called(call) == "setup"
        for value in [*call.args, *(keyword.value for keyword in call.keywords if keyword.arg == "language")]
        if isinstance(value, ast.Constant)
    ]
    return code_text.replace(source, edits)


def _relink(link: re.Match[str], folder: str) -> str:
    """An edition holds only notebooks and lies a folder deeper, so links to other files must climb out."""
    address = link["address"]
    if re.match(r"[a-z]+:|[/#]", address) or address.partition("#")[0].endswith(".ipynb"):
        return link[0]
    moved = posixpath.normpath(posixpath.join("..", ".." if folder else "", folder, address))
    return link[0].removesuffix(address) + moved + ("/" if address.endswith("/") else "")
