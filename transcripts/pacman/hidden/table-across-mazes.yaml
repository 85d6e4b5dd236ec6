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
      {{table_head}}
      |       1|{{...}}|{{...}}|{{...}}|
      {{main_menu}}
    prompt: "> "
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
      {{table_head}}
      |       1|{{...}}|{{...}}|{{...}}|
      |       2|{{...}}|{{...}}|{{...}}|
      {{main_menu}}
    prompt: "> "
exit: waiting
