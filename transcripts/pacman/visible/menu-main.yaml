name: The main menu and its prompt follow every action
source: Main Menu
points: 2
only:
  - Select an option to get started.
  - Press {{...}}
  - '>'
turns:
  - expect: |
      {{banner}}
      {{main_menu}}
    prompt: "> "
    send: 7
  - expect: |
      Invalid Input.
      {{main_menu}}
    prompt: "> "
    send: 2
  - expect: |
      Maze not created. Select option 1 from main menu.
      {{main_menu}}
    prompt: "> "
    send: 3
  - expect: |
      Maze not created. Select option 1 from main menu.
      {{main_menu}}
    prompt: "> "
    send: 4
  - expect: |
      No completed games found.
      {{main_menu}}
    prompt: "> "
    send: 1
  - send: 1
  - expect: |
      Maze created. Proceed to play the game.
      {{main_menu}}
    prompt: "> "
    send: 3
  - expect: |
      No paused game found. Select option 2 from main menu to start a new game.
      {{main_menu}}
    prompt: "> "
    send: 2
  - send: Q
  - expect: |
      Your game is paused and saved.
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
      Game has ended! Your score for this game is {{any_score}}
      {{main_menu}}
    prompt: "> "
    send: 4
  - expect: |
      {{table_head}}
      |       1|       0|       4|   19.00|
      {{main_menu}}
    prompt: "> "
exit: waiting
