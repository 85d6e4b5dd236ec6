name: A game after a discarded one counts from zero
source: Start the Game, Scenario 3
points: 2
turns:
  - send: 1
  - send: 1
  - send: 2
  - send: D
  - send: A
  - send: S
  - send: Q
  - send: 2
  - send: S
  - send: S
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
