name: A wall is reported on every side
source: Move Pacman, Hit a wall
points: 3
turns:
  - send: 1
  - send: 3
  - send: 2
  - send: D
  - send: S
  - expect: |
      You have hit a wall.
      {{any_maze_row}}
      {{...}}
    send: A
  - send: S
  - send: D
  - expect: |
      You have hit a wall.
      {{any_maze_row}}
      {{...}}
    send: S
  - send: D
  - send: W
  - expect: |
      You have hit a wall.
      {{any_maze_row}}
      {{...}}
    send: A
  - send: W
  - send: W
  - send: D
  - send: D
  - send: D
  - send: D
  - send: D
  - send: D
  - send: D
  - send: D
  - send: D
  - send: S
  - send: A
  - expect: |
      You have hit a wall.
      {{any_maze_row}}
      {{...}}
exit: waiting
