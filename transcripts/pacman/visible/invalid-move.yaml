name: An unknown move is refused
source: Move Pacman, Invalid Input
points: 2
turns:
  - send: 1
  - send: 1
  - send: 2
  - send: hi
  - expect: |
      Invalid Input.
      {{any_maze_row}}
      {{...}}
    send: Q
  - send: 3
  - send: x
  - expect: |
      Invalid Input.
      {{any_maze_row}}
      {{...}}
exit: waiting
