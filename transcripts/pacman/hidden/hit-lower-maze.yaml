name: Walls and the boundary stop Pacman in a tall lower maze
source: Move Pacman, Invalid Moves
args: [6, 9, 123]
points: 2
turns:
  - send: 1
  - send: 1
  - send: 2
  - send: D
  - expect: |
      You have hit a wall.
      ######
      #P---#
      #..--#
      #...-#
      #....#
      #....#
      #..*.#
      #....#
      ######
      {{move_menu}}
    prompt: "> "
    send: W
  - expect: |
      You have hit the boundary.
      {{any_maze_row}}
      {{...}}
    send: A
  - expect: |
      You have hit the boundary.
      {{any_maze_row}}
      {{...}}
    send: S
  - send: S
  - send: D
  - send: D
  - send: W
  - expect: |
      You have hit a wall.
      ######
      #.---#
      #..--#
      #..P-#
      #....#
      #....#
      #..*.#
      #....#
      ######
      {{move_menu}}
    prompt: "> "
    send: D
  - expect: |
      You have hit a wall.
      ######
      #.---#
      #..--#
      #..P-#
      #....#
      #....#
      #..*.#
      #....#
      ######
      {{move_menu}}
    prompt: "> "
    send: S
  - send: D
  - send: D
  - expect: |
      You have hit the boundary.
      ######
      #.---#
      #..--#
      #...-#
      #...P#
      #....#
      #..*.#
      #....#
      ######
      {{move_menu}}
    prompt: "> "
    send: S
  - send: S
  - send: S
  - send: D
  - expect: |
      You have hit the boundary.
      ######
      #.---#
      #..--#
      #...-#
      #....#
      #....#
      #..*.#
      #...P#
      ######
      {{move_menu}}
    prompt: "> "
    send: S
  - expect: |
      You have hit the boundary.
      ######
      #.---#
      #..--#
      #...-#
      #....#
      #....#
      #..*.#
      #...P#
      ######
      {{move_menu}}
    prompt: "> "
    send: A
  - send: A
  - send: A
  - send: A
  - expect: |
      You have hit the boundary.
      ######
      #.---#
      #..--#
      #...-#
      #....#
      #....#
      #..*.#
      #P...#
      ######
      {{move_menu}}
    prompt: "> "
exit: waiting
