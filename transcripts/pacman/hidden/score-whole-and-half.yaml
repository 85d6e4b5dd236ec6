name: A whole or half score is announced
source: Move Pacman, Ending a Game
turns:
  - send: 1
  - send: 1
  - send: 2
  - send: S
  - send: S
  - send: S
  - send: D
  - expect: |
      {{...}}
      {{...}} is 19.0
      {{any_main_menu}}
    send: 2
  - send: D
  - send: S
  - send: S
  - send: S
  - send: D
  - expect: |
      {{...}}
      {{...}} is 18.5
      {{any_main_menu}}
exit: waiting
