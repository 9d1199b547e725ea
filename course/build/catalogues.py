"""Keep a language's gettext catalogues in step with the English."""

from difflib import get_close_matches
from pathlib import Path

import polib

from course.build.review import fault
from course.files import write_file

# How alike an old and a new English text must be for the old translation to be offered as a start.
ALIKE = 0.6


def read_catalogues(folder: Path) -> dict[str, polib.POFile]:
    return {
        path.stem: polib.pofile(str(path), encoding="utf-8", wrapwidth=0)
        for path in sorted(folder.glob("*.po"))
    }


def merged(
    old: dict[str, polib.POFile], wanted: dict[str, dict[str, str]], language: str
) -> dict[str, polib.POFile]:
    """Catalogues of the wanted texts and their notes, with every translation that can be carried over."""
    done = [entry for catalogue in old.values() for entry in catalogue if entry.msgstr]
    anywhere = {entry.msgid: entry for entry in sorted(done, key=lambda entry: not entry.fuzzy)}
    new = {}
    for name, texts in wanted.items():
        own = {entry.msgid: entry for entry in old.get(name, []) if entry.msgstr}
        gone = [text for text in own if text not in texts]
        new[name] = _empty(language)
        for text, note in texts.items():
            entry = polib.POEntry(msgid=text, comment=note)
            before = own.get(text) or anywhere.get(text)
            if before is None and (alike := get_close_matches(text.split(), map(str.split, gone), 1, ALIKE)):
                before = next(own[other] for other in gone if other.split() == alike[0])
            if before is not None:
                entry.msgstr, entry.tcomment = before.msgstr, before.tcomment
                if before.fuzzy or before.msgid != text:
                    entry.flags = ["fuzzy"]
                    entry.previous_msgid = before.previous_msgid if before.fuzzy else before.msgid
            new[name].append(entry)
    return new


def outdated(old: dict[str, polib.POFile], new: dict[str, polib.POFile]) -> list[str]:
    """The catalogues that have to be written. How a translator's editor wraps lines does not count."""

    def content(catalogue: polib.POFile) -> list[tuple[object, ...]]:
        return [(entry.msgid, entry.msgstr, entry.fuzzy, entry.comment.split()) for entry in catalogue]

    return [name for name in new if name not in old or content(old[name]) != content(new[name])]


def save_catalogues(
    folder: Path, old: dict[str, polib.POFile], new: dict[str, polib.POFile], unwanted: list[str]
) -> None:
    """Add everywhere before removing anywhere: a sentence may be moving from one file to another."""
    changed = outdated(old, new)
    for name in changed:
        kept = {entry.msgid for entry in new[name]}
        both = _empty(folder.name)
        both.extend([*new[name], *(entry for entry in old.get(name, []) if entry.msgid not in kept)])
        write_file(folder / f"{name}.po", str(both))
    for name in changed:
        write_file(folder / f"{name}.po", str(new[name]))
    for name in unwanted:
        (folder / f"{name}.po").unlink()


def faults(catalogue: polib.POFile) -> dict[str, str]:
    """The English texts whose translation has lost or changed something, and what."""
    found = {entry.msgid: fault(entry.msgid, entry.msgstr) for entry in catalogue.translated_entries()}
    return {text: problem for text, problem in found.items() if problem}


def usable(catalogue: polib.POFile) -> dict[str, str]:
    """The translations that are finished and sound."""
    faulty = faults(catalogue)
    return {
        entry.msgid: entry.msgstr for entry in catalogue.translated_entries() if entry.msgid not in faulty
    }


def _empty(language: str) -> polib.POFile:
    catalogue = polib.POFile(wrapwidth=0)
    catalogue.metadata = {
        "Project-Id-Version": "pencil-to-python",
        "Language": language,
        "MIME-Version": "1.0",
        "Content-Type": "text/plain; charset=UTF-8",
        "Content-Transfer-Encoding": "8bit",
    }
    return catalogue
