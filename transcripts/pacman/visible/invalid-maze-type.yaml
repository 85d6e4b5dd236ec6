name: An unknown maze type is refused
source: Maze, Invalid Input
points: 2
turns:
  - send: 1
  - send: 6
  - expect: |
      Invalid Input.
      {{maze_menu}}
    prompt: "> "
exit: waiting
