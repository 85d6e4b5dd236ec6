"""Lets a Kattis output validator serve rehearse as a judge, or as a player if it is interactive.

Usage: kattis_validator.py judge|player VALIDATOR-FOLDER INPUT ANSWER [FLAG...]
"""

import contextlib
import json
import queue
import shutil
import subprocess
import sys
import tempfile
import threading
from pathlib import Path
from typing import IO

ACCEPTED, REJECTED = 42, 43
# Seconds for which both sides may wait for the other.
PATIENCE = 10
STUCK = "The program waits for input, but has not answered yet. Does it flush its output after each line?"

Answer = dict[str, object]


def verdict(status: int, feedback: Path) -> Answer:
    """The validator's judgemessage.txt is for staff, so only its teammessage.txt is passed on."""
    if status not in (ACCEPTED, REJECTED):
        sys.exit(f"the validator ended with status {status}, and not 42 or 43")
    if status == ACCEPTED:
        return {"verdict": "pass"}
    note = feedback / "teammessage.txt"
    message = note.read_text(errors="replace").strip() if note.exists() else ""
    return {"verdict": "wrong-output", "message": message or "The problem's validator does not accept the output."}


def judge(command: list[str], feedback: Path) -> None:
    output = json.load(sys.stdin)["output"].encode()
    status = subprocess.run(command, input=output, stdout=sys.stderr, check=False).returncode
    print(json.dumps(verdict(status, feedback)))


class Interaction:
    def __init__(self, command: list[str], feedback: Path) -> None:
        self.feedback = feedback
        self.process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        # An empty one stands for the end.
        self.lines: queue.Queue[bytes] = queue.Queue()
        threading.Thread(target=self.listen, args=(self.process.stdout,), daemon=True).start()

    def listen(self, stream: IO[bytes]) -> None:
        for line in stream:
            self.lines.put(line)
        self.lines.put(b"")

    def answer(self, output: str, ended: bool) -> Answer:
        assert self.process.stdin
        with contextlib.suppress(BrokenPipeError):
            self.process.stdin.write(output.encode())
            self.process.stdin.flush()
        if ended:
            with contextlib.suppress(BrokenPipeError):
                self.process.stdin.close()
            return verdict(self.process.wait(), self.feedback)
        try:
            line = self.lines.get(timeout=PATIENCE)
        except queue.Empty:
            return {"verdict": "wrong-output", "message": STUCK}
        if line:
            return {"send": line.decode(errors="replace").removesuffix("\n")}
        status = self.process.wait()
        return {"eof": True} if status == ACCEPTED else verdict(status, self.feedback)


def play(command: list[str], feedback: Path) -> None:
    interaction = Interaction(command, feedback)
    for line in sys.stdin:
        turn = json.loads(line)
        answer = interaction.answer(turn["output"], turn["ended"])
        if "verdict" in answer:
            # rehearse stops us as soon as it has the verdict.
            shutil.rmtree(feedback)
        print(json.dumps(answer), flush=True)


def main() -> None:
    role, folder, given, answer, *flags = sys.argv[1:]
    with tempfile.TemporaryDirectory() as feedback:
        command = [str(Path(folder, "run").resolve()), given, answer, feedback + "/", *flags]
        (play if role == "player" else judge)(command, Path(feedback))


if __name__ == "__main__":
    main()
