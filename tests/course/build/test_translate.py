"""A translation changes what is shown, and nothing else."""

import ast

import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook

from course.build.review import fault
from course.build.translate import texts, translate


def notebook_of(*sources):
    return new_notebook(cells=[new_code_cell(source) for source in sources])


def translated(source, words):
    return translate(notebook_of(source), words, "xx").cells[0].source


@pytest.mark.parametrize(
    ("code", "offered"),
    [
        ('print(f"{right} right out of {n:>{width}}")', ["{right} right out of {n:>{width}}"]),
        ('plt.xlabel("Bill length (mm)")', ["Bill length (mm)"]),
        ('plt.plot(x, y, "ko", color="red", label="Before")', ["Before"]),
        ('axes.set(title="Two ways", xscale="log")', ["Two ways"]),
        ('print("agree" if a == "same" else "differ")', ["agree", "differ"]),
        ('print("Mean: {:.2f}".format(x), "up " + word)', ["Mean: {:.2f}", "up "]),
        ('raise ValueError("No rows")', ["No rows"]),
        ('def mean(x):\n    """The average."""', ["The average."]),
        ('plt.bar(["raw", "scaled"], heights)', ["raw", "scaled"]),
        ('for name, key in [("Raw", "aa"), ("Scaled", "bb")]:\n    print(name, f(key))', ["Raw", "Scaled"]),
        ('for name, ax in zip(["Before", "After"], axes):\n    ax.set_title(name)', ["Before", "After"]),
        ('def show(name, key):\n    print(name, f(key))\nshow("Raw", "aa")', ["Raw"]),
        ('t = pd.DataFrame({"raw": x})\nt["scaled"] = t["raw"] / 2', ["raw", "scaled"]),
        ('s = {"raw": 1}\nfor name, score in s.items():\n    print(name, score)', ["raw"]),
        ("x = 1  # noqa: E501\n# One line\n# and the next\ny = 2  # Why", ["One line\nand the next", "Why"]),
        ('figures.new_figure("The point", "other")', ["The point"]),
        ('figures.new_figure(title, {"Raw": 1})', ["Raw"]),
        ("%timeit f('many words')", []),
        ('print(f"{share:.0%}", "--")', []),
    ],
)
def test_displayed_text_is_offered(code, offered):
    assert list(texts(notebook_of(code))) == offered


@pytest.mark.parametrize(
    "code",
    [
        'h.load("penguins")["bill_length_mm"]',
        'print(table["some column"].mean())',
        'print(model.predict(["we the people"]))',
        'print("ten" < "nine")',
        'text = "we the people"\nprint(text)\nwords = text.split()',
        'pd.DataFrame({"species": names})',
        'counts = {"Chinese": 5}',
        'pd.DataFrame({"weather": ["sunny", "wet"]}).weather',
        't = pd.DataFrame({"mean": x})\nt.agg("mean")',
        "t = pd.DataFrame({'raw': x})\nprint(f\"{t['raw']}\")",
        'answer = {"precision": 1}\ncourse.check("by_hand", answer)',
        'plt.subplots(gridspec_kw={"width_ratios": [1, 2]})',
        'confusion_matrix(a, b, labels=["spam", "ham"])',
        'for name in ["aa", "bb"]:\n    print(name, table[name])',
    ],
)
def test_data_and_logic_are_not_offered(code):
    assert texts(notebook_of(code)) == {}


def test_an_author_can_vouch_for_a_literal():
    notebook = notebook_of('draw("Before")')
    notebook.cells[0].metadata["translate"] = ["Before"]
    assert list(texts(notebook)) == ["Before"]


def test_a_label_changes_but_the_column_of_the_same_name_does_not():
    code = 'plt.plot(table["species"])\nplt.ylabel("species")'
    assert translated(code, {"species": "物种"}) == 'plt.plot(table["species"])\nplt.ylabel("物种")'


def test_a_heading_changes_in_every_cell():
    notebook = translate(notebook_of('t = pd.DataFrame({"raw": x})', 't["raw"]'), {"raw": "原始"}, "xx")
    assert [cell.source for cell in notebook.cells] == ['t = pd.DataFrame({"原始": x})', 't["原始"]']


def test_two_headings_cannot_become_one():
    with pytest.raises(ValueError, match="Two headings"):
        translated('pd.DataFrame({"raw": x, "scaled": y})', {"raw": "列", "scaled": "列"})


@pytest.mark.parametrize(
    "text", ['say "hi"', "it's", "back\\slash\\", "two\nlines", '"); boom("', "{braces}"]
)
def test_any_translation_stays_one_string(text):
    code = translated('print("é", "some words")', {"some words": text})
    assert [argument.value for argument in ast.parse(code).body[0].value.args] == ["é", text]


def test_placeholders_may_move(capsys):
    code = 'print(f"{row[\'n\']} right "\n      f"out of {n:.1f}")'
    words = {"{row['n']} right out of {n:.1f}": "\"{n:.1f}\" 中对了 {row['n']} {{个}}"}
    exec(translated(code, words), {"row": {"n": 3}, "n": 4})
    assert capsys.readouterr().out == '"4.0" 中对了 3 {个}\n'


@pytest.mark.parametrize("text", ["none", "{m} rows", "{n + 1} rows", "{n:.1f} rows", "{n} {n}", "{n"])
def test_placeholders_may_not_change(text):
    with pytest.raises(ValueError, match="placeholders"):
        translated('print(f"{n} rows")', {"{n} rows": text})


def test_a_longer_comment_stays_a_comment():
    code = translated("if x:\n    # Why\n    y = 1  # Note", {"Why": "一\n二", "Note": "三\nboom()"})
    assert code == "if x:\n    # 一\n    # 二\n    y = 1  # 三\n           # boom()"


@pytest.mark.parametrize(
    ("folder", "before", "after"),
    [
        ("", "[a](exercises/02_x.ipynb#top)", "[a](exercises/02_x.ipynb#top)"),
        ("", "[a](https://example.org/a.html) [b](#top)", "[a](https://example.org/a.html) [b](#top)"),
        ("", "![a](images/a.png) [b](../data/)", "![a](../images/a.png) [b](../../data/)"),
        ("solutions", '<img src="../images/a.png">', '<img src="../../images/a.png">'),
    ],
)
def test_links_still_reach_their_files(folder, before, after):
    notebook = new_notebook(cells=[new_markdown_cell(before)])
    assert translate(notebook, {}, "xx", folder).cells[0].source == after


@pytest.mark.parametrize(
    ("english", "translation", "kind"),
    [
        ("Only {rows} rows.", "只有 {row} 行。", "placeholders"),
        ("Only {rows!r} rows.", "只有 {rows} 行。", "placeholders"),
        ("required: %s", "缺少：", "placeholders"),
        ("Only rows.", "只有 { 行。", "placeholders"),
        (r"\text{{{name}}} wins", r"\text{{name}} 胜", "placeholders"),
        ("So $x - m$.", "所以 $x + m$。", "formulas"),
        ("It is 0.75.", "是 0.57。", "numbers"),
        ("See [it](a.ipynb).", "见[它](b.ipynb)。", "links"),
    ],
)
def test_review_names_what_differs(english, translation, kind):
    assert kind in fault(english, translation)


@pytest.mark.parametrize(
    ("english", "translation"),
    [
        ("{a} of {b}, or 6,300.", "{b}中的{a}，即6300。"),
        (r"$$\frac{x - \text{mean}}{s}$$", r"$$\frac{x-\text{均值}}{s}$$"),
        (r"$\text{{mean}} = {value}$", r"$\text{{均值}} = {value}$"),
        ("[Traps](a.ipynb#traps)", "[陷阱](a.ipynb#陷阱)"),
    ],
)
def test_review_lets_a_sound_translation_pass(english, translation):
    assert fault(english, translation) is None
