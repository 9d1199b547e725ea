"""The decks in a real browser, with the network refused."""

import re

import pytest
from nbformat.v4 import new_code_cell

from course import paths
from course.cli import main
from course.language import languages, speaking
from course.publish.browser import offline_page, show
from course.publish.proof import faults
from course.publish.slides import make_slides

LESSONS = [(language, path.stem) for language in languages() for path in paths.lessons(language)]


@pytest.fixture(scope="module")
def decks(tmp_path_factory):
    """The folder of every language's decks, and what their builds reported."""
    folder, problems = tmp_path_factory.mktemp("slides"), []
    for language in dict(LESSONS):
        with speaking(language):
            problems += make_slides(paths.lessons(), folder / language)
    return folder, problems


def test_every_question_has_its_answer(decks):
    assert decks[1] == []


@pytest.mark.parametrize(("language", "name"), LESSONS)
def test_every_slide_fits_and_is_typeset_with_nothing_from_outside(browser, decks, language, name):
    assert faults(browser, decks[0] / language / f"{name}.html") == []


def test_the_check_finds_each_kind_of_fault(browser, lesson, tmp_path):
    path = lesson(
        ("slide", "# Sound\n\n$x^2$"),
        ("slide", "### Tall\n\n" + "- line\n" * 18),
        ("slide", "### Wide\n\n$$" + "x + " * 60 + "x$$"),
        ("slide", "### Tall later"),
        ("fragment", new_code_cell("x = 1\n" * 26)),
        ("slide", "### Mistyped\n\n$\\fraq{1}{2}$"),
        ("slide", "### Unclosed"),
        ("notes", "$\\frac{1}{2}"),
        ("slide", "### Outside"),
        ("notes", f'<img src="{(tmp_path / "outside.png").as_uri()}">'),
    )
    make_slides([path], tmp_path / "out")
    found = faults(browser, tmp_path / "out/01_first.html")
    expected = [
        r"Slide 2 \(Tall\) is \d+ pixels too tall",
        r"Slide 3 \(Wide\) is \d+ pixels too wide",
        r"Slide 4 \(Tall later\) is \d+ pixels too tall",
        r"Slide 5 \(Mistyped\) has a formula that is not typeset: .*fraq",
        r"Slide 6 \(Unclosed\) has a formula that is not typeset: \\frac",
        r"The deck asks for .*outside\.png",
    ]
    assert len(found) == len(expected) and all(map(re.match, expected, found)), found
    with offline_page(browser) as (page, _):
        show(page, tmp_path / "out/01_first.html")
        sizes = "elements => elements.map(each => parseFloat(getComputedStyle(each).fontSize))"
        assert min(page.eval_on_selector_all(".body", sizes)) == 24
        assert page.eval_on_selector_all(".body pre", sizes) == [18]


def test_each_key_press_shows_one_more_step(browser, decks):
    with offline_page(browser) as (page, _):
        show(page, decks[0] / "en/02_min_max_and_mean.html", "#Min-max-scaling,-step-by-step")
        steps = page.locator(".present .working tbody tr:visible")
        for count in range(6):
            assert steps.count() == count
            page.keyboard.press("Space")
        assert steps.count() == 6


def test_the_speaker_view_has_notes_formulas_and_the_language(browser, lesson, chinese, tmp_path):
    lesson(("slide", "# 标题"), ("notes", "一半 $\\frac{1}{2}$"), ("slide", "### 下一页"), name="zh/01_first")
    assert main(["slides", "--lang", "zh", "--out", str(tmp_path / "out")]) == 0
    with offline_page(browser) as (page, requested):
        show(page, tmp_path / "out/01_first.html")
        with page.expect_popup() as popup:
            page.keyboard.press("s")
        view = popup.value
        notes = view.locator(".speaker-controls-notes")
        notes.locator("svg [data-mml-node=mfrac]").wait_for()
        assert "讲稿" in notes.inner_text() and "一半" in notes.inner_text()
        assert view.frame_locator("#upcoming-slide iframe").locator(".present h2").inner_text() == "下一页"
    assert all(url.startswith((tmp_path / "out/01_first.html").as_uri()) for url in requested)


def test_chinese_is_drawn_with_the_font_in_the_deck(browser, lesson, tmp_path):
    make_slides([lesson(("slide", "# 朴素贝叶斯 ✓ Bayes"))], tmp_path)
    assert (tmp_path / "01_first.html").stat().st_size < 3_000_000
    with offline_page(browser) as (page, _):
        show(page, tmp_path / "01_first.html")
        tools = page.context.new_cdp_session(page)
        root = tools.send("DOM.getDocument")["root"]["nodeId"]
        tools.send("CSS.enable")
        title = tools.send("DOM.querySelector", {"nodeId": root, "selector": "h1"})
        fonts = tools.send("CSS.getPlatformFontsForNode", title)["fonts"]
    assert all(font["isCustomFont"] for font in fonts)
    assert [font["glyphCount"] for font in fonts if "CJK" in font["familyName"]] == [5]
