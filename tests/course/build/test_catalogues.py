"""Catalogues follow the English, and no translation is lost on the way."""

import polib
import pytest

from course.build import catalogues
from course.build.messages import messages

OLD = "A column is scaled by its range."
NEW = "A column is scaled by its own range."


def update(folder, **wanted):
    old = catalogues.read_catalogues(folder)
    new = catalogues.merged(
        old, {name: dict.fromkeys(texts, "a note") for name, texts in wanted.items()}, "xx"
    )
    catalogues.save_catalogues(folder, old, new, [name for name in old if name not in new])
    return catalogues.read_catalogues(folder)


def fill(folder):
    for path in folder.glob("*.po"):
        catalogue = polib.pofile(str(path), wrapwidth=20)
        for entry in catalogue:
            entry.msgstr = entry.msgid.upper()
        catalogue.save()


def test_changed_text_is_fuzzy_and_starts_from_the_old_translation(tmp_path):
    update(tmp_path, lesson=["Same.", OLD, "Gone for good."])
    fill(tmp_path)
    for _ in range(2):
        lesson = update(tmp_path, lesson=["Same.", NEW, "Brand new."])["lesson"]
        assert [(entry.msgid, entry.msgstr, entry.fuzzy, entry.previous_msgid) for entry in lesson] == [
            ("Same.", "SAME.", False, None),
            (NEW, OLD.upper(), True, OLD),
            ("Brand new.", "", False, None),
        ]
    assert catalogues.usable(lesson) == {"Same.": "SAME."}


def test_a_file_that_is_in_step_is_left_as_the_translator_saved_it(tmp_path):
    update(tmp_path, lesson=[OLD, 'Two\nlines, "quoted", $\\frac{a}{b}$ \n\n'])
    fill(tmp_path)
    saved = (tmp_path / "lesson.po").read_bytes()
    update(tmp_path, lesson=[OLD, 'Two\nlines, "quoted", $\\frac{a}{b}$ \n\n'])
    assert (tmp_path / "lesson.po").read_bytes() == saved


@pytest.mark.parametrize("writes", range(6))
def test_sentences_that_change_files_survive_an_interruption_at_any_write(tmp_path, monkeypatch, writes):
    update(tmp_path, a=["One."], b=["Two."], c=["Three."])
    fill(tmp_path)
    moved = {"a": ["Two."], "b": ["One."], "d": ["Three."]}
    write_file, allowed = catalogues.write_file, list(range(writes))

    def write_until_stopped(path, content):
        if not allowed:
            raise KeyboardInterrupt
        allowed.pop()
        write_file(path, content)

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(catalogues, "write_file", write_until_stopped)
        update(tmp_path, **moved)
    found = {name: catalogues.usable(catalogue) for name, catalogue in update(tmp_path, **moved).items()}
    assert found == {"a": {"Two.": "TWO."}, "b": {"One.": "ONE."}, "d": {"Three.": "THREE."}}


def test_messages_are_split_by_area_and_each_is_in_one_catalogue(tmp_path):
    files = {
        "run.py": 'say("Old Python.")',
        "helpers/scaling.py": 'say("No rows."); say(variable); say("Only " "{n}.", n=1)',
        "course/checker/judge.py": 'say("No rows."); say("Yes." if right else "No.")',
        "course/exercises/lesson_02.py": 'HINTS = [phrase("Look again.")]',
    }
    for name, code in files.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(code, encoding="utf-8")
    assert {name: list(group) for name, group in messages(tmp_path).items()} == {
        "messages": ["Old Python."],
        "messages_helpers": ["Only {n}."],
        "messages_checker": ["No rows.", "Yes.", "No."],
        "messages_exercises_lesson_02": ["Look again."],
    }
