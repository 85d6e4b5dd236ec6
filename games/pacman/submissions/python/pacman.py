"""A made-up sample solution, not a student's work.

It is correct unless the environment variable SAMPLE_SWITCH names a switch: those that start with
wrong- make one mistake each, and those that start with habit- are for the suite to accept.
"""

import os
import sys
from dataclasses import dataclass

BANNER = r"""
 ____         __          ___        _  _         __         __ _
(  _ \       / _\        / __)      ( \/ )       / _\       (  ( \
 ) __/      /    \      ( (__       / \/ \      /    \      /    /
(__)        \_/\_/       \___)      \_)(_/      \_/\_/      \_)__)

Let the fun begin
(`<    ...   ...  ...  ..........  ...

"""
MAIN_MENU = """Select an option to get started.
Press 1 to select a pacman maze type.
Press 2 to play the game.
Press 3 to resume the game.
Press 4 to view the scores.
Press 5 to exit."""
MAZE_MENU = """Please select a maze type.
Press 1 to select lower triangle maze.
Press 2 to select upper triangle maze.
Press 3 to select horizontal maze."""
MOVE_MENU = """Press W to move up.
Press A to move left.
Press S to move down.
Press D to move right.
Press Q to exit"""
RULES = """Move the Pacman towards the food pellet.
> You gain 20 points when Pacman get the food.
> You lose 0.5 point when you hit the wall/boundary.
> Score = 20 * Food - 0.5 * hits - 0.25 * moves."""
DISCARD = """Previous game hasn't ended yet. Do you want to discard previous game?
Press N to go back to main menu to resume the game or else press any key to discard"""
STEPS = {"w": (-1, 0), "a": (0, -1), "s": (1, 0), "d": (0, 1)}

Cell = tuple[int, int]


def on(name: str) -> bool:
    return os.environ.get("SAMPLE_SWITCH") == name


def ask(question: str) -> str:
    print(question)
    if on("habit-reads-stdin-directly"):
        print("> ", end="", flush=True)
        return sys.stdin.readline().strip()
    return input("> ").strip()


class JavaRandom:
    def __init__(self, seed: int) -> None:
        self.state = seed ^ 0x5DEECE66D

    def bits(self) -> int:
        self.state = (self.state * 0x5DEECE66D + 11) % 2**48
        return self.state >> 16

    def between(self, low: int, high: int) -> int:
        count = high - low + 1
        if count & (count - 1) == 0:
            return low + self.bits() % count
        while True:
            value = self.bits() >> 1
            if value - value % count + count <= 2**31:
                return low + value % count


class Maze:
    def __init__(self, length: int, width: int, seed: int, kind: str) -> None:
        self.length, self.width, self.kind = length, width, kind
        random = JavaRandom(seed)
        self.food = (0, 0)
        while self.terrain(self.food) != ".":
            column = random.between(1, length - 3)
            self.food = (random.between(2, width - 3), column)

    def terrain(self, cell: Cell) -> str:
        row, column = cell
        if row in (0, self.width - 1) or column in (0, self.length - 1):
            return "#"
        walls = {
            "1": column > row,
            "2": column < row,
            "3": row % 2 == 0 and 1 < column < self.length - 2,
        }
        return "-" if walls[self.kind] else "."

    def draw(self, pacman: Cell) -> None:
        marks = {self.food: "*", pacman: "P"}
        for row in range(self.width):
            cells = [(row, column) for column in range(self.length)]
            print("".join(marks.get(cell) or self.terrain(cell) for cell in cells))


@dataclass
class Game:
    number: int
    maze: Maze
    pacman: Cell = (1, 1)
    hits: int = 0
    moves: int = 0

    def score(self) -> float:
        points = 20 - 0.5 * self.hits - 0.25 * self.moves
        return round(points) if on("wrong-score-rounded") else points

    def step(self, down: int, right: int) -> None:
        target = (self.pacman[0] + down, self.pacman[1] + right)
        terrain = self.maze.terrain(target)
        if terrain == ".":
            self.pacman = target
            self.moves += 1
        else:
            print("You have hit a wall." if terrain == "-" else "You have hit the boundary.")
            self.hits += 1


class Engine:
    def __init__(self, length: int, width: int, seed: int) -> None:
        self.settings = (length, width, seed)
        self.maze: Maze | None = None
        self.paused: Game | None = None
        self.finished: list[Game] = []
        self.started = 0

    def run(self) -> None:
        actions = {"1": self.select, "2": self.start, "3": self.resume, "4": self.show_scores}
        while (option := ask(MAIN_MENU)) != "5":
            if option in actions or on("wrong-unknown-option-raises"):
                actions[option]()
            else:
                print("Invalid Input")
        print("Pacman says - Bye Bye Player.")

    def select(self) -> None:
        while (kind := ask(MAZE_MENU)) not in ("1", "2", "3"):
            print("Invalid Input")
        self.maze = Maze(*self.settings, kind)
        self.paused = None
        print("Maze created. Proceed to play the game.")

    def start(self) -> None:
        if self.maze is None:
            print("Maze not created. Select option 1 from main menu.")
        elif self.paused is None or ask(DISCARD) != "N":
            self.started += 1
            print(RULES)
            self.play(Game(self.started, self.maze))

    def resume(self) -> None:
        if self.maze is None:
            print("Maze not created. Select option 1 from main menu.")
        elif self.paused is None:
            print("No paused game found. Select option 2 from main menu to start a new game.")
        else:
            print("Restart your game from the last position you saved.")
            self.play(self.paused)

    def play(self, game: Game) -> None:
        self.paused = None
        game.maze.draw(game.pacman)
        while game.pacman != game.maze.food:
            key = ask(MOVE_MENU).lower()
            if key == "q":
                self.paused = game
                print("Your game is paused and saved.")
                return
            if key in STEPS:
                game.step(*STEPS[key])
            elif not (on("wrong-substring-test") and key in "wasd"):
                print("Invalid input")
            game.maze.draw(game.pacman)
        print("Game has ended! Your score for this game is", game.score())
        self.finished.append(game)

    def show_scores(self) -> None:
        if not self.finished:
            print("No completed games found.")
            return
        print("| # Game| # Hits| # Moves| # Score|")
        print("|========" * 4 + "|")
        for game in self.finished:
            print(f"| {game.number}| {game.hits}| {game.moves}| {game.score():.2f}|")


def main() -> None:
    if on("habit-readline"):
        import readline  # noqa: F401

    numbers = [int(word) for word in sys.argv[1:]]
    if len(numbers) != 3 or min(numbers) <= 0:
        print("Invalid Inputs to set layout. Exiting the program now.")
        return
    print(BANNER)
    Engine(*numbers).run()


if __name__ == "__main__":
    main()
