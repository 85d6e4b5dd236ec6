name: The boundary is reported on every side
source: Move Pacman, Hit a boundary
points: 3
turns:
  - send: 1
  - send: 3
  - send: 2
  - send: W
  - expect: |
      You have hit the boundary.
      {{any_maze_row}}
      {{...}}
    send: A
  - expect: |
      You have hit the boundary.
      {{any_maze_row}}
      {{...}}
    send: S
  - send: S
  - send: S
  - send: S
  - send: S
  - expect: |
      You have hit the boundary.
      {{any_maze_row}}
      {{...}}
    send: D
  - send: D
  - send: D
  - send: D
  - send: D
  - send: D
  - send: D
  - send: D
  - send: D
  - send: D
  - expect: |
      You have hit the boundary.
      {{any_maze_row}}
      {{...}}
exit: waiting
