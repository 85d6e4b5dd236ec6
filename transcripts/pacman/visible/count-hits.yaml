name: Walls and the boundary count as hits, and not as moves
source: Move Pacman, Movement - Right/Left/Top/Bottom
points: 3
turns:
  - send: 1
  - send: 1
  - send: 2
  - send: D
  - send: A
  - send: S
  - send: S
  - send: S
  - send: D
  - send: 4
  - expect: |
      {{table_head}}
      |{{...}}|       2|       4|{{...}}|
      {{main_menu}}
    prompt: "> "
exit: waiting
