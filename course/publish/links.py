"""Point a notebook's links at the pages that are published, and take its pictures along."""

import mimetypes
import posixpath
import re
from base64 import b64encode
from collections.abc import Mapping
from html import escape, unescape
from pathlib import Path
from urllib.parse import quote, unquote, urlsplit

ADDRESS = re.compile(r'(?P<start><(?P<tag>a|img)\b[^>]*?) (?:href|src)="(?P<address>[^"]*)"')


def relative(target: str, page: str) -> str:
    """The address of one published page as seen from another."""
    return quote(posixpath.relpath(f"/{target}", posixpath.dirname(f"/{page}")))


def relink(html: str, source: Path, page: str, published: Mapping[Path, str]) -> str:
    """`html` was made from the file `source` and will be `page`. `published` gives other files' pages.

    A link to a file that has no page keeps its words and stops being a link.
    """

    def mend(found: re.Match[str]) -> str:
        address = urlsplit(unescape(found["address"]))
        if address.scheme or address.netloc:
            return found[0]
        file = (source.parent / unquote(address.path) if address.path else source).resolve()
        if found["tag"] == "img" and file.is_file():
            kind = mimetypes.guess_type(file)[0]
            return f'{found["start"]} src="data:{kind};base64,{b64encode(file.read_bytes()).decode()}"'
        if found["tag"] == "a" and file in published:
            anchor = f"#{escape(address.fragment)}" if address.fragment else ""
            return f'{found["start"]} href="{relative(published[file], page)}{anchor}"'
        return found["start"]

    return ADDRESS.sub(mend, html)
