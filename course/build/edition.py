"""One language's generated files, as they should be. Nothing here writes a file or runs a notebook."""

from pathlib import Path
from typing import NamedTuple

from nbformat import NotebookNode

from course import paths
from course.build import catalogues
from course.build.exercises import exercise_notebook
from course.build.saved import read_notebook, with_saved_outputs
from course.build.translate import texts, translate
from course.language import LOCALES, SOURCE_LANGUAGE, catalogue, speaking

PROJECT = paths.NOTEBOOKS.parent


class Generated(NamedTuple):
    path: Path
    notebook: NotebookNode
    source: NotebookNode


def sources(lesson: Path) -> dict[str, Path]:
    """The notebooks that people write for a lesson, by the folder that each is in."""
    written = {"": lesson, "solutions": lesson.parent / "solutions" / lesson.name}
    return {folder: path for folder, path in written.items() if path.exists()}


class Edition:
    """`messages` is what `course.build.messages` found. With no `lessons`, it is the whole edition."""

    def __init__(
        self,
        language: str,
        messages: dict[str, dict[str, str]],
        lessons: list[Path],
        root: Path | None = None,
    ) -> None:
        self.language, self.folder, self.whole = language, paths.edition(language, root), not lessons
        self.sentences = [sentence for group in messages.values() for sentence in group]
        self.sources = {
            lesson: {folder: read_notebook(path) for folder, path in sources(lesson).items()}
            for lesson in lessons or paths.lessons(SOURCE_LANGUAGE)
        }
        self.old_catalogues, self.catalogues = {}, {}
        if language != SOURCE_LANGUAGE:
            wanted = dict(messages)
            for lesson, notebooks in self.sources.items():
                wanted[lesson.stem] = {
                    k: note for one in notebooks.values() for k, note in texts(one).items()
                }
            self.old_catalogues = catalogues.read_catalogues(LOCALES / language)
            self.catalogues = catalogues.merged(self.old_catalogues, wanted, language)

    def unwanted_catalogues(self) -> list[str]:
        return [name for name in self.old_catalogues if name not in self.catalogues] if self.whole else []

    def messages(self) -> dict[str, str]:
        """Every sentence in the source code, as this edition says it."""
        words = catalogue(self.language)
        return {sentence: words.get(sentence, sentence) for sentence in self.sentences}

    def notebooks(self, lesson: Path) -> list[Generated]:
        """What is generated for a lesson, still to be given its outputs."""
        made = []
        for folder, source in self.sources[lesson].items():
            notebook = source
            if self.language != SOURCE_LANGUAGE:
                notebook = translate(
                    source, catalogues.usable(self.catalogues[lesson.stem]), self.language, folder
                )
                made.append(Generated(self.folder / folder / lesson.name, notebook, source))
            if folder == "solutions":
                with speaking(self.language):
                    exercises = exercise_notebook(notebook)
                made.append(Generated(self.folder / "exercises" / lesson.name, exercises, source))
        return made

    def strays(self) -> list[Path]:
        """Notebooks in a generated folder whose source has gone."""
        exercises = self.folder / "exercises"
        folders = (
            [exercises]
            if self.language == SOURCE_LANGUAGE
            else [self.folder, self.folder / "solutions", exercises]
        )
        english = paths.edition(SOURCE_LANGUAGE)
        return [
            path
            for folder in (folders if self.whole else [])
            for path in sorted(folder.glob("*.ipynb"))
            if not (english / ("" if folder == self.folder else "solutions") / path.name).exists()
        ]

    def stale(self) -> list[Path]:
        """The files that `course build` would change, or would ask you to delete."""
        names = catalogues.outdated(self.old_catalogues, self.catalogues) + self.unwanted_catalogues()
        messages = self.messages()
        notebooks = [
            made.path
            for lesson in self.sources
            for made in self.notebooks(lesson)
            if (kept := without_running(made, messages)) is None or kept != read_notebook(made.path)
        ]
        return [*(LOCALES / self.language / f"{name}.po" for name in names), *notebooks, *self.strays()]


def without_running(made: Generated, messages: dict[str, str]) -> NotebookNode | None:
    """The finished notebook, if the outputs that are saved still hold."""
    try:
        saved = read_notebook(made.path)
    except (FileNotFoundError, ValueError):
        return None
    return with_saved_outputs(made.notebook, saved, made.source, messages)
