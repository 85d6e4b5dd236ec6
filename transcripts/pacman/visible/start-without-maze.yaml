name: Option 2 needs a maze
source: Start the Game, Scenario 1
points: 2
turns:
  - send: 2
  - expect: |
      Maze not created. Select option 1 from main menu.
      {{main_menu}}
    prompt: "> "
    send: 2
  - expect: |
      Maze not created. Select option 1 from main menu.
      {{main_menu}}
    prompt: "> "
exit: waiting
