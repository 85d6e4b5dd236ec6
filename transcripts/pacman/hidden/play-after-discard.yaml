name: The game after a discarded one plays as the first does
source: Move Pacman
points: 2
turns:
  - send: 1
  - send: 3
  - send: 2
  - send: W
  - send: S
  - send: Q
  - send: 2
  - send: S
  - send: d
  - expect: |
      ############
      #.P........#
      #.--------.#
      #.....*....#
      #.--------.#
      #..........#
      ############
      {{any_move_menu}}
    send: s
  - expect: |
      {{any_wall_hit}}
      ############
      #.P........#
      #.--------.#
      #.....*....#
      #.--------.#
      #..........#
      ############
      {{any_move_menu}}
    send: w
  - expect: |
      {{any_boundary_hit}}
      ############
      #.P........#
      #.--------.#
      #.....*....#
      #.--------.#
      #..........#
      ############
      {{any_move_menu}}
    send: x
  - expect: |
      {{any_refusal}}
      {{any_maze_row}}
      {{...}}
    send: a
  - expect: |
      {{any_maze_row}}
      {{...}}
    send: s
  - expect: |
      {{any_maze_row}}
      {{...}}
    send: S
  - send: D
  - send: D
  - send: D
  - send: D
  - send: D
  - expect: |
      ############
      #..........#
      #.--------.#
      #.....P....#
      #.--------.#
      #..........#
      ############
      {{...}} 16.75
      {{any_main_menu}}
exit: waiting
