name: Walls and the boundary stop Pacman in a tall horizontal maze
source: Move Pacman, Invalid Moves
args: [7, 9, 1]
points: 2
turns:
  - send: 1
  - send: 3
  - send: 2
  - send: D
  - send: D
  - send: D
  - send: S
  - expect: |
      You have hit a wall.
      #######
      #...P.#
      #.---.#
      #.....#
      #.---.#
      #...*.#
      #.---.#
      #.....#
      #######
      {{move_menu}}
    prompt: "> "
    send: W
  - expect: |
      You have hit the boundary.
      {{any_maze_row}}
      {{...}}
    send: D
  - send: S
  - send: D
  - expect: |
      You have hit the boundary.
      {{any_maze_row}}
      {{...}}
    send: S
  - send: S
  - send: S
  - send: S
  - send: S
  - send: S
  - expect: |
      You have hit the boundary.
      #######
      #.....#
      #.---.#
      #.....#
      #.---.#
      #...*.#
      #.---.#
      #....P#
      #######
      {{move_menu}}
    prompt: "> "
    send: D
  - expect: |
      You have hit the boundary.
      #######
      #.....#
      #.---.#
      #.....#
      #.---.#
      #...*.#
      #.---.#
      #....P#
      #######
      {{move_menu}}
    prompt: "> "
    send: A
  - send: W
  - expect: |
      You have hit a wall.
      #######
      #.....#
      #.---.#
      #.....#
      #.---.#
      #...*.#
      #.---.#
      #...P.#
      #######
      {{move_menu}}
    prompt: "> "
    send: S
  - expect: |
      You have hit the boundary.
      {{any_maze_row}}
      {{...}}
    send: A
  - send: A
  - send: A
  - send: W
  - send: A
  - expect: |
      You have hit the boundary.
      {{any_maze_row}}
      {{...}}
    send: D
  - expect: |
      You have hit a wall.
      #######
      #.....#
      #.---.#
      #.....#
      #.---.#
      #...*.#
      #P---.#
      #.....#
      #######
      {{move_menu}}
    prompt: "> "
    send: W
  - expect: |
      #######
      #.....#
      #.---.#
      #.....#
      #.---.#
      #P..*.#
      #.---.#
      #.....#
      #######
      {{move_menu}}
    prompt: "> "
exit: waiting
