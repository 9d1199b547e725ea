"""The one call at the top of every notebook."""

from matplotlib_inline.backend_inline import set_matplotlib_formats

from course.figures.style import use_style
from course.language import set_language


def setup(language: str = "en") -> None:
    """Give figures the course's style, and choose the language of steps, labels and feedback."""
    set_language(language)
    use_style()
    # Lets a notebook show a Figure even before pyplot has been used.
    set_matplotlib_formats("png", bbox_inches=None)
