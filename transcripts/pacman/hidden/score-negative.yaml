name: The score can fall below zero
source: View Score
args: [8, 6, 222]
turns:
  - send: 1
  - send: 1
  - send: 2
  - send: W
  - send: W
  - send: W
  - send: W
  - send: W
  - send: W
  - send: W
  - send: W
  - send: W
  - send: W
  - send: W
  - send: W
  - send: W
  - send: W
  - send: W
  - send: W
  - send: W
  - send: W
  - send: W
  - send: W
  - send: W
  - send: W
  - send: W
  - send: W
  - send: W
  - send: W
  - send: W
  - send: W
  - send: W
  - send: W
  - send: W
  - send: W
  - send: W
  - send: W
  - send: W
  - send: W
  - send: W
  - send: W
  - send: W
  - send: W
  - send: W
  - send: S
  - send: S
  - send: D
  - expect: |
      {{...}}
      {{...}} -1.25
      {{any_main_menu}}
    send: 4
  - expect: |
      {{any_table_head}}
      |{{...}}|{{...}}|{{...}}|   -1.25|
      {{any_main_menu}}
exit: waiting
