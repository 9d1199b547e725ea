import ast
from types import SimpleNamespace

import nbformat
import pytest

from course.paths import NOTEBOOKS


@pytest.fixture(scope="session")
def lesson_functions():
    """`lesson_functions("02")` gives the functions that lesson 02 defines, without running the rest."""

    def load(number):
        (path,) = NOTEBOOKS.glob(f"{number}_*.ipynb")
        code = "\n".join(cell.source for cell in nbformat.read(path, 4).cells if cell.cell_type == "code")
        kinds = (ast.Import, ast.ImportFrom, ast.FunctionDef, ast.ClassDef)
        definitions = ast.Module([node for node in ast.parse(code).body if isinstance(node, kinds)], [])
        names = {}
        exec(compile(definitions, path.name, "exec"), names)
        return SimpleNamespace(**names)

    return load
