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
      {{...}} 18.75
      {{any_main_menu}}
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
      {{...}} 17.75
      {{any_main_menu}}
exit: waiting
