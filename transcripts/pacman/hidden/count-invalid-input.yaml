name: Invalid input is neither a move nor a hit
source: Move Pacman, Invalid Input
points: 2
turns:
  - send: 1
  - send: 1
  - send: 2
  - send: x
  - send: S
  - send: hi
  - send: S
  - send: S
  - send: D
  - send: 4
  - expect: |
      {{table_head}}
      |{{...}}|       0|       4|{{...}}|
      {{main_menu}}
    prompt: "> "
exit: waiting
