"""The explorers and the live slides, worked with mouse and keyboard in a real JupyterLab."""

import ast
import json
import os
import secrets
import shutil
import socket
import subprocess
import sys
import time

import nbformat
import pytest

from course import paths
from course.publish.browser import PATIENCE_MS

SETTINGS = {
    "@jupyterlab/notebook-extension:tracker": {"windowingMode": "none"},
    "@jupyterlab/apputils-extension:notification": {"fetchNews": "false"},
}
CONTROLS = ".widget-vbox > :not(.widget-label, .widget-image)"
PIXELS = """image => {
    if (!image.complete || !image.naturalWidth) return null;
    const canvas = document.createElement("canvas");
    [canvas.width, canvas.height] = [image.naturalWidth, image.naturalHeight];
    canvas.getContext("2d").drawImage(image, 0, 0);
    return canvas.toDataURL();
}"""


def explorers():
    """For each explorer, the code that it needs from its lesson, and its own."""
    found = {}
    for lesson in paths.lessons():
        before = ["%%capture", "%reset -f"]
        for cell in nbformat.read(lesson, 4).cells:
            if "explorer" in cell.metadata.get("tags", []):
                found[f"{lesson.stem}-{cell.execution_count}"] = ("\n".join(before), cell.source)
            if cell.cell_type == "code" and not only_shows(cell):
                before.append(cell.source)
    return found


def only_shows(cell):
    is_question = "quick" in cell.metadata.get("tags", [])
    is_expression = all(isinstance(node, ast.Expr) for node in ast.parse(cell.source).body)
    return is_question or (cell.outputs and is_expression)


EXPLORERS = explorers()


@pytest.fixture(scope="module")
def lab(browser, tmp_path_factory):
    """JupyterLab on a notebook of all the explorers: one server, page and kernel, for speed."""
    folder = tmp_path_factory.mktemp("lab")
    cells = [nbformat.v4.new_code_cell(code) for pair in EXPLORERS.values() for code in pair]
    lesson = paths.find_lesson("02")
    metadata = nbformat.read(lesson, 4).metadata
    nbformat.write(nbformat.v4.new_notebook(cells=cells, metadata=metadata), folder / "explorers.ipynb")
    shutil.copy(lesson, folder / "lesson.ipynb")
    (folder / "overrides.json").write_text(json.dumps(SETTINGS), encoding="utf-8")

    with socket.create_server(("127.0.0.1", 0)) as unused:
        port, token = unused.getsockname()[1], secrets.token_hex()
    options = [
        *("--no-browser", "--allow-root", "--ip=127.0.0.1", f"--port={port}", "--ServerApp.port_retries=0"),
        *(
            f"--LabApp.app_settings_dir={folder}",
            "--expose-app-in-browser",
            "--LabApp.extension_manager=readonly",
        ),
    ]
    own_folders = dict.fromkeys(
        ["JUPYTER_CONFIG_DIR", "JUPYTER_DATA_DIR", "IPYTHONDIR"], str(folder / ".own")
    )
    environment = {**os.environ, **own_folders, "JUPYTER_TOKEN": token}
    server = subprocess.Popen([sys.executable, "-m", "jupyterlab", *options], cwd=folder, env=environment)
    try:
        wait_until(lambda: server.poll() is not None or list(folder.glob(".own/runtime/jpserver-*.html")))
        assert server.poll() is None
        with browser.new_context(viewport={"width": 1280, "height": 900}) as context:
            context.set_default_timeout(PATIENCE_MS)
            page = context.new_page()
            page.goto(f"http://127.0.0.1:{port}/lab/tree/explorers.ipynb?token={token}")
            page.locator(".jp-Notebook .jp-Cell").first.wait_for()
            yield page
    finally:
        server.terminate()
        server.wait()


def wait_until(condition, seconds=PATIENCE_MS / 1000):
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, "Nothing changed."
        time.sleep(0.05)
    return value


def run_cell(page, at):
    page.evaluate(
        """async at => {
            const panel = jupyterapp.shell.currentWidget;
            await panel.sessionContext.ready;
            panel.content.activeCellIndex = at;
            await jupyterapp.commands.execute("notebook:run-cell");
        }""",
        at,
    )
    cell = page.locator(".jp-Notebook:visible .jp-Cell.jp-mod-active")
    assert cell.locator("[data-mime-type='application/vnd.jupyter.stderr']").all_inner_texts() == []
    return cell


def move(control):
    """Give the control another value, as a learner would."""
    if (track := control.locator(".noUi-base")).count():
        box, handle = track.bounding_box(), control.locator(".noUi-handle").first.bounding_box()
        is_on_the_left = handle["x"] < box["x"] + box["width"] / 2
        track.click(position={"x": box["width"] * (0.9 if is_on_the_left else 0.1), "y": box["height"] / 2})
    elif (menu := control.locator("select")).count():
        menu.select_option(index=0 if menu.evaluate("menu => menu.selectedIndex") else 1)
    elif (number := control.locator("input[type=number]")).count():
        number.press("ArrowUp")
        number.press("Tab")
    elif (text := control.locator("input[type=text], textarea")).count():
        text.fill(text.input_value()[: len(text.input_value()) // 2])
        text.press("Tab")
    else:
        others = "input[type=checkbox], input[type=radio]:not(:checked), button:not(.mod-active)"
        control.locator(others).first.click()


def every_control_changes_the_picture(cell):
    picture = cell.locator("img.widget-image")
    before = wait_until(lambda: picture.evaluate(PIXELS))
    controls = cell.locator(CONTROLS).all()
    assert controls
    for control in controls:
        move(control)
        wait_until(lambda before=before: picture.evaluate(PIXELS) not in (None, before), seconds=60)
        before = picture.evaluate(PIXELS)
    assert cell.locator(".widget-vbox > .widget-label").text_content() == ""


@pytest.mark.parametrize("name", EXPLORERS)
def test_an_explorer_answers_each_of_its_controls(lab, name):
    lab.evaluate("jupyterapp.commands.execute('docmanager:open', {path: 'explorers.ipynb'}).then(() => {})")
    at = 2 * list(EXPLORERS).index(name)
    run_cell(lab, at)
    every_control_changes_the_picture(run_cell(lab, at + 1))


def test_a_lesson_can_be_presented_live_with_its_code_and_explorer(lab):
    cells = nbformat.read(paths.find_lesson("02"), 4).cells
    imports = next(at for at, cell in enumerate(cells) if cell.cell_type == "code")
    explorer = next(at for at, cell in enumerate(cells) if "explorer" in cell.metadata.get("tags", []))
    lab.evaluate(
        "jupyterapp.commands.execute('docmanager:open', {path: 'lesson.ipynb'}).then(p => p.revealed)"
    )
    run_cell(lab, imports)
    lab.evaluate("at => { jupyterapp.shell.currentWidget.content.activeCellIndex = at }", explorer - 1)
    lab.evaluate("jupyterapp.commands.execute('deck:start').then(() => {})")
    try:
        shown = lab.locator(".jp-Notebook:visible .jp-Cell.jp-deck-mod-visible")
        wait_until(lambda: shown.count() == 1, seconds=60)
        assert "Predict, then try" in shown.inner_text()
        lab.locator(".jp-Deck-Remote [title*='next fragment']").first.click(timeout=60_000)
        wait_until(lambda: shown.count() == 2, seconds=60)
        shown.last.locator(".cm-content").click()
        lab.keyboard.press("Control+Enter")
        every_control_changes_the_picture(shown.last)
    finally:
        lab.evaluate("jupyterapp.commands.execute('deck:stop').then(() => {})")
