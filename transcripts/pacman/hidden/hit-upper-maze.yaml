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
      {{any_wall_hit}}
      #########
      #P......#
      #-..*...#
      #--.....#
      #---....#
      #########
      {{any_move_menu}}
    send: A
  - expect: |
      {{any_boundary_hit}}
      {{any_maze_row}}
      {{...}}
    send: W
  - expect: |
      {{any_boundary_hit}}
      {{any_maze_row}}
      {{...}}
    send: D
  - send: S
  - send: D
  - send: S
  - send: A
  - expect: |
      {{any_wall_hit}}
      #########
      #.......#
      #-..*...#
      #--P....#
      #---....#
      #########
      {{any_move_menu}}
    send: S
  - expect: |
      {{any_wall_hit}}
      #########
      #.......#
      #-..*...#
      #--P....#
      #---....#
      #########
      {{any_move_menu}}
    send: D
  - send: S
  - send: S
  - expect: |
      {{any_boundary_hit}}
      #########
      #.......#
      #-..*...#
      #--.....#
      #---P...#
      #########
      {{any_move_menu}}
    send: D
  - send: D
  - send: D
  - send: S
  - expect: |
      {{any_boundary_hit}}
      #########
      #.......#
      #-..*...#
      #--.....#
      #---...P#
      #########
      {{any_move_menu}}
    send: D
  - expect: |
      {{any_boundary_hit}}
      #########
      #.......#
      #-..*...#
      #--.....#
      #---...P#
      #########
      {{any_move_menu}}
    send: W
  - send: W
  - send: W
  - send: W
  - expect: |
      {{any_boundary_hit}}
      #########
      #......P#
      #-..*...#
      #--.....#
      #---....#
      #########
      {{any_move_menu}}
exit: waiting
