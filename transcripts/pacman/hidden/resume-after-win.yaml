name: A finished game cannot be resumed
source: Resume the Game, Scenario 3
points: 2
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
    send: 2
  - send: S
  - send: Q
  - send: 3
  - send: S
  - send: S
  - send: D
  - send: 3
  - expect: |
      No paused game found. Select option 2 from main menu to start a new game.
      {{main_menu}}
    prompt: "> "
    send: 2
  - send: Q
  - send: 2
  - send: S
  - send: S
  - send: S
  - send: S
  - send: D
  - send: 3
  - expect: |
      No paused game found. Select option 2 from main menu to start a new game.
      {{main_menu}}
    prompt: "> "
    send: 1
  - send: 2
  - send: 3
  - expect: |
      No paused game found. Select option 2 from main menu to start a new game.
      {{main_menu}}
    prompt: "> "
exit: waiting
