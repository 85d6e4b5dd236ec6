name: The score is 20, less 0.5 a hit and 0.25 a move
source: Move Pacman, Ending a Game
points: 3
turns:
  - send: 1
  - send: 3
  - send: 2
  - send: W
  - send: W
  - send: W
  - send: W
  - send: A
  - send: A
  - send: A
  - send: A
  - send: S
  - send: S
  - send: D
  - send: D
  - send: D
  - send: D
  - send: D
  - expect: |
      {{...}}
      Game has ended! Your score for this game is 14.25
      {{main_menu}}
    prompt: "> "
exit: waiting
