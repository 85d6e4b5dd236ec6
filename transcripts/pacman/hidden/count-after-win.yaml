name: A game after a win counts from zero
source: View Score
points: 2
turns:
  - send: 1
  - send: 1
  - send: 2
  - send: D
  - send: A
  - send: S
  - send: W
  - send: S
  - send: S
  - send: S
  - send: D
  - send: 2
  - send: S
  - send: S
  - send: S
  - send: D
  - send: 4
  - expect: |
      {{table_head}}
      |{{...}}|       2|       6|{{...}}|
      |{{...}}|       0|       4|{{...}}|
      {{main_menu}}
    prompt: "> "
exit: waiting
