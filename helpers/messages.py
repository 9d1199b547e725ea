"""Every sentence shown to a learner passes through here, so that it can be translated."""

# English sentence -> the same sentence in the reader's language. Empty means English.
translations: dict[str, str] = {}


def say(sentence: str, /, **values: object) -> str:
    """The sentence in the reader's language, with the values filled in.

    >>> say("There are only {rows} rows.", rows=3)
    'There are only 3 rows.'
    """
    sentence = translations.get(sentence, sentence)
    return sentence.format(**values) if values else sentence
