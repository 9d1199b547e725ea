"""Markdown and Python as HTML, read the way JupyterLab reads them."""

import re
from collections.abc import Sequence
from html import escape, unescape
from typing import Any

import pygments
from markdown_it import MarkdownIt
from markdown_it.token import Token
from mdit_py_plugins.dollarmath import dollarmath_plugin
from pygments.formatters import HtmlFormatter
from pygments.lexers import PythonConsoleLexer, PythonLexer

HEADING = re.compile(r'<h(?P<level>[1-6]) id="(?P<anchor>[^"]*)">(?P<title>.*?)</h\1>', re.DOTALL)


def python(code: str) -> str:
    return f'<pre class="code"><code>{_coloured(code, "python").rstrip()}</code></pre>'


def prose(markdown: str) -> str:
    """Formulas are left as LaTeX, in elements of the class `math`, for MathJax to typeset."""
    return _MARKDOWN.render(markdown)


def inline(markdown: str) -> str:
    return _MARKDOWN.renderInline(markdown)


def plain_text(html: str) -> str:
    """The words that a reader sees, without formulas that would be unreadable as LaTeX."""
    html = re.sub(r'<span class="math">\\\(([^\\<]*)\\\)</span>', r"\1", html)
    html = re.sub(r'<style.*?</style>|<(\w+) class="math.*?</\1>', " ", html, flags=re.DOTALL)
    html = re.sub(r"</(p|li|t[dh]|d[td]|h\d|pre)>", " ", html)
    return " ".join(unescape(re.sub(r"<[^>]*>", "", html)).split())


def _coloured(code: str, language: str, _options: str = "") -> str:
    lexer = {"python": PythonLexer, "pycon": PythonConsoleLexer}.get(language)
    return pygments.highlight(code, lexer(), HtmlFormatter(nowrap=True)) if lexer else ""


def _formula(_renderer: Any, tokens: Sequence[Token], at: int, *_: Any) -> str:
    latex = escape(tokens[at].content.strip())
    if tokens[at].type == "math_inline":
        return rf'<span class="math">\({latex}\)</span>'
    return rf'<span class="math display">\[{latex}\]</span>'


def _heading(_renderer: Any, tokens: Sequence[Token], at: int, *_: Any) -> str:
    """Give a heading the anchor that it has in JupyterLab, so that the same links work in both."""
    words = "".join(child.content for child in tokens[at + 1].children or [])
    return f'<{tokens[at].tag} id="{escape(words.replace(" ", "-"))}">'


_MARKDOWN = MarkdownIt("commonmark", {"highlight": _coloured}).enable(["table", "strikethrough"])
_MARKDOWN.use(dollarmath_plugin, allow_labels=False, double_inline=True)
_MARKDOWN.add_render_rule("heading_open", _heading)
for _kind in ("math_inline", "math_inline_double", "math_block"):
    _MARKDOWN.add_render_rule(_kind, _formula)
