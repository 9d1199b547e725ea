"""Keep a user's text as text in a notebook's Markdown or HTML."""

import re


def as_text(text: object) -> str:
    """Text that Markdown will show as it is."""
    one_line = " ".join(str(text).split())
    # JupyterLab looks for formulas after Markdown has run, so a dollar sign needs an element to itself.
    escaped = re.sub(r"[\\`*_\[\]<>|&~#{}]", lambda found: f"&#{ord(found[0])};", one_line)
    return escaped.replace("$", "<span>&#36;</span>")
