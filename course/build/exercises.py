"""Make a lesson's exercise notebook from its solution notebook."""

import copy

from nbformat import NotebookNode

from course.checker.solution_cells import ANSWER, EXPLANATION, QUICK, STARTER, sections, tags


def exercise_notebook(solution: NotebookNode) -> NotebookNode:
    """A copy, not yet run, with starting code where the answers were and no explanation left in."""
    notebook = copy.deepcopy(solution)
    notebook.metadata.pop("widgets", None)
    for section in sections(notebook.cells).values():
        section.answer["source"] = section.starting_code
    notebook.cells = [cell for cell in notebook.cells if not tags(cell) & {STARTER, EXPLANATION, QUICK}]
    for cell in notebook.cells:
        if ANSWER in tags(cell):
            cell.metadata = NotebookNode()
        if cell.cell_type == "code":
            cell.outputs, cell.execution_count = [], None
    return notebook
