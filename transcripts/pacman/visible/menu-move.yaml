name: The move menu and its prompt follow every maze
source: Move Pacman
points: 2
turns:
  - send: 1
  - send: 1
  - send: 2
  - expect: |
      {{any_text}}
      {{any_maze_row}}
      {{any_maze_row}}
      {{any_maze_row}}
      {{any_maze_row}}
      {{any_maze_row}}
      {{any_maze_row}}
      {{any_maze_row}}
      {{move_menu}}
    prompt: "> "
    send: D
  - expect: |
      {{any_line}}
      {{any_maze_row}}
      {{any_maze_row}}
      {{any_maze_row}}
      {{any_maze_row}}
      {{any_maze_row}}
      {{any_maze_row}}
      {{any_maze_row}}
      {{move_menu}}
    prompt: "> "
    send: A
  - expect: |
      {{any_line}}
      {{any_maze_row}}
      {{any_maze_row}}
      {{any_maze_row}}
      {{any_maze_row}}
      {{any_maze_row}}
      {{any_maze_row}}
      {{any_maze_row}}
      {{move_menu}}
    prompt: "> "
    send: x
  - expect: |
      {{any_line}}
      {{any_maze_row}}
      {{any_maze_row}}
      {{any_maze_row}}
      {{any_maze_row}}
      {{any_maze_row}}
      {{any_maze_row}}
      {{any_maze_row}}
      {{move_menu}}
    prompt: "> "
    send: S
  - expect: |
      {{any_maze_row}}
      {{any_maze_row}}
      {{any_maze_row}}
      {{any_maze_row}}
      {{any_maze_row}}
      {{any_maze_row}}
      {{any_maze_row}}
      {{move_menu}}
    prompt: "> "
    send: D
  - expect: |
      {{any_maze_row}}
      {{any_maze_row}}
      {{any_maze_row}}
      {{any_maze_row}}
      {{any_maze_row}}
      {{any_maze_row}}
      {{any_maze_row}}
      {{move_menu}}
    prompt: "> "
    send: W
  - expect: |
      {{any_line}}
      {{any_maze_row}}
      {{any_maze_row}}
      {{any_maze_row}}
      {{any_maze_row}}
      {{any_maze_row}}
      {{any_maze_row}}
      {{any_maze_row}}
      {{move_menu}}
    prompt: "> "
    send: A
  - expect: |
      {{any_maze_row}}
      {{any_maze_row}}
      {{any_maze_row}}
      {{any_maze_row}}
      {{any_maze_row}}
      {{any_maze_row}}
      {{any_maze_row}}
      {{move_menu}}
    prompt: "> "
    send: W
  - expect: |
      {{any_maze_row}}
      {{any_maze_row}}
      {{any_maze_row}}
      {{any_maze_row}}
      {{any_maze_row}}
      {{any_maze_row}}
      {{any_maze_row}}
      {{move_menu}}
    prompt: "> "
    send: Q
  - send: 3
  - expect: |
      {{any_line}}
      {{any_maze_row}}
      {{any_maze_row}}
      {{any_maze_row}}
      {{any_maze_row}}
      {{any_maze_row}}
      {{any_maze_row}}
      {{any_maze_row}}
      {{move_menu}}
    prompt: "> "
    send: Q
  - send: 2
  - send: S
  - expect: |
      {{any_text}}
      {{any_maze_row}}
      {{any_maze_row}}
      {{any_maze_row}}
      {{any_maze_row}}
      {{any_maze_row}}
      {{any_maze_row}}
      {{any_maze_row}}
      {{move_menu}}
    prompt: "> "
exit: waiting
