"""The site, opened from a folder with the network refused."""

import re
from html.parser import HTMLParser
from pathlib import Path
from urllib.parse import quote, unquote, urlsplit

import pytest

import helpers
from course import paths
from course.cli import main
from course.language import languages, speaking
from course.out_folder import write_all
from course.publish.browser import offline_page, show
from course.publish.glossary import ENTRY, TERMS
from course.publish.site import site_files


@pytest.fixture(scope="module")
def sites(tmp_path_factory):
    folder = tmp_path_factory.mktemp("site")
    for language in filter(paths.lessons, languages()):
        with speaking(language):
            write_all(folder / language, site_files())
    return folder


each_language = pytest.mark.parametrize("language", list(filter(paths.lessons, languages())))


class Elements(HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.found = []
        self.feed(path.read_text(encoding="utf-8"))

    def handle_starttag(self, tag, attributes):
        self.found.append((tag, dict(attributes)))


def broken(site):
    """Links that lead nowhere, files loaded from outside the site, and pictures with no description."""
    pages = {path.resolve(): Elements(path).found for path in site.rglob("*.html")}
    anchors = {
        path: {each.get("id") or each.get("data-anchor") for _, each in found}
        for path, found in pages.items()
    }
    for path, found in pages.items():
        for tag, attributes in found:
            if tag == "img" and not attributes.get("alt"):
                yield path.name, "no description"
            address = attributes.get("href") or attributes.get("src") or attributes.get("action") or "data:"
            parts = urlsplit(address[:500])
            if parts.scheme == "data" or (tag == "a" and parts.scheme == "https"):
                continue
            target = (path.parent / unquote(parts.path)).resolve() if parts.path else path
            inside = not parts.netloc and target.is_relative_to(site.resolve()) and target.is_file()
            if not inside or (parts.fragment and unquote(parts.fragment) not in anchors[target]):
                yield path.name, address


@each_language
def test_no_link_is_broken_and_every_figure_is_described(sites, language):
    assert list(broken(sites / language)) == []


def test_the_link_check_finds_each_kind_of_fault(tmp_path):
    wrong = ["gone.html", "#gone", "../index.html"]
    links = "".join(f'<a href="{address}">' for address in ["#top", "a.html", *wrong])
    html = f'<p id="top">{links}<script src="https://example.org/a.js"></script><img src="data:,">'
    (tmp_path / "a.html").write_text(html, encoding="utf-8")
    assert [fault for _, fault in broken(tmp_path)] == [*wrong, "https://example.org/a.js", "no description"]


@each_language
def test_every_notebook_has_a_page_that_keeps_its_links_to_the_others(sites, language):
    folder = paths.edition(language)
    for notebook in (
        path for part in ("", "exercises", "solutions") for path in (folder / part).glob("*.ipynb")
    ):
        page = sites / language / notebook.relative_to(folder).with_suffix(".html")
        prose = page.read_text(encoding="utf-8").partition("</h1>")[2].partition("</main>")[0]
        for link in re.findall(r"\]\(([\w./]+)\.ipynb", notebook.read_text(encoding="utf-8")):
            assert f"{Path(link).name}.html" in prose, notebook.name


@each_language
def test_every_page_fits_a_phone_and_is_typeset_with_nothing_from_outside(browser, sites, language):
    site, faults = sites / language, []
    with offline_page(browser, width=390, height=800) as (page, requested):
        page.on("pageerror", lambda error: faults.append((page.url, error.message)))
        for path in sorted(site.rglob("*.html")):
            # The decks have their own test, and an exercise page is its solution page with less on it.
            if path.parent.name not in ("slides", "exercises"):
                show(page, path)
                if page.evaluate("document.documentElement.scrollWidth") > 390:
                    faults.append((path.name, "scrolls sideways"))
                if page.locator(".math:not(:has(svg)), [data-mjx-error]").count():
                    faults.append((path.name, "a formula is not typeset"))
    assert faults == []
    assert requested and [url for url in requested if not url.startswith(site.resolve().as_uri())] == []


@each_language
def test_the_formula_sheet_prints_on_one_page(browser, sites, language):
    with offline_page(browser) as (page, _):
        show(page, sites / language / "formulas.html")
        for paper in ("A4", "Letter"):
            assert len(re.findall(rb"/Type /Page\b", page.pdf(format=paper))) == 1


def results(page, site, query):
    show(page, site / "search.html", f"?q={quote(query)}")
    return page.eval_on_selector_all("#results a", "links => links.map(link => link.getAttribute('href'))")


def test_search_leads_from_any_page_to_the_right_place(browser, sites):
    site = sites / "en"
    with offline_page(browser) as (page, _):
        show(page, site / "solutions/02_min_max_and_mean.html")
        page.get_by_role("searchbox").fill("k_fold")
        page.keyboard.press("Enter")
        page.locator("#results a").first.click()
        assert page.locator("h2:target").inner_text() == "k_fold"

        assert results(page, site, "Outlier")[0] == "glossary.html#outlier"
        assert results(page, site, "pythagoras theorem")[0].startswith("02_min_max_and_mean.html#Distance")
        assert results(page, site, "normalization") == results(page, site, "normalisation") != []
        assert results(page, site, "<zzz>(") == []
        assert "Nothing was found" in page.locator("#count").inner_text()


def test_the_chinese_site_has_its_own_words_and_answers_a_question(browser, lesson, chinese, tmp_path):
    sections = ["# 课", "## 甲\n\n我们用平滑来避免概率为零。", "## 乙\n\n交叉验证把数据分成几份。"]
    lesson(*(("slide", text) for text in sections), name="zh/01_first")
    assert main(["site", "--lang", "zh", "--out", str(tmp_path / "site")]) == 0
    with offline_page(browser) as (page, _):
        assert results(page, tmp_path / "site", "什么是交叉验证") == [f"01_first.html#{quote('乙')}"]
        assert results(page, tmp_path / "site", "先验") == results(page, tmp_path / "site", "先验 prior")
        page.locator("#results a").first.click()
        assert page.locator("h2:target").inner_text() == "先验 prior"
        assert page.get_by_role("searchbox").get_attribute("placeholder") == "搜索"
        assert page.locator("html").get_attribute("lang") == "zh"


def test_the_reference_has_every_public_name_with_its_example(sites):
    html = (sites / "en/helpers.html").read_text(encoding="utf-8")
    entries = dict(re.findall(r'<h2 id="(\w+)">(.*?)</dl>', html, re.DOTALL))
    assert sorted(entries) == sorted(helpers.__all__)
    assert all("&gt;&gt;&gt;" in entry for entry in entries.values())
    assert "h.precision(actual, predicted, positive)" in entries["precision"]
    assert ".inverse_transform(" in entries["Standardizer"]


@pytest.mark.parametrize("number", TERMS)
def test_the_glossary_sends_each_term_to_a_lesson_that_uses_it(number):
    text = paths.find_lesson(number).read_text(encoding="utf-8").lower()
    terms = [ENTRY.fullmatch(entry)["term"] for entry in TERMS[number]]
    assert [term for term in terms if not all(word in text for word in term.lower().split())] == []
