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
      {{any_wall_hit}}
      ######
      #....#
      #-*..#
      #--..#
      #---P#
      #----#
      #----#
      #----#
      ######
      {{any_move_menu}}
    send: A
  - expect: |
      {{any_wall_hit}}
      ######
      #....#
      #-*..#
      #--..#
      #---P#
      #----#
      #----#
      #----#
      ######
      {{any_move_menu}}
    send: D
  - expect: |
      {{any_boundary_hit}}
      {{any_maze_row}}
      {{...}}
exit: waiting
