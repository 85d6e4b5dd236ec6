"""Gives a game's sample in C slips of wording, and checks what they cost.

One slip leaves 90% and five leave 75%. They hide no mistake, and add no failure to one. Printing
nothing, or everything, earns next to nothing.
"""

import argparse
import random
import re
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

from samples import Edit, Marks, Sample

# Each of a game's lines, with other words for it. The prompt is the last.
REWORDINGS = {
    "pacman": [
        (r" ____  .*", "*** PACMAN ***"),
        (r"Let the fun begin", "Have fun!"),
        (r"Select an option to get started\.", "What would you like to do?"),
        (r"Press 1 to select a pacman maze type\.", "1) Choose a maze"),
        (r"Press 2 to play the game\.", "Press 2 to paly the game."),
        (r"Press 3 to resume the game\.", "press 3 to resume"),
        (r"Press 4 to view the scores\.", "Press 4 for the scores."),
        (r"Press 5 to exit\.", "Press 5 to quit."),
        (r"Please select a maze type\.", "Which maze?"),
        (r"Press 1 to select lower triangle maze\.", "Press 1 to select the lower triangle maze."),
        (r"Press 2 to select upper triangle maze\.", "Press 2 to select upper triangular maze"),
        (r"Press 3 to select horizontal maze\.", "3: horizontal"),
        (r"Press W to move up\.", "W - up"),
        (r"Press A to move left\.", "Press A to go left."),
        (r"Press S to move down\.", "Press S to move dwon."),
        (r"Press D to move right\.", "Press 'D' to move right."),
        (r"Press Q to exit\.", "Press Q to pause."),
        (r"Move the Pacman towards the food pellet\.", "Get to the food."),
        (r"  > You gain 20 .*", "  > Food is worth 20 points."),
        (r"  > You lose 0\.5 .*", "  > You lose 0.5 points when you hit a wall or the boundary."),
        (r"  > Score = .*", "  > Score = 20*Food - 0.5*hits - 0.25*moves"),
        (r"Previous game hasn't .*", "A game is paused. Discard it?"),
        (r"Press N to go back .*", "Press N to keep it, or any other key to discard it."),
        (r"Invalid Inputs to set .*", "Bad arguments."),
        (r"Invalid Input\.", "That is not an option."),
        (r"Maze created\. .*", "Your maze is ready."),
        (r"Maze not created\. .*", "Create a maze first, with option 1."),
        (r"No paused game found\. .*", "Nothing to resume. Start a game with option 2."),
        (r"Restart your game .*", "Welcome back."),
        (r"Your game is paused and saved\.", "Game paused."),
        (r"You have hit a wall\.", "Ouch, a wall!"),
        (r"You have hit the boundary\.", "You hit the boundary!"),
        (r"Game has ended! Your score for this game is (.*)", r"Game over. Score: \1"),
        (r"No completed games found\.", "No games yet."),
        (r"\|  # Game\|.*", "|    Game|    Hits|   Moves|   Score|"),
        (r"\|=+\|=+\|=+\|=+\|", "|--------|--------|--------|--------|"),
        (r"Pacman says - .*", "Goodbye!"),
        (r"> ", "Your choice: "),
    ],
    "treasure": [
        (r"#{55}", "=" * 40),
        (r"# A treasure has .*", "# A treasure is hidden somewhere in a 10x10           #"),
        (r"# gird\. .*", "# grid. You have 10 guesses to find it.               #"),
        (r"---- Round ([0-9]+) ----", r"Round \1 of 10"),
        (r"The distance is no more than 3\.", "The distance is at most 3."),
        (r"The distance is more than 6\.", "The distance is greater than 6."),
        (r"You are closer\.", "Getting closer!"),
        (r"You are farther\.", "You are further."),
        (r"The same distance", "You are just as far as before."),
        (r"@ = current, P = previous", "Key: @ is this guess, P the last one"),
        (r"You have found the treasure!", "Well done, that is it!"),
        (r"The treasure was at \((.*),(.*)\)\.", r"Treasure location: \1, \2"),
        (r"Enter your guess for X, Y: ", "Your guess? "),
    ],
}

MISTAKES = {
    "pacman": [
        "wrong-hit-is-a-move",
        "wrong-hit-messages-swapped",
        "wrong-invalid-move-silent",
        "wrong-lower-diagonal",
        "wrong-rules-only-once",
        "wrong-rules-on-resume",
        "wrong-score-one-decimal",
    ],
    "treasure": [
        "wrong-advice-comes-first",
        "wrong-draw-once-for-both",
        "wrong-grid-upside-down",
        "wrong-no-ending-after-win",
        "wrong-rounds-from-zero",
    ],
}

# The arguments before the seed, and what to type.
GAMES_AT_RANDOM = {
    "pacman": (["5", "5"], list("112234wassddq" * 4 + "5")),
    "treasure": (["--seed"], [f"{x} {y}" for x in range(1, 11) for y in range(1, 11)]),
}

# Each is the only sign of what the game has worked out, so to drop it is a mistake and no slip.
TIPS = r"The distance|You are|The same"

PROMPTS = {"pacman": "> ", "treasure": "Enter your guess for X, Y: "}


class Checks:
    def __init__(self, sample: Sample, game: str, every_slip: bool) -> None:
        self.sample = sample
        self.game = game
        self.every_slip = every_slip
        self.rewordings = REWORDINGS[game]
        self.random = random.Random(1)

    def slips_of(self, index: int) -> list[Edit]:
        line, words = self.rewordings[index]
        dropped = [] if re.match(TIPS, line) else [(line, "")]
        return [(line, words), *dropped, (line, rf"Hint number {chr(65 + index % 26)}\n\0")]

    def one_slip(self) -> Iterator[tuple[str, Marks, bool]]:
        for index in range(len(self.rewordings)):
            edits = self.slips_of(index)
            for edit in edits if self.every_slip else [edits[index % len(edits)]]:
                marks = self.sample.mark(edits=[edit])
                yield " => ".join(edit), marks, marks.share_lost <= 0.1

    def own_farewell(self) -> Iterator[tuple[str, Marks, bool]]:
        """It is not taken for the line of a win, which may be left out."""
        if self.game == "treasure":
            edits = [("The treasure was .*", r"Thanks for playing!\n\0")]
            marks = self.sample.mark("habit-no-win-line", edits)
            yield str(edits), marks, not marks.failed and len(marks.slips) == 1

    def dropped_tips(self) -> Iterator[tuple[str, Marks, bool]]:
        for line, _ in self.rewordings:
            if re.match(TIPS, line):
                marks = self.sample.mark(edits=[(line, "")])
                yield line, marks, bool(marks.failed) and marks.share_lost <= 0.2

    def five_slips(self) -> Iterator[tuple[str, Marks, bool]]:
        for _ in range(8):
            lines = self.random.sample(range(len(self.rewordings)), 5)
            edits = [self.random.choice(self.slips_of(index)) for index in lines]
            marks = self.sample.mark(edits=edits)
            yield str(edits), marks, marks.share_lost <= 0.25

    def mistakes_with_slips(self) -> Iterator[tuple[str, Marks, bool]]:
        for switch in MISTAKES[self.game]:
            alone = self.sample.mark(switch)
            edits = self.random.sample(self.rewordings, 4)
            marks = self.sample.mark(switch, edits)
            yield f"{switch} {edits}", marks, bool(alone.failed) and marks.failed == alone.failed

    def every_message(self) -> str:
        """As the reference prints them, in some games typed at random."""
        reference = Path(self.sample.run[0]).parent / self.game
        lines: dict[str, None] = {}
        for seed in range(40):
            arguments, keys = GAMES_AT_RANDOM[self.game]
            typed = "\n".join(self.random.choices(keys, k=300))
            command = [str(reference), *arguments, str(seed)]
            printed = subprocess.run(command, input=typed, text=True, capture_output=True).stdout
            lines |= dict.fromkeys(printed.replace("\n" + PROMPTS[self.game], "\n").splitlines())
        found = [[line for line in lines if re.fullmatch(old, line)] for old, _ in self.rewordings]
        return "".join(f"{matching[0]}\n" for matching in found if matching)

    def no_behaviour(self) -> Iterator[tuple[str, Marks, bool]]:
        prompt = PROMPTS[self.game]
        everything = self.every_message()
        for name, turn in [("nothing", ""), ("prompts", prompt), ("all", everything + prompt)]:
            for rounds in (10, 500) if self.every_slip else (10,):
                loop = f'for _ in $(seq {rounds}); do printf %s "$1"; read -r _ || exit 0; done'
                marks = self.sample.mark_command(["sh", "-c", loop + '; printf %s "$1"', "sh", turn])
                yield f"{name}, {rounds} times", marks, marks.share_lost >= 0.85


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rehearse", help="the built command")
    parser.add_argument("game", choices=list(REWORDINGS))
    parser.add_argument("checks", nargs="*")
    parser.add_argument("--all", action="store_true", help="try each kind of slip in every line")
    options = parser.parse_args()
    failures = 0
    with tempfile.TemporaryDirectory() as scratch:
        sample = Sample(options.rehearse, options.game, "c", Path(scratch))
        checks = Checks(sample, options.game, options.all)
        slips = (checks.one_slip, checks.five_slips, checks.mistakes_with_slips)
        for check in (*slips, checks.own_farewell, checks.dropped_tips, checks.no_behaviour):
            if options.checks and check.__name__ not in options.checks:
                continue
            for name, marks, holds in check():
                print("ok    " if holds else "FAILED", name, "\n      ", marks, flush=True)
                failures += not holds
    return 1 if failures else 0


if __name__ == "__main__":
    sys.exit(main())
