"""Choose the language in which the course speaks."""

from pathlib import Path

LOCALES = Path(__file__).resolve().parent / "locales"
SOURCE_LANGUAGE = "en"

_current = SOURCE_LANGUAGE


def languages() -> list[str]:
    """English, and every language that has a folder of catalogues."""
    return [SOURCE_LANGUAGE, *sorted({path.parent.name for path in LOCALES.glob("*/*.po")})]


def current_language() -> str:
    return _current


def set_language(language: str) -> None:
    """Make `say` speak this language from now on."""
    global _current
    # Imported here because they are slow to load, and `course --help` needs neither.
    import polib

    from helpers.messages import translations

    if language not in languages():
        raise ValueError(f"The course has no language {language!r}. Choose from: {', '.join(languages())}.")
    translations.clear()
    for path in sorted(LOCALES.glob(f"{language}/messages*.po")):
        translations.update({entry.msgid: entry.msgstr for entry in polib.pofile(path).translated_entries()})
    _current = language


def phrase(sentence: str) -> str:
    """Mark a sentence for the catalogue. It stays English until it is passed to `say`."""
    return sentence
