name: Each game has a score of its own
source: Move Pacman, Ending a Game
args: [8, 6, 222]
points: 2
turns:
  - send: 1
  - send: 1
  - send: 2
  - send: D
  - send: S
  - send: S
  - send: D
  - expect: |
      {{...}}
      Game has ended! Your score for this game is 18.75
      {{main_menu}}
    prompt: "> "
    send: 2
  - send: A
  - send: W
  - send: S
  - send: W
  - send: S
  - send: S
  - send: D
  - expect: |
      {{...}}
      Game has ended! Your score for this game is 17.75
      {{main_menu}}
    prompt: "> "
exit: waiting
