name: The main menu and its prompt follow every action
source: Main Menu
points: 2
turns:
  - expect: |
      {{...}}
      {{main_menu}}
    prompt: "> "
    send: 7
  - expect: |
      {{any_line}}
      {{main_menu}}
    prompt: "> "
    send: 2
  - expect: |
      {{any_line}}
      {{main_menu}}
    prompt: "> "
    send: 3
  - expect: |
      {{any_line}}
      {{main_menu}}
    prompt: "> "
    send: 4
  - expect: |
      {{any_line}}
      {{main_menu}}
    prompt: "> "
    send: 1
  - send: 1
  - expect: |
      {{any_line}}
      {{main_menu}}
    prompt: "> "
    send: 3
  - expect: |
      {{any_line}}
      {{main_menu}}
    prompt: "> "
    send: 2
  - send: Q
  - expect: |
      {{any_line}}
      {{main_menu}}
    prompt: "> "
    send: 2
  - send: N
  - expect: |
      {{main_menu}}
    prompt: "> "
    send: 3
  - send: S
  - send: S
  - send: S
  - send: D
  - expect: |
      {{...}}
      {{any_game_over}}
      {{main_menu}}
    prompt: "> "
    send: 4
  - expect: |
      {{any_table_head}}
      {{any_line}}
      {{main_menu}}
    prompt: "> "
exit: waiting
