# Pacman. docs/games.md explains the folders, and what is accepted and why.
version: 1
program: pacman
args: [12, 7, 111]  # the mazes that the assignment pictures

submission:
  main: GameEngine
  forbid:
    - code: System.exit
      penalty: 2
      reason: The assignment asks for a graceful exit.

snippets:
  # The first line ends in a space, and the banner in an empty line.
  banner: |2+
     ____         __          ___        _  _         __         __ _{{" "}}
    (  _ \       / _\        / __)      ( \/ )       / _\       (  ( \
     ) __/      /    \      ( (__       / \/ \      /    \      /    /
    (__)        \_/\_/       \___)      \_)(_/      \_/\_/      \_)__)

    Let the fun begin
    (`<    ...   ...  ...  ..........  ...

  main_menu: |
    Select an option to get started.
    Press 1 to select a pacman maze type.
    Press 2 to play the game.
    Press 3 to resume the game.
    Press 4 to view the scores.
    Press 5 to exit.
  maze_menu: |
    Please select a maze type.
    Press 1 to select lower triangle maze.
    Press 2 to select upper triangle maze.
    Press 3 to select horizontal maze.
  move_menu: |
    Press W to move up.
    Press A to move left.
    Press S to move down.
    Press D to move right.
    Press Q to exit.
  scoring_rules: |
    Move the Pacman towards the food pellet.
      > You gain 20 points when Pacman get the food.
      > You lose 0.5 point when you hit the wall/boundary.
      > Score = 20 * Food - 0.5 * hits - 0.25 * moves.
  discard_question: |
    Previous game hasn't ended yet. Do you want to discard previous game?
    Press N to go back to main menu to resume the game or else press any key to discard.
  table_head: |
    |  # Game|  # Hits| # Moves| # Score|
    |========|========|========|========|

  # Stand-ins for what other cases check, so that one mistake costs only the cases that are about it.
  any_maze_row: '{{:[^a-z]+}}'
  any_table_row: '{{:.*\d.*\d.*}}'
  any_score: '{{:-?\d+(\.\d+)?}}'

slips: {cost: 1, at_most: 10}

ignore: [blank-lines]

accept:
  # The assignment prints each of these both ways.
  - [Invalid Input, Invalid input]
  - rewrite: '{{words:Invalid Input|Press Q to exit|any key to discard}}.'
    to: '{{words}}'
  # Its copy has lost the spacing of the banner, the table and the scoring rules.
  - rewrite: '{{:[ \t]*}}{{stroke:[_()/\\<|]}}{{:[ \t]*}}'
    to: '{{stroke}}'
  - rewrite: '{{:[ \t]+}}...'
    to: '...'
  - rewrite: '{{:[ \t]*Let[ \t]+the[ \t]+fun[ \t]+begin}}'
    to: Let the fun begin
  - rewrite: '|#{{:[ \t]*}}'
    to: '|#'
  - rewrite: '{{:[ \t]*>[ \t]*}}{{rule:You gain|You lose|Score =}}'
    to: '> {{rule}}'
  # It shows no final score that ends in a zero: 19, 19.0 or 19.00, and 19.5 or 19.50.
  - rewrite: ' is {{score:-?\d+}}{{:\.00?\b}}'
    to: ' is {{score}}'
  - rewrite: ' is {{score:-?\d+\.5}}{{:0\b}}'
    to: ' is {{score}}'

inputs:
  # Widths are odd, because the horizontal maze is ungraded at even ones. Bad arguments are left to
  # the cases, because explore compares the exit status, and the status after them is ungraded.
  args:
    - ["{{5..7}}", "{{5..7 by 2}}", "{{1..999}}"]
    - ["{{5..7}}", "{{5..7 by 2}}", "{{1..999}}"]
    - ["{{5..12}}", "{{5..9 by 2}}", "{{1..999}}"]
    - ["{{5..8}}", "{{9..21 by 2}}", "{{1..999}}"]
    - ["{{13..30}}", "{{5..21 by 2}}", "{{1..2147483647}}"]
  turns: 120
  rules:
    - after: Press Q to exit
      send: [s, s, s, S, S, d, d, d, D, D, w, W, a, A, q, Q, x, dd]
    - after: any key to discard
      send: [N, N, N, S, y, 1]
    - after: Please select a maze type
      send: [1, 1, 2, 2, 3, 3, 0, 4, 12]
    # Option 1 is ungraded while a game is paused, so it follows only turns that rule that out.
    - after: '{{:Let the fun begin|Maze not created}}'
      send: [1, 1, 1, 1, 1, 1, 2, 3, 4, 7]
    - after: '{{:Maze created|Game has ended|No paused game found}}'
      send: [2, 2, 2, 2, 2, 4, 4, 1, 3]
    - send: [2, 2, 2, 2, 2, 2, 3, 3, 3, 3, 3, 3, 4, 4, 4, 0, 6, 42, 5]

play:
  about: Steer Pacman through a maze to the food.
  rules: |
    rehearse play pacman [LENGTH WIDTH SEED]

    Choose a maze with option 1, and start a game with option 2. Move P to the food, *, with
    W, A, S and D. Q pauses the game, option 3 resumes it, and option 4 shows the scores.
    The food earns 20 points. A move costs 0.25, and hitting a wall or the boundary 0.5.
  args: [12, 7, "{{1..999}}"]
  keys-after: Press Q to exit
  keys: {up: W, left: A, down: S, right: D}
  paint:
    - lines: '#{{:[-#.*P]+}}'
      colors: {P: yellow, "*": red, "#": blue, "-": blue, .: dim}
