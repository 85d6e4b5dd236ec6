name: Only a new game takes a number
source: View Score
points: 2
turns:
  - send: 2
  - send: 3
  - send: 1
  - send: 1
  - send: 1
  - send: 1
  - send: 3
  - send: 2
  - send: S
  - send: Q
  - send: 3
  - send: Q
  - send: 2
  - send: N
  - send: 3
  - send: S
  - send: S
  - send: D
  - send: 2
  - send: Q
  - send: 2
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
      |       1|{{...}}|{{...}}|{{...}}|
      |       4|{{...}}|{{...}}|{{...}}|
      {{main_menu}}
    prompt: "> "
exit: waiting
