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
      {{any_no_paused_game}}
      {{any_main_menu}}
    send: 2
  - send: S
  - send: Q
  - send: 3
  - send: S
  - send: S
  - send: D
  - send: 3
  - expect: |
      {{any_no_paused_game}}
      {{any_main_menu}}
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
      {{any_no_paused_game}}
      {{any_main_menu}}
    send: 1
  - send: 2
  - send: 3
  - expect: |
      {{any_no_paused_game}}
      {{any_main_menu}}
exit: waiting
