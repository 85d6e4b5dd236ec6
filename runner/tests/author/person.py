"""Someone at a real terminal, for the tests of commands that are played by hand."""

import os
import pty
import select
import subprocess
import termios
from typing import Sequence

from workspace import PATIENCE, REHEARSE, Workspace

CTRL_C, CTRL_D, CTRL_U, CTRL_W, CTRL_Z = "\x03", "\x04", "\x15", "\x17", "\x1a"
UP, DOWN, RIGHT, LEFT = "\x1b[A", "\x1b[B", "\x1b[C", "\x1b[D"
BACKSPACE = "\x7f"


class Person:
    """Starts a command on a terminal that controls it, so that Ctrl-C is a signal."""

    def __init__(self, test: Workspace, command: Sequence[str], **variables: str) -> None:
        self.master, self.slave = pty.openpty()
        self.settings = termios.tcgetattr(self.slave)
        self.shown = b""
        self.seen = 0
        self.process = subprocess.Popen(
            ["env", "--default-signal", "setsid", "--ctty", *command],
            cwd=test.folder,
            env={"PATH": os.environ["PATH"], "TERM": "xterm", **variables},
            stdin=self.slave,
            stdout=self.slave,
            stderr=self.slave,
        )
        self.ended = os.pidfd_open(self.process.pid)
        test.addCleanup(self.leave)

    @classmethod
    def running(cls, test: Workspace, *arguments: str, **variables: str) -> "Person":
        return cls(test, [REHEARSE, *arguments], **variables)

    def leave(self) -> None:
        self.process.kill()
        self.process.wait()
        for descriptor in (self.master, self.slave, self.ended):
            os.close(descriptor)

    def look(self) -> bool:
        """Waits for more output. False once the command has ended and all is read."""
        ready, _, _ = select.select([self.master, self.ended], [], [], PATIENCE)
        if not ready:
            raise AssertionError(f"nothing more came after {self.shown!r}")
        if not select.select([self.master], [], [], 0)[0]:
            return False
        self.shown += os.read(self.master, 4096)
        return True

    def wait_for(self, text: str) -> None:
        """Waits for text beyond what was last waited for."""
        while (at := self.shown.find(text.encode(), self.seen)) < 0:
            if not self.look():
                raise AssertionError(f"{text!r} never came after {self.shown[self.seen:]!r}")
        self.seen = at + len(text.encode())

    def answer(self, prompt: str, keys: str) -> None:
        self.wait_for(prompt)
        os.write(self.master, keys.encode())

    def close_window(self) -> None:
        """Waits for the command to end."""
        with open(os.devnull, "rb") as nothing:
            os.dup2(nothing.fileno(), self.master)
        self.process.wait(PATIENCE)

    def finish(self) -> int:
        while self.look():
            pass
        return self.process.wait()

    @property
    def screen(self) -> str:
        return self.shown.decode().replace("\r\n", "\n")

    @property
    def terminal_is_restored(self) -> bool:
        return termios.tcgetattr(self.slave) == self.settings
