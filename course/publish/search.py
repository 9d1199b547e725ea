"""What the site's search looks through. It is a script, because a page opened from a folder cannot fetch."""

import json
import logging
import re
from collections.abc import Iterator, Sequence
from html import unescape
from urllib.parse import quote

from course.language import current_language
from course.publish.markup import HEADING, plain_text


def search_index(pages: Sequence[tuple[str, str, str]]) -> str:
    """From each page's name, title and HTML."""
    sections = [section for page in pages for section in _sections(*page)]
    text = " ".join(f"{section['heading']} {section['text']}" for section in sections)
    index = {
        "sections": sections,
        "words": _chinese_words(text) if current_language().startswith("zh") else [],
    }
    return f"const INDEX = {json.dumps(index, ensure_ascii=False)};\n"


def _sections(name: str, title: str, html: str) -> Iterator[dict[str, str]]:
    """The page, cut at its headings."""
    headings = list(HEADING.finditer(html))
    ends = [heading.start() for heading in headings[1:]] + [len(html)]
    for heading, end in zip(headings, ends, strict=False):
        yield {
            "address": f"{quote(name)}#{quote(unescape(heading['anchor']))}",
            "page": title,
            "heading": plain_text(heading["title"]),
            "text": plain_text(html[heading.end() : end]),
        }


def _chinese_words(text: str) -> list[str]:
    """Chinese has no spaces, so the page needs the course's words in order to cut a question up."""
    import jieba  # Slow to load.

    jieba.setLogLevel(logging.ERROR)
    return sorted({word for word in jieba.cut_for_search(text) if re.fullmatch(r"[\u4e00-\u9fff]{2,}", word)})
