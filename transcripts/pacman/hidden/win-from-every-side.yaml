name: The food can be reached from every side
source: Move Pacman, Ending a Game
points: 2
turns:
  - send: 1
  - send: 2
  - send: 2
  - send: D
  - send: S
  - send: D
  - send: D
  - send: D
  - send: D
  - send: S
  - expect: |
      {{...}}
      {{any_game_over}}
      {{any_main_menu}}
    send: 2
  - send: D
  - send: S
  - send: D
  - send: S
  - send: D
  - send: D
  - send: D
  - expect: |
      {{...}}
      {{any_game_over}}
      {{any_main_menu}}
    send: 2
  - send: D
  - send: S
  - send: D
  - send: D
  - send: D
  - send: D
  - send: D
  - send: S
  - send: A
  - expect: |
      {{...}}
      {{any_game_over}}
      {{any_main_menu}}
    send: 2
  - send: D
  - send: S
  - send: D
  - send: S
  - send: D
  - send: S
  - send: D
  - send: D
  - send: W
  - expect: |
      {{...}}
      {{any_game_over}}
      {{any_main_menu}}
exit: waiting
