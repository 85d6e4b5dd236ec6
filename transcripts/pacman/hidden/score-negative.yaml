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
      Game has ended! Your score for this game is -1.25
      {{main_menu}}
    prompt: "> "
    send: 4
  - expect: |
      {{table_head}}
      |{{...}}|{{...}}|{{...}}|   -1.25|
      {{main_menu}}
    prompt: "> "
exit: waiting
