name: Example of an invalid maze type
source: Maze, Invalid Input
turns:
  - send: 1
  - expect: |
      {{maze_menu}}
    prompt: "> "
    send: 6
  - expect: |
      Invalid Input.
      {{maze_menu}}
    prompt: "> "
    send: 3
  - expect: |
      Maze created. Proceed to play the game.
      {{main_menu}}
    prompt: "> "
exit: waiting
