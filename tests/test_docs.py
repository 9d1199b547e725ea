import re
from pathlib import Path

import pytest

PROJECT = Path(__file__).resolve().parent.parent
PAGES = sorted([*PROJECT.glob("*.md"), *PROJECT.glob("docs/*.md"), *PROJECT.glob("data/*.md")])


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.relative_to(PROJECT).as_posix())
def test_links_lead_somewhere(page):
    links = re.findall(r"\]\(([^)#]+)", page.read_text(encoding="utf-8"))
    assert [link for link in links if "://" not in link and not (page.parent / link).exists()] == []


def test_every_data_file_is_credited():
    credits = (PROJECT / "data/README.md").read_text(encoding="utf-8")
    files = [path.name for path in (PROJECT / "data").iterdir() if path.suffix in (".csv", ".txt")]
    assert files and [name for name in files if f"`{name}`" not in credits] == []
