"""Decide which string literals in a notebook's code are only there to be read.

Each literal is followed to where it is used. A use that is not recognised counts as logic, and keeps the
literal out of the catalogue: a label left in English is a smaller harm than a changed result.
"""

import ast
import csv
import re
from collections import defaultdict
from collections.abc import Collection
from enum import Enum, auto
from functools import cache
from pathlib import Path

from helpers.datasets import DATA_FOLDER

Literal = ast.Constant | ast.JoinedStr
# Where a text sits within nested lists and tuples, outermost first. None is any position.
Inside = tuple[int | None, ...]

FIGURES = Path(__file__).resolve().parent.parent / "figures"
# Calls whose plain arguments are shown, calls whose `label=` is, and keywords that are in any call.
SHOWING = re.compile(
    r"print|display|Markdown|text|annotate|legend|bar_label|set_label|set_caption|\w+Error"
    r"|(set_|sup)?(title|[xy]label|[xy]ticks|[xy]ticklabels)"
)
PLOTTING = re.compile(
    r"plot|scatter|barh?|hist|stem|step|ax[hv](line|span)|[hv]lines|fill_between|errorbar|colorbar"
)
SHOWN_KEYWORDS = {"title", "xlabel", "ylabel", "tick_labels", "description", "caption", "unit"}
# Calls that make a table, that name part of one, and that pick a column by its name.
TABLES = {"DataFrame", "Series", "Index", "concat"}
NAMING = {"rename", "rename_axis", "to_frame", "set_axis"}
PICKING = {"sort_values", "set_index", "groupby", "drop", "nlargest", "nsmallest"}


class Use(Enum):
    SHOWN = auto()
    HEADING = auto()  # Names a row or column of a table that the notebook makes.
    LOOKUP = auto()  # Picks a row or column by its name.
    LOGIC = auto()


def displayed_literals(cells: list[ast.Module], also: Collection[str] = ()) -> dict[Literal, Use]:
    """The literals that may be translated: those only shown, and the notebook's own table headings.

    A heading is translated wherever it stands, so that look-ups still find it. `also` names literals that
    the author vouches for.
    """
    flow = _Flow(cells)
    uses = {node: flow.uses(node) for node in flow.literals}
    found = {node: Use.SHOWN for node in uses if uses[node] == {Use.SHOWN}}

    same_text = defaultdict(list)
    for node in uses:
        if isinstance(node, ast.Constant):
            same_text[str(node.value)].append(node)
    for text, nodes in same_text.items():
        together = set().union(*(uses[node] for node in nodes))
        is_ours = text not in flow.fixed_names and text not in _words_in_data()
        if text in also or (Use.HEADING in together and Use.LOGIC not in together and is_ours):
            found.update(dict.fromkeys(nodes, Use.HEADING))
    for node in uses:
        if isinstance(node, ast.JoinedStr) and uses[node] - {Use.SHOWN} == {Use.HEADING}:
            found[node] = Use.HEADING
    return found


@cache
def _words_in_data() -> set[str]:
    words: set[str] = set()
    for path in [*DATA_FOLDER.glob("*.csv"), *DATA_FOLDER.glob("*.txt")]:
        lines = path.read_text(encoding="utf-8", errors="replace").splitlines()
        words.update(*(csv.reader(lines) if path.suffix == ".csv" else map(str.split, lines)))
    return words


@cache
def _figure_parameters() -> dict[str, list[str]]:
    """The parameters of each function in `course.figures`, read without loading matplotlib."""
    modules = (ast.parse(path.read_text(encoding="utf-8")) for path in sorted(FIGURES.glob("*.py")))
    functions = (node for module in modules for node in module.body if isinstance(node, ast.FunctionDef))
    return {function.name: [parameter.arg for parameter in function.args.args] for function in functions}


def called(call: ast.Call) -> str:
    """The last part of the function's name: `title` for `plt.title(...)`."""
    return getattr(call.func, "attr", None) or getattr(call.func, "id", "")


class _Flow:
    """Follows a value outwards through the expressions, variables and functions that carry it."""

    def __init__(self, cells: list[ast.Module]) -> None:
        self.notebook = ast.Module([statement for cell in cells for statement in cell.body], [])
        nodes = list(ast.walk(self.notebook))
        self.parent = {child: node for node in nodes for child in ast.iter_child_nodes(node)}
        self.functions = {node.name: node for node in nodes if isinstance(node, ast.FunctionDef)}
        self.following: set[tuple[ast.AST, Inside]] = set()

        inner = {
            part for n in nodes if isinstance(n, ast.JoinedStr) for v in n.values for part in ast.walk(v)
        }
        self.literals = [
            node
            for node in nodes
            if isinstance(node, ast.Constant | ast.JoinedStr) and node not in inner
            if isinstance(getattr(node, "value", ""), str)
        ]
        # A translation reaches neither `table.name`, nor `assign(name=...)`, nor f"{table['name']}".
        tables = [n for n in nodes if isinstance(n, ast.Call) and called(n) in ("assign", "agg")]
        methods = {node.func for node in nodes if isinstance(node, ast.Call)}
        self.fixed_names = (
            {node.attr for node in nodes if isinstance(node, ast.Attribute) and node not in methods}
            | {keyword.arg for call in tables for keyword in call.keywords}
            | {n.value for n in inner if isinstance(n, ast.Constant) and not self._is_f_string_text(n)}
        )

    def _is_f_string_text(self, node: ast.AST) -> bool:
        return isinstance(self.parent[node], ast.JoinedStr)

    def uses(self, node: ast.AST, inside: Inside = ()) -> set[Use]:
        """How a text is used, given that it is `node`, or sits inside it."""
        parent = self.parent[node]
        match parent:
            case ast.Expr():
                return {Use.SHOWN}
            case ast.FormattedValue():
                return self.uses(self.parent[parent])
            case ast.Assert(msg=message) if node is message:
                return {Use.SHOWN}
            case ast.IfExp(test=test) if node is not test:
                return self.uses(parent, inside)
            case ast.BinOp(op=ast.Add() | ast.Mod()):
                return self.uses(parent, inside)
            case ast.Attribute(attr="format" | "join" | "ljust" | "rjust"):
                return self.uses(self.parent[parent])
            case ast.List():
                return self.uses(parent, (None, *inside))
            case ast.Tuple(elts=items):
                return self.uses(parent, (items.index(node), *inside))  # type: ignore[arg-type]
            case ast.ListComp(elt=item) | ast.GeneratorExp(elt=item) if node is item:
                return self.uses(parent, (None, *inside))
            case ast.Dict(keys=keys) if node in keys:
                return self._as_key(parent)
            case ast.DictComp(key=key) if node is key:
                return self._as_key(parent)
            case ast.Dict() if self._call_of(parent) == "rename":
                return {Use.HEADING}
            case ast.Subscript(slice=key) if node is key:
                return {Use.HEADING if isinstance(parent.ctx, ast.Store) else Use.LOOKUP}
            case ast.Assign(targets=[ast.Attribute(attr="columns" | "index" | "name")]):
                return {Use.HEADING}
            case ast.Assign(targets=[target]):
                return self._as_variable(target, self._scope(parent), inside)
            case ast.For(target=target, iter=source) if node is source and inside:
                return self._as_variable(target, parent, inside[1:])
            case ast.comprehension(target=target, iter=source) if node is source and inside:
                return self._as_variable(target, self.parent[parent], inside[1:])
            case ast.keyword(arg=keyword):
                return self._as_argument(self.parent[parent], keyword, inside)
            case ast.Call(args=arguments) if node in arguments:
                return self._as_argument(parent, arguments.index(node), inside)  # type: ignore[arg-type]
        return {Use.LOGIC}

    def _call_of(self, node: ast.AST) -> str:
        """The name of the function to which this is an argument, if it is one. Any figure is "figures"."""
        parent = self.parent[node]
        parent = self.parent[parent] if isinstance(parent, ast.keyword) else parent
        if not isinstance(parent, ast.Call):
            return ""
        return "figures" if _is_figure(parent) else called(parent)

    def _scope(self, node: ast.AST) -> ast.AST:
        while not isinstance(node, ast.FunctionDef | ast.Module):
            node = self.parent[node]
        return node

    def _loads(self, name: str, scope: ast.AST) -> list[ast.Name]:
        names = (node for node in ast.walk(scope) if isinstance(node, ast.Name))
        return [node for node in names if node.id == name and isinstance(node.ctx, ast.Load)]

    def _as_key(self, table: ast.AST) -> set[Use]:
        match self.parent[table]:
            case ast.Expr():
                return {Use.HEADING}
            case ast.Assign(targets=[ast.Name(id=name)]) as assignment:
                return {Use.HEADING}.union(*map(self._keys_of, self._loads(name, self._scope(assignment))))
            case ast.List() | ast.ListComp() | ast.Dict() as rows:
                return self._as_key(rows)
        if self._call_of(table) == "rename":
            return {Use.LOOKUP}
        return {Use.HEADING if self._call_of(table) in {*TABLES, "append", "figures"} else Use.LOGIC}

    def _keys_of(self, variable: ast.Name) -> set[Use]:
        """How one mention of a dictionary uses its keys."""
        match self.parent[variable]:
            case ast.Subscript() | ast.Expr() | ast.Attribute(attr="values"):
                return set()
            case ast.Attribute(attr="items") as method:
                return self.uses(self.parent[method], (None, 0))
            case ast.Attribute(attr="keys") as method:
                return self.uses(self.parent[method], (None,))
        only_shows = self._call_of(variable) in {*TABLES, "len", "figures"}
        return set() if only_shows else self.uses(variable, (None,))

    def _as_variable(self, target: ast.AST, scope: ast.AST, inside: Inside) -> set[Use]:
        if isinstance(target, ast.Tuple) and inside:
            parts = target.elts if inside[0] is None else target.elts[inside[0] : inside[0] + 1]
            return set().union(*(self._as_variable(part, scope, inside[1:]) for part in parts))
        if not isinstance(target, ast.Name | ast.arg):
            return {Use.LOGIC}
        if (target, inside[:3]) in self.following:  # As in `text = text + "!"`.
            return set()
        self.following.add((target, inside[:3]))
        loads = self._loads(target.id if isinstance(target, ast.Name) else target.arg, scope)
        found = set().union(*(self.uses(load, inside) for load in loads)) if loads else {Use.LOGIC}
        self.following.remove((target, inside[:3]))
        return found

    def _as_argument(self, call: ast.AST, place: int | str | None, inside: Inside) -> set[Use]:
        """`place` is the argument's position or keyword."""
        if not isinstance(call, ast.Call):
            return {Use.LOGIC}
        name = called(call)
        if isinstance(call.func, ast.Name) and name in self.functions:
            function = self.functions[name]
            for position, parameter in enumerate(function.args.args):
                if place in (position, parameter.arg):
                    return self._as_variable(parameter, function, inside)
            return {Use.LOGIC}
        if _is_figure(call) and isinstance(place, int):
            place = dict(enumerate(_figure_parameters()[name])).get(place)
        match name, place:
            case "zip", int(position) if inside:
                return self.uses(call, (None, position, *inside[1:]))
            case "enumerate", 0 if inside:
                return self.uses(call, (None, 1, *inside[1:]))
            case "list" | "tuple", 0:
                return self.uses(call, inside)
            case "join" | "format", _:
                return self.uses(call)
            case "bar" | "barh", 0 if inside:
                return {Use.SHOWN}
        return {_use_in_library(name, place)}


def _is_figure(call: ast.Call) -> bool:
    """Lessons import a module of `course.figures` under a name with "figures" in it."""
    return "figures" in ast.unparse(call.func) and called(call) in _figure_parameters()


def _use_in_library(name: str, place: int | str | None) -> Use:
    if place in SHOWN_KEYWORDS or (SHOWING.fullmatch(name) and (isinstance(place, int) or place == "labels")):
        return Use.SHOWN
    if PLOTTING.fullmatch(name) and place in ("label", "x", "y"):
        return Use.SHOWN if place == "label" else Use.LOOKUP
    if name in TABLES | NAMING and place in ("columns", "index", "name", "keys"):
        return Use.HEADING
    if name in NAMING and place == 0:
        return Use.HEADING
    return Use.LOOKUP if name in PICKING and place in (0, "by", "columns") else Use.LOGIC
