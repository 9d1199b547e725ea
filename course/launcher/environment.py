"""Make the project's virtual environment, or finish one that was interrupted."""

import os
import re
import shutil
import subprocess
import sys
import time
import venv
from collections.abc import Callable
from pathlib import Path

from course.files import checksum, write_file

Say = Callable[..., str]
INPUTS = ["pyproject.toml", "requirements.txt", "requirements-extras.txt"]


class Environment:
    def __init__(self, project: Path, say: Say) -> None:
        self.project, self.say = project, say
        self.folder = project / ".venv"
        self.python = self.folder / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
        self.log = self.folder / "install.log"
        # Written last, so that it is there only after a whole install: the inputs' checksum, then the extras.
        self.receipt = self.folder / "installed.txt"

    def variables(self) -> dict[str, str]:
        """The process's environment variables, as they would be after `activate`."""
        search = f"{self.python.parent}{os.pathsep}{os.environ.get('PATH', '')}"
        return {**os.environ, "VIRTUAL_ENV": str(self.folder), "PATH": search}

    def prepare(self, extras: set[str]) -> None:
        """Install the learner's requirements and these extras, unless that has been done."""
        inputs = [os.fsencode(self.project), *((self.project / name).read_bytes() for name in INPUTS)]
        current = checksum(b"".join(inputs))
        receipt = self.receipt.read_text(encoding="utf-8").split() if self.receipt.exists() else []
        if receipt[:1] == [current] and extras <= set(receipt) and self.python.exists():
            return

        say = self.say
        print(
            say(
                "Setting up in {folder}. This needs the internet and takes a few minutes.", folder=self.folder
            )
        )
        extras = extras | set(receipt[1:])
        self.receipt.unlink(missing_ok=True)
        self._mend()
        self._create()
        wanted = ["-e", f".[test,{','.join(sorted(extras))}]", "-c", "requirements-extras.txt"]
        self._install(wanted if extras else ["-r", "requirements.txt"])
        self._mend()
        write_file(self.receipt, " ".join([current, *sorted(extras)]))

    def _succeeds(self, *arguments: str) -> bool:
        try:
            return subprocess.run([self.python, *arguments], capture_output=True).returncode == 0
        except OSError:
            return False

    def _create(self) -> None:
        if not self._succeeds(
            "-c", "import sys; assert sys.version_info >= (3, 11) and sys.prefix != sys.base_prefix"
        ):
            venv.create(self.folder, clear=(self.folder / "pyvenv.cfg").exists(), symlinks=os.name != "nt")
        if not any(self._installed("pip-")) and not self._succeeds("-m", "ensurepip"):
            say = self.say
            raise OSError(
                say("This Python has no pip. On Debian or Ubuntu, run: sudo apt install python3-venv")
            )

    def _libraries(self) -> list[Path]:
        return [*self.folder.glob("lib/python*/site-packages"), *self.folder.glob("Lib/site-packages")]

    def _installed(self, prefix: str = "") -> list[Path]:
        return [path for library in self._libraries() for path in library.glob(f"{prefix}*.dist-info")]

    def _mend(self) -> None:
        # pip would take a package that it had half unpacked for a finished one. It writes INSTALLER last.
        for package in self._installed():
            if not (package / "INSTALLER").exists():
                shutil.rmtree(package)
        # Older Pythons read this link to the project in the system's own encoding, and on Windows they
        # misread a folder with Chinese in its name. A relative path is plain ASCII.
        for library in self._libraries():
            for link in library.glob("*pencil_to_python.pth"):
                write_file(link, os.path.relpath(self.project.resolve(), library.resolve()))

    def _install(self, arguments: list[str]) -> None:
        say = self.say
        command = [
            str(self.python),
            "-m",
            "pip",
            "install",
            "--disable-pip-version-check",
            "--no-input",
            *arguments,
        ]
        with self.log.open("wb") as log:
            pip = subprocess.Popen(command, cwd=self.project, stdout=log, stderr=subprocess.STDOUT)
            try:
                self._show_progress(pip)
            finally:
                pip.terminate()
                pip.wait()
        if pip.returncode:
            print(*self.log.read_text(encoding="utf-8", errors="replace").splitlines()[-5:], sep="\n")
            raise OSError(say("Check your connection and try again. The details are in {log}", log=self.log))

    def _show_progress(self, pip: subprocess.Popen[bytes]) -> None:
        """One line that keeps changing in a terminal; in a log, a line every ten seconds."""
        say, began, live = self.say, time.monotonic(), sys.stdout.isatty()
        finished = False
        while not finished:
            try:
                pip.wait(timeout=0.5 if live else 10)
                finished = True
            except subprocess.TimeoutExpired:
                pass
            line = say(
                "Packages: {fetched} fetched, {installed} installed ({seconds} s)",
                fetched=len(re.findall(rb"(?m)^(Collecting|Processing) ", self.log.read_bytes())),
                installed=len(self._installed()),
                seconds=round(time.monotonic() - began),
            )
            print(line, end="\r" if live and not finished else "\n", flush=True)
