name: Option 1 shows the maze menu, and so does a wrong type
source: Maze, How to build a maze?
only:
  - Please select a maze type.
  - Press {{...}}
  - '>'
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
exit: waiting
