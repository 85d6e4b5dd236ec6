name: Option 3 needs a maze
source: Resume the Game, Scenario 1
points: 2
turns:
  - send: 3
  - expect: |
      Maze not created. Select option 1 from main menu.
      {{main_menu}}
    prompt: "> "
    send: 3
  - expect: |
      Maze not created. Select option 1 from main menu.
      {{main_menu}}
    prompt: "> "
exit: waiting
