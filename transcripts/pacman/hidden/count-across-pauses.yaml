name: Hits and moves outlast pauses, which add none
source: Move Pacman, Exiting from the PACMAN Movement Menu
points: 2
turns:
  - send: 1
  - send: 1
  - send: 2
  - send: D
  - send: S
  - send: Q
  - send: 3
  - send: A
  - send: Q
  - send: 2
  - send: N
  - send: 3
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
