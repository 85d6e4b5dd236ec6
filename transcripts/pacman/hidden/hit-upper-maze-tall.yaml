name: A tall upper maze ends in a wall, not at the boundary
source: Move Pacman, Invalid Moves
args: [6, 9, 111]
turns:
  - send: 1
  - send: 2
  - send: 2
  - send: D
  - send: D
  - send: S
  - send: S
  - send: D
  - send: S
  - send: S
  - expect: |
      You have hit a wall.
      ######
      #....#
      #-*..#
      #--..#
      #---P#
      #----#
      #----#
      #----#
      ######
      {{move_menu}}
    prompt: "> "
    send: A
  - expect: |
      You have hit a wall.
      ######
      #....#
      #-*..#
      #--..#
      #---P#
      #----#
      #----#
      #----#
      ######
      {{move_menu}}
    prompt: "> "
    send: D
  - expect: |
      You have hit the boundary.
      {{any_maze_row}}
      {{...}}
exit: waiting
