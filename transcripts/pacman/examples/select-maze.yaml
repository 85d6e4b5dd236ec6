name: Example of selecting a maze
source: Maze, How to build a maze?
turns:
  - expect: |
      {{banner}}
      {{main_menu}}
    prompt: "> "
    send: 1
  - expect: |
      {{maze_menu}}
    prompt: "> "
    send: 2
  - expect: |
      Maze created. Proceed to play the game.
      {{main_menu}}
    prompt: "> "
exit: waiting
