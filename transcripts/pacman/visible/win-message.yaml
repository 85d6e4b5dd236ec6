name: The end of a game is announced
source: Move Pacman, Ending a Game
turns:
  - send: 1
  - send: 3
  - send: 2
  - send: S
  - send: S
  - send: D
  - send: D
  - send: D
  - send: D
  - send: D
  - expect: |
      {{...}}
      Game has ended! Your score for this game is 18.25
      {{main_menu}}
    prompt: "> "
exit: waiting
