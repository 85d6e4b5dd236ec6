name: Example of resuming with no paused game
source: Resume the Game, Scenario 3
turns:
  - send: 1
  - send: 1
  - send: 2
  - send: S
  - send: S
  - send: S
  - send: D
  - send: 3
  - expect: |
      No paused game found. Select option 2 from main menu to start a new game.
      {{main_menu}}
    prompt: "> "
exit: waiting
