"""A made-up assignment, the till of a bakery. Its suite is recorded, and has no pattern in it."""

import subprocess
import tempfile
from collections.abc import Mapping
from functools import cache
from pathlib import Path

from workspace import PATIENCE, PYTHON, REHEARSE, Workspace

REFERENCE = """
PRICES = {"bun": 80, "loaf": 350, "pie": 425, "roll": 60}
basket = {}

def add():
    item = input("Which item? ")
    if item not in PRICES:
        return print(f"We do not sell {item}.")
    count = int(input("How many? "))
    if count < 1:
        print("That is too few.")
    elif count > 12:
        print("That is too many.")
    else:
        basket[item] = basket.get(item, 0) + count
        print(f"Added {count} of {item}.")

def total():
    return sum(PRICES[item] * count for item, count in basket.items())

def show():
    if not basket:
        return print("The basket is empty.")
    print("In your basket:")
    for item, count in sorted(basket.items()):
        print(f"  {count} x {item} at {PRICES[item]} cents")
    print(f"Total: {total()} cents")

def pay():
    due = total()
    if due >= 1000:
        print("You get a discount.")
        due -= 100
    print(f"Please pay {due} cents.")
    print("Thank you, goodbye.")

print("*** The Corner Bakery ***")
print(f"Welcome, {input('Your name? ')}!")
while True:
    print("What next?")
    print("1. Add an item")
    print("2. Show the basket")
    print("3. Pay")
    choice = input("Choice: ")
    if choice == "1":
        add()
    elif choice == "2":
        show()
    elif choice == "3":
        break
    else:
        print("Unknown choice.")
pay()
"""

# What is typed in each case. Every message shows in two of them at least.
GAMES = {
    "nothing": "Ada 3",
    "one-item": "Ben 1 bun 2 3",
    "two-items": "Cleo 1 pie 1 1 roll 4 2 3",
    "same-item": "Dov 1 loaf 1 1 loaf 1 2 3",
    "empty": "Eli 2 1 roll 3 3",
    "discount": "Fay 1 pie 3 3",
    "discount-edge": "Gus 1 bun 5 1 roll 10 2 3",
    "not-sold": "Hana 1 fish 1 bun 1 3",
    "not-sold-twice": "Ivo 1 milk 1 soap 2 3",
    "too-few": "Jun 1 bun 0 1 pie 13 3",
    "too-many": "Kai 1 roll 12 1 loaf 40 1 pie -2 3",
    "unknown": "Lou 7 3",
    "unknown-word": "Max help 1 loaf 2 3",
}
POINTS = 5
MAXIMUM = POINTS * len(GAMES)


@cache
def recorded_cases() -> dict[str, str]:
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        (folder / "till.py").write_text(REFERENCE)
        (folder / "suite.yaml").write_text(f"program: [{PYTHON}, till.py]")
        for name, game in GAMES.items():
            typed = "".join(f"{word}\n" for word in game.split())
            command = [REHEARSE, "record", f"{name}.yaml"]
            subprocess.run(
                command, cwd=folder, input=typed.encode(), capture_output=True, check=True, timeout=PATIENCE
            )
        return {name: (folder / f"{name}.yaml").read_text() for name in GAMES}


def version_with(edits: Mapping[str, str]) -> str:
    source = REFERENCE
    for old, new in edits.items():
        assert old in source, old
        source = source.replace(old, new)
    return source


class Bakery(Workspace):
    """Has the suite in suite/, where a slip costs 1 point."""

    def setUp(self) -> None:
        super().setUp()
        self.write("suite/suite.yaml", f"points: {POINTS}\nslips: {{cost: 1, at_most: 10}}\n")
        for name, text in recorded_cases().items():
            self.write(f"suite/{name}.yaml", text)
