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
      Game has ended! Your score for this game is {{any_score}}
      {{main_menu}}
    prompt: "> "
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
      Game has ended! Your score for this game is {{any_score}}
      {{main_menu}}
    prompt: "> "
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
      Game has ended! Your score for this game is {{any_score}}
      {{main_menu}}
    prompt: "> "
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
      Game has ended! Your score for this game is {{any_score}}
      {{main_menu}}
    prompt: "> "
exit: waiting
