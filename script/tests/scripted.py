"""Builds small programs, and runs them with the script preloaded."""

import atexit
import functools
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

LIBRARY = os.environ["REHEARSE_SCRIPT"]
# 2026-03-01 09:00:00 UTC
CLOCK = 1772355600
# Only a run that hangs, or really sleeps its hour, gets this far.
PATIENCE = 120

FOLDER = Path(tempfile.mkdtemp(prefix="rehearse-script-"))
atexit.register(shutil.rmtree, FOLDER)

Command = tuple[str, ...]

C_HEADERS = """assert.h errno.h fcntl.h poll.h pthread.h semaphore.h signal.h stdio.h stdlib.h
    string.h sys/ioctl.h sys/random.h sys/select.h sys/syscall.h sys/time.h sys/timerfd.h sys/wait.h
    termios.h threads.h time.h unistd.h""".split()


def source_file(name: str, text: str) -> Path:
    path = Path(tempfile.mkdtemp(dir=FOLDER)) / name
    path.write_text(text)
    return path


def compiled(source: Path, *compiler: str) -> Command:
    program = str(source.with_suffix(""))
    subprocess.run([*compiler, "-w", "-pthread", str(source), "-o", program], check=True)
    return (program,)


@functools.cache
def c(main: str, before: str = "", compiler: Command = ("gcc",)) -> Command:
    includes = "".join(f"#include <{header}>\n" for header in C_HEADERS)
    text = f"#define _GNU_SOURCE\n{includes}{before}\nint main(int argc, char** argv) {{{main}}}"
    return compiled(source_file("main.c", text), *compiler)


@functools.cache
def cpp(text: str, compiler: Command = ("g++",)) -> Command:
    return compiled(source_file("main.cpp", text), *compiler)


@functools.cache
def java(main: str) -> Command:
    packages = ["security", "time", "util", "util.concurrent", "util.concurrent.locks"]
    imports = "".join(f"import java.{package}.*;" for package in packages)
    method = f"public static void main(String[] args) throws Exception {{{main}}}"
    source = source_file("Main.java", f"{imports} public class Main {{{method}}}")
    subprocess.run(["javac", "-J-XX:TieredStopAtLevel=1", str(source)], check=True)
    return ("java", "-cp", str(source.parent), "Main")


def python(text: str) -> Command:
    return (sys.executable, "-S", "-c", text)


def node(text: str) -> Command:
    return ("node", "-e", text)


def variables(seed: int | None = 1, clock: int | None = CLOCK, skip: bool = True) -> dict[str, str]:
    given = {"SEED": seed, "CLOCK": clock, "SLEEP": "skip" if skip else None}
    chosen = {f"REHEARSE_{name}": str(value) for name, value in given.items() if value is not None}
    return {"LD_PRELOAD": LIBRARY, **chosen}


def environment(script: dict[str, str]) -> dict[str, str]:
    return {"PATH": os.environ["PATH"], "TZ": "UTC", **script}


def run(command: Command, script: dict[str, str] | None = None, typed: str = "") -> str:
    """What the program prints. It must succeed, with nothing on standard error."""
    done = subprocess.run(
        command,
        env=environment(variables() if script is None else script),
        input=typed,
        capture_output=True,
        text=True,
        timeout=PATIENCE,
    )
    if done.returncode != 0 or done.stderr:
        raise AssertionError(f"status {done.returncode}: {done.stdout}{done.stderr}")
    return done.stdout.strip()
