name: A discarded game uses up its number
source: View Score
points: 2
turns:
  - send: 1
  - send: 1
  - send: 2
  - send: S
  - send: S
  - send: S
  - send: D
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
      |       3|{{...}}|{{...}}|{{...}}|
      {{main_menu}}
    prompt: "> "
exit: waiting
