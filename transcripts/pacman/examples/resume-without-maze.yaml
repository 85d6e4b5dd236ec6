name: Example of resuming without a maze
source: Resume the Game, Scenario 1
turns:
  - send: 3
  - expect: |
      Maze not created. Select option 1 from main menu.
      {{main_menu}}
    prompt: "> "
exit: waiting
