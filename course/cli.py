"""The `course` command. Each sub-command loads its home only when it runs, so that `--help` is quick."""

import argparse
import io
import os
import sys
from collections.abc import Callable, Sequence
from importlib import import_module
from pathlib import Path

from course.language import SOURCE_LANGUAGE, catalogue, current_language, languages, phrase, set_language

INTERRUPTED = 130  # The shell's usual exit status after Ctrl-C.
# argparse's own words, listed so that they reach the catalogue.
ARGPARSE_WORDS = [
    phrase("usage: "),
    phrase("positional arguments"),
    phrase("options"),
    phrase("show this help message and exit"),
    phrase("the following arguments are required: %s"),
    phrase("unrecognized arguments: %s"),
    phrase("%(prog)s: error: %(message)s\n"),
    phrase("argument %(argument_name)s: %(message)s"),
    phrase("invalid choice: %(value)r (choose from %(choices)s)"),
    phrase("expected one argument"),
]


def user_path(typed: str) -> Path:
    """Windows' shells do not expand ~. Unlike Path's method, this leaves an unknown ~name as it is."""
    return Path(os.path.expanduser(typed))


def make_parser(say: Callable[[str], str], language: str | None = None) -> argparse.ArgumentParser:
    """All the sub-commands. Each names a function, which is called with the options as keywords."""
    parser = argparse.ArgumentParser(
        prog="course", description=say("Pencil to Python: a course from a CSV file to naive Bayes.")
    )
    commands = parser.add_subparsers(title=say("commands"), metavar="COMMAND")

    def own_folder(name: str) -> Path:
        # The editions' files have the same names, so each gets its own folder, as in my-work/.
        return Path(name) if language in (None, SOURCE_LANGUAGE) else Path(name, language)

    def command(name: str, home: str, summary: str, language_help: str = "") -> Callable[..., object]:
        sub = commands.add_parser(name, help=summary, description=summary)
        sub.set_defaults(home=home)
        language_help = language_help or say("the language: {languages} (default: en)")
        sub.add_argument("--lang", help=language_help.format(languages=", ".join(languages())))
        return sub.add_argument

    option = command(
        "start", "course.start.command:start", say("make your own copy of the course and open it")
    )
    option(
        "folder", nargs="?", type=user_path, metavar="DIR", help=say("your work folder (default: my-work)")
    )
    option("--no-open", action="store_true", help=say("make the copy, but do not open JupyterLab"))

    option = command("progress", "course.progress:command", say("show which exercises you have solved"))
    option(
        "folder", nargs="?", type=user_path, metavar="DIR", help=say("your work folder (default: my-work)")
    )

    option = command("evaluate", "course.verdict.command:command", say("give a verdict on a table"))
    option("file", type=user_path, metavar="FILE", help=say("a CSV file or a spreadsheet"))
    option("--target", required=True, metavar="COLUMN", help=say("the column to predict: its name or number"))
    option("--out", type=user_path, metavar="FILE", help=say("also save the report as an HTML page"))
    option("--predict", choices=["class", "number"], help=say("what the target is"))
    for flag, summary in [
        ("--numbers", say("use these columns as numbers")),
        ("--categories", say("use these columns as categories")),
        ("--text", say("use these columns as text")),
        ("--ignore", say("leave these columns out")),
        ("--keep", say("use these columns although they look like ids or leaks")),
        ("--zero-missing", say("take 0 as a missing value in these columns")),
    ]:
        option(flag, nargs="+", action="extend", metavar="COLUMN", help=summary)
    option("--repeats", choices=["copies", "separate"], help=say("what rows with the same features are"))
    option("--seed", type=int, default=0, help=say("the seed that deals the folds (default: 0)"))
    option("--encoding", metavar="NAME", help=say("the file's encoding, such as gb18030"))
    option("--separator", metavar="MARK", help=say("what stands between cells, such as ; or tab"))
    option("--decimal", metavar="MARK", help=say("the decimal mark: a point or a comma"))
    option("--header", action=argparse.BooleanOptionalAction, help=say("whether a row names the columns"))
    option(
        "--missing", nargs="+", action="extend", metavar="MARK", help=say("more marks for a missing value")
    )
    option("--skip", type=int, metavar="LINES", help=say("the number of lines above the table"))
    option("--sheet", metavar="NAME", help=say("the sheet to read from a spreadsheet"))
    option("--no-quotes", dest="quotes", action="store_false", help=say("take quotation marks as plain text"))

    option = command("worksheet", "course.practice.worksheet:command", say("make printable worksheets"))
    option("topics", nargs="*", metavar="TOPIC", help=say("such as min_max or naive_bayes (default: all)"))
    option("--versions", type=int, default=1, metavar="N", help=say("how many different sheets (default: 1)"))
    option("--problems", type=int, default=1, metavar="N", help=say("how many of each topic (default: 1)"))
    option("--seed", type=int, default=0, help=say("another seed gives another set (default: 0)"))
    option(
        "--out",
        type=user_path,
        default=own_folder("worksheets"),
        metavar="DIR",
        help=say("the folder to write to"),
    )

    option = command("slides", "course.publish.commands:slides", say("make lecture slides"))
    option(
        "lesson", nargs="?", metavar="LESSON", help=say("a number such as 02, or a notebook (default: all)")
    )
    option(
        "--out",
        type=user_path,
        default=own_folder("slides"),
        metavar="DIR",
        help=say("the folder to write to"),
    )
    option("--pdf", action="store_true", help=say("also print each deck to PDF"))
    option("--check", action="store_true", help=say("name the slides that overflow or have a broken formula"))

    option = command("site", "course.publish.commands:site", say("make a web site that works offline"))
    option(
        "--out", type=user_path, default=own_folder("site"), metavar="DIR", help=say("the folder to write to")
    )

    option = command(
        "build",
        "course.build.command:build",
        say("remake the generated notebooks and the catalogues"),
        say("only this language; a new code starts a new translation (default: {languages})"),
    )
    option("lessons", nargs="*", metavar="LESSON", help=say("lessons, such as 02 10 (default: all)"))
    option("--run", action="store_true", help=say("run the lessons and solutions again too, and save them"))
    option("--out", type=user_path, metavar="DIR", help=say("write the generated notebooks to this folder"))
    return parser


def run(arguments: Sequence[str]) -> int:
    # The language is needed before the real parser exists, for the help text.
    early = argparse.ArgumentParser(prog="course", add_help=False)
    early.add_argument("--lang")
    chosen, rest = early.parse_known_args(arguments)
    words = catalogue(chosen.lang)

    def translated(sentence: str) -> str:
        return words.get(sentence, sentence)

    argparse._ = translated  # type: ignore[attr-defined]  # Its name for gettext.
    parser = make_parser(translated, chosen.lang)
    options = vars(parser.parse_args(rest))
    if "home" not in options:
        parser.print_help()
        return 0

    module, function = options.pop("home").split(":")
    if function == "build":
        options["lang"] = chosen.lang
    else:
        del options["lang"]
        set_language(chosen.lang or SOURCE_LANGUAGE)
    return getattr(import_module(module), function)(**options) or 0


def explain(error: BaseException) -> str:
    """What went wrong, in one line."""
    if isinstance(error, KeyboardInterrupt):
        # Not `say`: Ctrl-C may have come half-way through importing it.
        stopped = phrase("Stopped.")
        return catalogue(current_language()).get(stopped, stopped)
    from helpers.messages import say

    if isinstance(error, OSError) and error.filename:
        path = error.filename2 or error.filename
        return say("Cannot use {path}: {reason}.", path=path, reason=error.strerror)
    return " ".join(str(error).splitlines())


def forgive_old_consoles() -> None:
    """Show "?" for a character that the console cannot draw, instead of failing."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")


def main(arguments: Sequence[str] | None = None) -> int:
    forgive_old_consoles()
    try:
        status = run(sys.argv[1:] if arguments is None else arguments)
        sys.stdout.flush()
        return status
    except BrokenPipeError:  # Whatever reads our output, such as `head`, has had enough.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    except (ValueError, TypeError, OSError, KeyboardInterrupt) as error:
        print(explain(error), file=sys.stderr)
        return INTERRUPTED if isinstance(error, KeyboardInterrupt) else 1
