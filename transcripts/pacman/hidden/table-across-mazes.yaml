name: Scores and numbers outlast a new maze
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
  - send: 1
  - send: 2
  - send: 4
  - expect: |
      {{any_table_head}}
      |       1|{{...}}|{{...}}|{{...}}|
      {{any_main_menu}}
    send: 2
  - send: D
  - send: S
  - send: D
  - send: S
  - send: D
  - send: D
  - send: D
  - send: 4
  - expect: |
      {{any_table_head}}
      |       1|{{...}}|{{...}}|{{...}}|
      |       2|{{...}}|{{...}}|{{...}}|
      {{any_main_menu}}
exit: waiting
