"""`python run.py`, with pip left out so that the tests need no network."""

import ast
import runpy
import shutil
import subprocess
import sys
import tomllib

import polib
import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from course.launcher import command as launcher
from course.launcher.command import PROJECT
from course.launcher.environment import INPUTS, Environment


def say(sentence, **values):
    return sentence.format(**values)


def pins(name):
    lines = (PROJECT / name).read_text(encoding="utf-8").splitlines()
    return [Requirement(line) for line in lines if not line.startswith(("#", "-e ."))]


@pytest.fixture
def environment(tmp_path, monkeypatch):
    project = tmp_path / "我的 course"
    project.mkdir()
    for name in INPUTS:
        shutil.copy(PROJECT / name, project)
    environment = Environment(project, say)
    environment.installs = []
    monkeypatch.setattr(environment, "_install", environment.installs.append)
    monkeypatch.setattr(environment, "_create", lambda: None)
    environment.python.parent.mkdir(parents=True)
    environment.python.touch()
    return environment


def test_an_old_python_gets_one_sentence(monkeypatch, capsys):
    main = runpy.run_path(str(PROJECT / "run.py"))["main"]
    with monkeypatch.context() as patch:
        patch.setattr(sys, "version_info", (3, 10, 9))
        assert main() == 1
    (line,) = capsys.readouterr().err.splitlines()
    assert "needs Python 3.11 or later" in line


def test_run_py_has_no_syntax_that_python_2_lacks():
    nodes = list(
        ast.walk(ast.parse((PROJECT / "run.py").read_text(encoding="ascii"), feature_version=(3, 4)))
    )
    assert not any(isinstance(node, ast.JoinedStr) for node in nodes)
    assert not any(getattr(node, "annotation", None) or getattr(node, "returns", None) for node in nodes)


@pytest.mark.parametrize("name", ["messages.po", "messages_launcher.po"])
def test_run_py_translates_before_anything_is_installed(tmp_path, monkeypatch, name):
    catalogue = polib.POFile(wrapwidth=20)
    catalogue.append(polib.POEntry(msgid="Setting up in {folder}. Wait.", msgstr='正在 "{folder}" 中安装。'))
    catalogue.append(polib.POEntry(msgid="Unsure.", msgstr="不确定。", flags=["fuzzy"]))
    (tmp_path / "course/locales/xx").mkdir(parents=True)
    catalogue.save(str(tmp_path / "course/locales/xx" / name))
    say = runpy.run_path(shutil.copy(PROJECT / "run.py", tmp_path))["say"]
    monkeypatch.setattr(sys, "argv", ["run.py", "--lang", "xx"])
    assert say("Setting up in {folder}. Wait.", folder="a") == '正在 "a" 中安装。'
    assert say("Unsure.") == "Unsure."


def test_the_launcher_needs_only_the_standard_library():
    subprocess.run([sys.executable, "-S", "-c", "import course.launcher.command"], cwd=PROJECT, check=True)


def test_it_installs_again_only_for_a_new_extra_or_new_requirements(environment):
    for extras in [set(), set(), {"publish"}, set(), {"publish"}]:
        environment.prepare(extras)
    (environment.project / "requirements.txt").write_text("-e .", encoding="utf-8")
    environment.prepare(set())
    assert [arguments[1] for arguments in environment.installs] == [
        "requirements.txt",
        *[".[test,publish]"] * 2,
    ]


def test_an_interrupted_install_is_finished(environment, monkeypatch):
    library = environment.folder / "lib/python3.11/site-packages"

    def stop_half_way(_):
        for name in ["whole-1.dist-info/INSTALLER", "half-1.dist-info/METADATA", "_pencil_to_python.pth"]:
            (library / name).parent.mkdir(parents=True, exist_ok=True)
            (library / name).write_text(str(environment.project), encoding="utf-8")
        raise KeyboardInterrupt

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(environment, "_install", stop_half_way)
        environment.prepare(set())
    environment.prepare(set())
    assert len(environment.installs) == 1
    assert [path.name for path in library.glob("*.dist-info")] == ["whole-1.dist-info"]
    link = (library / "_pencil_to_python.pth").read_text(encoding="ascii")
    assert (library / link).resolve() == environment.project.resolve()


@pytest.mark.parametrize(
    ("arguments", "extras", "commands"),
    [
        ("", set(), ["course start"]),
        ("--lang zh --no-open", set(), ["course start --no-open --lang zh"]),
        ("--help", set(), ["course --help"]),
        ("--lang zh slides 02 --pdf", {"publish"}, ["course slides 02 --pdf --lang zh"]),
        ("test -k start", {"publish", "dev"}, ["pytest -n2 --dist loadscope -k start"]),
        (
            "test",
            {"publish", "dev"},
            ["ruff check", "ruff format --check", "mypy", "pytest -n2 --dist loadscope"],
        ),
    ],
)
def test_each_command_gets_its_extras_and_arguments_and_a_failure_is_passed_on(
    monkeypatch, arguments, extras, commands
):
    prepared, ran = [], []

    def fail_first(environment, module, folder):
        ran.append(" ".join(module))
        return 7 if len(ran) == 1 else 0

    monkeypatch.setattr(Environment, "prepare", lambda _, extras: prepared.append(extras))
    monkeypatch.setattr(launcher, "_run", fail_first)
    assert launcher.launch(arguments.split(), say) == 7
    assert (prepared, ran) == ([extras], commands)


@pytest.mark.parametrize(
    ("name", "extras"),
    [("requirements.txt", ["test"]), ("requirements-extras.txt", ["test", "publish", "dev"])],
)
def test_the_pins_satisfy_pyproject(name, extras):
    project = tomllib.loads((PROJECT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    needs = project["dependencies"] + [
        need for extra in extras for need in project["optional-dependencies"][extra]
    ]
    for need in map(Requirement, needs):
        found = [str(pin.specifier) for pin in pins(name) if pin.name == canonicalize_name(need.name)]
        assert len(found) == 1, f"{need.name} needs one pin for all systems. See docs/installing.md."
        assert found[0].removeprefix("==") in need.specifier


@pytest.mark.parametrize(
    ("error", "status", "words"),
    [(PermissionError(), 1, "a folder of your own"), (KeyboardInterrupt(), 130, "same command again")],
)
def test_a_set_up_that_stops_says_what_to_do(monkeypatch, capsys, error, status, words):
    def fail(*_):
        raise error

    monkeypatch.setattr(Environment, "prepare", fail)
    assert launcher.launch([], say) == status
    assert words in capsys.readouterr().err


def test_both_files_pin_the_same_versions():
    learner, everything = ({(pin.name, pin.specifier) for pin in pins(name)} for name in INPUTS[1:])
    assert learner <= everything
