"""peer_pexpect.py PROGRAM CASES TURNS plain|tuned: the dialogue of turns.py, with pexpect."""

import sys

import pexpect  # type: ignore


def play(program: str, case: int, turns: int, tuned: bool) -> None:
    child = pexpect.spawn(program)
    if tuned:
        child.delaybeforesend = None
        child.delayafterread = None
        child.ptyproc.delayafterclose = 0
    child.expect_exact("> ")
    total = 0
    for turn in range(1, turns):
        total += case + turn
        child.sendline(str(case + turn))
        child.expect_exact(f"total {total}\r\n> ")
    child.sendline("0")
    child.expect_exact("bye")
    child.expect(pexpect.EOF)
    child.wait()
    child.close()


def main() -> None:
    program, cases, turns, mode = sys.argv[1:]
    for case in range(int(cases)):
        play(program, case, int(turns), mode == "tuned")


if __name__ == "__main__":
    main()
