"""A made-up sample solution, not a student's work.

It is correct unless the environment variable SAMPLE_SWITCH names a switch: those that start with
wrong- make one mistake each, and those that start with habit- are for the suite to accept.
"""

import math
import os
import random

BANNER = """#######################################################
# A treasure has been hidden at a location in a 10x10 #
# grid. Guess where it is. You have 10 chances.       #
#######################################################"""

Cell = tuple[int, int]


def on(name: str) -> bool:
    return os.environ.get("SAMPLE_SWITCH") == name


def draw() -> int:
    if on("habit-randrange"):
        return random.randrange(10) + 1
    return random.randint(1, 10)


def distance(guess: Cell, treasure: Cell) -> int:
    if on("wrong-straight-line-distance"):
        return round(math.dist(guess, treasure))
    return abs(guess[0] - treasure[0]) + abs(guess[1] - treasure[1])


def ask_guess() -> Cell:
    line = input("Enter your guess for X, Y: ")
    if on("wrong-one-digit-each"):
        return int(line[0]), int(line[2])
    x, y = line.split()
    return int(x), int(y)


def tip(steps: int) -> str:
    if steps > 6:
        return "The distance is more than 6."
    return f"The distance is no more than {3 if steps <= 3 else 6}."


def advice(change: int) -> str:
    if change == 0:
        return "The same distance."
    return "You are closer." if change < 0 else "You are farther."


def show(guess: Cell, previous: Cell | None) -> None:
    marks = {previous: "P", guess: "@"}
    for y in range(10, 0, -1):
        print("".join(marks.get((x, y), ".") for x in range(1, 11)), y)
    print("@ = current, P = previous")


def main() -> None:
    print(BANNER)
    treasure = (draw(), draw())
    previous: Cell | None = None
    for number in range(1, 11):
        print(f"---- Round {number} ----")
        guess = ask_guess()
        if guess == treasure:
            print("You have found the treasure!")
            break
        steps = distance(guess, treasure)
        tips = [tip(steps)]
        if previous is not None:
            tips.append(advice(steps - distance(previous, treasure)))
        print(*tips)
        show(guess, previous)
        previous = guess
    print(f"The treasure was at {treasure}.")


if __name__ == "__main__":
    main()
