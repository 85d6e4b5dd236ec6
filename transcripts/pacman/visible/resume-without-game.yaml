name: Option 3 needs a paused game
source: Resume the Game, Scenario 3
points: 2
turns:
  - send: 1
  - send: 1
  - send: 3
  - expect: |
      No paused game found. Select option 2 from main menu to start a new game.
      {{main_menu}}
    prompt: "> "
exit: waiting
