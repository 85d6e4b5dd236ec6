name: Selecting a maze type creates the maze
source: Maze, How to build a maze?
turns:
  - send: 1
  - send: 1
  - expect: |
      Maze created. Proceed to play the game.
      {{main_menu}}
    prompt: "> "
    send: 1
  - send: 2
  - expect: |
      Maze created. Proceed to play the game.
      {{main_menu}}
    prompt: "> "
    send: 1
  - send: 3
  - expect: |
      Maze created. Proceed to play the game.
      {{main_menu}}
    prompt: "> "
exit: waiting
