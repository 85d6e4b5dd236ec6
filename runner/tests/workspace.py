"""What the tests of the built command share: a scratch folder, and ways to run things in it."""

import json
import os
import pty
import shutil
import subprocess
import sys
import tempfile
import textwrap
import unittest
from pathlib import Path
from typing import Any, Sequence

PROJECT = Path(__file__).resolve().parents[2]
BIN = Path(os.environ.get("REHEARSE_BIN", PROJECT / "build" / "bin"))
REHEARSE = str(BIN / "rehearse")
PYTHON = sys.executable
NOBODY = 65534

# Only so that a hang ends; nothing is timed.
PATIENCE = 900

Json = dict[str, Any]


def is_alive(pid: int) -> bool:
    try:
        stat = Path(f"/proc/{pid}/stat").read_text()
    except (FileNotFoundError, ProcessLookupError):
        return False
    return stat.rsplit(") ", 1)[1][0] != "Z"


class Workspace(unittest.TestCase):
    """A test with a scratch folder, which is also where commands run."""

    def setUp(self) -> None:
        self.folder = Path(tempfile.mkdtemp(prefix="rehearse-test-"))
        self.addCleanup(shutil.rmtree, self.folder)
        self.folder.chmod(0o755)

    def write(self, name: str, contents: str | bytes) -> str:
        """Text loses its common indentation and a first newline."""
        if isinstance(contents, str):
            contents = textwrap.dedent(contents).removeprefix("\n").encode()
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(contents)
        return name

    def read(self, name: str) -> str:
        return (self.folder / name).read_text()

    # Each of these makes a program, and returns the command that runs it.

    def c(self, source: str, *flags: str, name: str = "program") -> list[str]:
        file = self.write(f"{name}.c", source)
        subprocess.run(["gcc", "-w", "-o", name, file, *flags], cwd=self.folder, check=True)
        return [f"./{name}"]

    def cpp(self, source: str) -> list[str]:
        file = self.write("program.cpp", source)
        subprocess.run(["g++", "-w", "-o", "program++", file], cwd=self.folder, check=True)
        return ["./program++"]

    def java(self, source: str) -> list[str]:
        subprocess.run(["javac", self.write("Main.java", source)], cwd=self.folder, check=True)
        return ["java", "Main"]

    def python(self, source: str, name: str = "program.py") -> list[str]:
        return [PYTHON, self.write(name, source)]

    def shell(self, source: str, name: str = "program.sh") -> list[str]:
        return ["sh", self.write(name, source)]

    def rehearse(self, *arguments: str, **options: Any) -> subprocess.CompletedProcess[str]:
        """Options go to subprocess.run. Output that is not UTF-8 is an error."""
        options = {"executable": REHEARSE, "cwd": self.folder, "input": "", **options}
        return subprocess.run(
            ["rehearse", *arguments],
            capture_output=True,
            encoding="utf-8",
            timeout=PATIENCE,
            **options,
        )

    def as_ordinary_user(self) -> dict[str, Any]:
        """Options for rehearse(). The copy is for a build that only root can reach."""
        if os.geteuid() != 0:
            return {}
        copy = shutil.copy(REHEARSE, self.folder / "rehearse")
        return {
            "executable": copy,
            "user": NOBODY,
            "group": NOBODY,
            "extra_groups": [],
            "env": {"PATH": "/usr/local/bin:/usr/bin:/bin"},
        }

    def on_terminal(self, *arguments: str, **variables: str) -> str:
        """All that the command shows on a real terminal."""
        master, slave = pty.openpty()
        environment = {"PATH": os.environ["PATH"], "TERM": "xterm", **variables}
        with subprocess.Popen(
            [REHEARSE, *arguments],
            cwd=self.folder,
            env=environment,
            stdin=slave,
            stdout=slave,
            stderr=slave,
        ), open(master, "rb", buffering=0) as screen:
            os.close(slave)
            shown = b""
            try:
                while chunk := screen.read(4096):
                    shown += chunk
            except OSError:  # How a terminal says that the other side has gone.
                pass
        return shown.decode()

    def report(
        self, path: str, command: Sequence[str] = (), *flags: str, **options: Any
    ) -> list[Json]:
        """The entries of `rehearse run --report json`."""
        stand_in = ["--", *command] if command else []
        result = self.rehearse("run", path, "--report", "json", *flags, *stand_in, **options)
        self.assertTrue(result.stdout, result.stderr)
        cases: list[Json] = json.loads(result.stdout)["cases"]
        return cases

    def check(
        self, case: str, command: Sequence[str], verdict: str, *flags: str, **options: Any
    ) -> Json:
        """Runs one case, asserts its verdict, and returns its entry."""
        [entry] = self.report(self.write("case.yaml", case), command, *flags, **options)
        self.assertEqual(entry["verdict"], verdict, entry["message"])
        return entry
