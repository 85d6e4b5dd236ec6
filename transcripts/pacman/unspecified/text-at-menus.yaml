name: Text or an empty line at a menu is invalid
turns:
  - send: play
  - expect: |
      Invalid Input.
      {{main_menu}}
    prompt: "> "
    send: ""
  - expect: |
      Invalid Input.
      {{main_menu}}
    prompt: "> "
    send: 1 2
  - expect: |
      Invalid Input.
      {{main_menu}}
    prompt: "> "
    send: 1
  - expect: |
      {{maze_menu}}
    prompt: "> "
    send: lower
  - expect: |
      Invalid Input.
      {{maze_menu}}
    prompt: "> "
    send: ""
  - expect: |
      Invalid Input.
      {{maze_menu}}
    prompt: "> "
    send: 1
  - expect: |
      Maze created. Proceed to play the game.
      {{main_menu}}
    prompt: "> "
exit: waiting
