name: The move menu and its prompt follow every maze
source: Move Pacman
points: 2
only:
  - '{{any_maze_row}}'
  - Press {{...}}
  - '>'
turns:
  - send: 1
  - send: 1
  - send: 2
  - expect: |
      {{scoring_rules}}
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
      You have hit a wall.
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
      You have hit the boundary.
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
      Invalid Input.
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
      You have hit a wall.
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
      Restart your game from the last position you saved.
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
      {{scoring_rules}}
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
