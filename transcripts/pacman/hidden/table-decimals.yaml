name: Scores in the table have two decimals, even a score of zero
source: View Score
turns:
  - send: 1
  - send: 1
  - send: 2
  - send: S
  - send: S
  - send: S
  - send: D
  - send: 2
  - send: D
  - send: S
  - send: S
  - send: S
  - send: D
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
  - send: S
  - send: S
  - send: S
  - send: D
  - send: 4
  - expect: |
      {{table_head}}
      |{{...}}|{{...}}|{{...}}|   19.00|
      |{{...}}|{{...}}|{{...}}|   18.50|
      |{{...}}|{{...}}|{{...}}|    0.00|
      {{main_menu}}
    prompt: "> "
exit: waiting
