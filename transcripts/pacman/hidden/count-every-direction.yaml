name: Moves and hits count in every direction
source: Move Pacman, Movement - Right/Left/Top/Bottom
points: 2
turns:
  - send: 1
  - send: 3
  - send: 2
  - send: W
  - send: A
  - send: D
  - send: S
  - send: A
  - send: S
  - send: D
  - send: S
  - send: D
  - send: W
  - send: A
  - send: S
  - send: S
  - send: S
  - send: D
  - send: D
  - send: D
  - send: D
  - send: D
  - send: D
  - send: D
  - send: D
  - send: D
  - send: W
  - send: A
  - send: D
  - send: W
  - send: A
  - send: A
  - send: A
  - send: A
  - send: 4
  - expect: |
      {{table_head}}
      |{{...}}|       8|      23|{{...}}|
      {{main_menu}}
    prompt: "> "
exit: waiting
