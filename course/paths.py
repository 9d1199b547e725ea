"""Where the course's own notebooks are."""

from pathlib import Path

# An installed package carries its notebooks inside; a checkout keeps them one folder up.
_PACKAGE = Path(__file__).resolve().parent
NOTEBOOKS = _PACKAGE / "notebooks" if (_PACKAGE / "notebooks").is_dir() else _PACKAGE.parent / "notebooks"
