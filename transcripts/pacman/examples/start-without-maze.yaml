name: Example of starting without a maze
source: Start the Game, Scenario 1
turns:
  - send: 2
  - expect: |
      Maze not created. Select option 1 from main menu.
      {{main_menu}}
    prompt: "> "
exit: waiting
