name: Walls and the boundary stop Pacman in a wide upper maze
source: Move Pacman, Invalid Moves
args: [9, 6, 1]
points: 2
turns:
  - send: 1
  - send: 2
  - send: 2
  - send: S
  - expect: |
      You have hit a wall.
      #########
      #P......#
      #-..*...#
      #--.....#
      #---....#
      #########
      {{move_menu}}
    prompt: "> "
    send: A
  - expect: |
      You have hit the boundary.
      {{any_maze_row}}
      {{...}}
    send: W
  - expect: |
      You have hit the boundary.
      {{any_maze_row}}
      {{...}}
    send: D
  - send: S
  - send: D
  - send: S
  - send: A
  - expect: |
      You have hit a wall.
      #########
      #.......#
      #-..*...#
      #--P....#
      #---....#
      #########
      {{move_menu}}
    prompt: "> "
    send: S
  - expect: |
      You have hit a wall.
      #########
      #.......#
      #-..*...#
      #--P....#
      #---....#
      #########
      {{move_menu}}
    prompt: "> "
    send: D
  - send: S
  - send: S
  - expect: |
      You have hit the boundary.
      #########
      #.......#
      #-..*...#
      #--.....#
      #---P...#
      #########
      {{move_menu}}
    prompt: "> "
    send: D
  - send: D
  - send: D
  - send: S
  - expect: |
      You have hit the boundary.
      #########
      #.......#
      #-..*...#
      #--.....#
      #---...P#
      #########
      {{move_menu}}
    prompt: "> "
    send: D
  - expect: |
      You have hit the boundary.
      #########
      #.......#
      #-..*...#
      #--.....#
      #---...P#
      #########
      {{move_menu}}
    prompt: "> "
    send: W
  - send: W
  - send: W
  - send: W
  - expect: |
      You have hit the boundary.
      #########
      #......P#
      #-..*...#
      #--.....#
      #---....#
      #########
      {{move_menu}}
    prompt: "> "
exit: waiting
