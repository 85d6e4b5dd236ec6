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
      {{any_wall_hit}}
      ######
      #P---#
      #..--#
      #...-#
      #....#
      #....#
      #..*.#
      #....#
      ######
      {{any_move_menu}}
    send: W
  - expect: |
      {{any_boundary_hit}}
      {{any_maze_row}}
      {{...}}
    send: A
  - expect: |
      {{any_boundary_hit}}
      {{any_maze_row}}
      {{...}}
    send: S
  - send: S
  - send: D
  - send: D
  - send: W
  - expect: |
      {{any_wall_hit}}
      ######
      #.---#
      #..--#
      #..P-#
      #....#
      #....#
      #..*.#
      #....#
      ######
      {{any_move_menu}}
    send: D
  - expect: |
      {{any_wall_hit}}
      ######
      #.---#
      #..--#
      #..P-#
      #....#
      #....#
      #..*.#
      #....#
      ######
      {{any_move_menu}}
    send: S
  - send: D
  - send: D
  - expect: |
      {{any_boundary_hit}}
      ######
      #.---#
      #..--#
      #...-#
      #...P#
      #....#
      #..*.#
      #....#
      ######
      {{any_move_menu}}
    send: S
  - send: S
  - send: S
  - send: D
  - expect: |
      {{any_boundary_hit}}
      ######
      #.---#
      #..--#
      #...-#
      #....#
      #....#
      #..*.#
      #...P#
      ######
      {{any_move_menu}}
    send: S
  - expect: |
      {{any_boundary_hit}}
      ######
      #.---#
      #..--#
      #...-#
      #....#
      #....#
      #..*.#
      #...P#
      ######
      {{any_move_menu}}
    send: A
  - send: A
  - send: A
  - send: A
  - expect: |
      {{any_boundary_hit}}
      ######
      #.---#
      #..--#
      #...-#
      #....#
      #....#
      #..*.#
      #P...#
      ######
      {{any_move_menu}}
exit: waiting
