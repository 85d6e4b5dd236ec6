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
      Invalid Input.
      {{any_maze_row}}
      {{...}}
    send: SS
  - expect: |
      Invalid Input.
      {{any_maze_row}}
      {{...}}
    send: wa
  - expect: |
      Invalid Input.
      {{any_maze_row}}
      {{...}}
    send: as
  - expect: |
      Invalid Input.
      {{any_maze_row}}
      {{...}}
    send: sd
  - expect: |
      Invalid Input.
      {{any_maze_row}}
      {{...}}
    send: wasd
  - expect: |
      Invalid Input.
      {{any_maze_row}}
      {{...}}
    send: quit
  - expect: |
      Invalid Input.
      {{any_maze_row}}
      {{...}}
    send: 5
  - expect: |
      Invalid Input.
      {{any_maze_row}}
      {{...}}
    send: N
  - expect: |
      Invalid Input.
      {{any_maze_row}}
      {{...}}
    send: x
  - expect: |
      Invalid Input.
      ############
      #.P........#
      #-.........#
      #--...*....#
      #---.......#
      #----......#
      ############
      {{move_menu}}
    prompt: "> "
exit: waiting
