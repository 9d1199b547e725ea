import random
import re
import unicodedata

import pytest

import helpers as h


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("", []),
        ("It's a snake_case, 3.5!", ["it", "s", "a", "snake", "case", "3", "5"]),
        ("CAFÉ café", ["café", "café"]),
        ("Straße STRASSE", ["strasse", "strasse"]),
        ("ΟΔΟΣ οδος", ["οδοσ", "οδοσ"]),
        ("Привет, МИР", ["привет", "мир"]),
        ("İstanbul", ["istanbul"]),
        ("हिन्दी भाषा।", ["हिन्दी", "भाषा"]),
        ("สวัสดี ที่นี่", ["สวัสดี", "ที่นี่"]),
        ("مَرْحَبًا، بك", ["مَرْحَبًا", "بك"]),
        ("한국어 공부", ["한국어", "공부"]),
        ("我爱Python和ＡＩ。𠮷〇", ["我", "爱", "python", "和", "ai", "𠮷", "〇"]),
        ("hy\u00adphen one\u200btwo\u00a0three", ["hyphen", "one", "two", "three"]),
        ("good ❤\ufe0f \ud800day", ["good", "day"]),
    ],
    ids=ascii,
)
@pytest.mark.parametrize("form", ["NFC", "NFD"])
def test_words(text, words, form):
    assert h.tokenize(unicodedata.normalize(form, text)) == [unicodedata.normalize("NFC", w) for w in words]


def test_english_words_are_runs_of_letters_and_digits():
    text = "".join(map(chr, random.Random(0).choices(range(128), k=5000)))
    assert h.tokenize(text) == h.tokenize(text + "—") == re.findall("[a-z0-9]+", text.lower())
