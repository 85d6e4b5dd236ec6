name: A word or a digit is not a move
source: Move Pacman, Invalid Input
points: 2
turns:
  - send: 1
  - send: 2
  - send: 2
  - send: D
  - send: down
  - expect: |
      {{any_refusal}}
      {{any_maze_row}}
      {{...}}
    send: SS
  - expect: |
      {{any_refusal}}
      {{any_maze_row}}
      {{...}}
    send: wa
  - expect: |
      {{any_refusal}}
      {{any_maze_row}}
      {{...}}
    send: as
  - expect: |
      {{any_refusal}}
      {{any_maze_row}}
      {{...}}
    send: sd
  - expect: |
      {{any_refusal}}
      {{any_maze_row}}
      {{...}}
    send: wasd
  - expect: |
      {{any_refusal}}
      {{any_maze_row}}
      {{...}}
    send: quit
  - expect: |
      {{any_refusal}}
      {{any_maze_row}}
      {{...}}
    send: 5
  - expect: |
      {{any_refusal}}
      {{any_maze_row}}
      {{...}}
    send: N
  - expect: |
      {{any_refusal}}
      {{any_maze_row}}
      {{...}}
    send: x
  - expect: |
      {{any_refusal}}
      ############
      #.P........#
      #-.........#
      #--...*....#
      #---.......#
      #----......#
      ############
      {{any_move_menu}}
exit: waiting
