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
      Game has ended! Your score for this game is 19.0
      {{main_menu}}
    prompt: "> "
    send: 2
  - send: D
  - send: S
  - send: S
  - send: S
  - send: D
  - expect: |
      {{...}}
      Game has ended! Your score for this game is 18.5
      {{main_menu}}
    prompt: "> "
exit: waiting
