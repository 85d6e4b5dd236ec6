name: A resumed game plays as a new one does
source: Move Pacman
points: 2
turns:
  - send: 1
  - send: 3
  - send: 2
  - send: W
  - send: S
  - send: Q
  - send: 3
  - send: w
  - expect: |
      ############
      #P.........#
      #.--------.#
      #.....*....#
      #.--------.#
      #..........#
      ############
      {{any_move_menu}}
    send: d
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
    send: q
  - expect: |
      {{any_pause}}
      {{any_main_menu}}
    send: 3
  - send: S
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
      {{...}} 15.75
      {{any_main_menu}}
exit: waiting
