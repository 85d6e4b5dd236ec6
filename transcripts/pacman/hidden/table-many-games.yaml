name: The table holds 21 games
source: View Score
args: [5, 5, 1]
turns:
  - send: 1
  - send: 1
  - send: 2
  - send: S
  - send: D
  - send: 2
  - send: S
  - send: D
  - send: 2
  - send: S
  - send: D
  - send: 2
  - send: S
  - send: D
  - send: 2
  - send: S
  - send: D
  - send: 2
  - send: S
  - send: D
  - send: 2
  - send: S
  - send: D
  - send: 2
  - send: S
  - send: D
  - send: 2
  - send: S
  - send: D
  - send: 2
  - send: S
  - send: D
  - send: 2
  - send: S
  - send: D
  - send: 2
  - send: S
  - send: D
  - send: 2
  - send: S
  - send: D
  - send: 2
  - send: S
  - send: D
  - send: 2
  - send: S
  - send: D
  - send: 2
  - send: S
  - send: D
  - send: 2
  - send: S
  - send: D
  - send: 2
  - send: S
  - send: D
  - send: 2
  - send: S
  - send: D
  - send: 2
  - send: S
  - send: D
  - send: 2
  - send: S
  - send: D
  - send: 4
  - expect: |
      {{table_head}}
      |       1|{{...}}|{{...}}|{{...}}|
      |       2|{{...}}|{{...}}|{{...}}|
      |       3|{{...}}|{{...}}|{{...}}|
      |       4|{{...}}|{{...}}|{{...}}|
      |       5|{{...}}|{{...}}|{{...}}|
      |       6|{{...}}|{{...}}|{{...}}|
      |       7|{{...}}|{{...}}|{{...}}|
      |       8|{{...}}|{{...}}|{{...}}|
      |       9|{{...}}|{{...}}|{{...}}|
      |      10|{{...}}|{{...}}|{{...}}|
      |      11|{{...}}|{{...}}|{{...}}|
      |      12|{{...}}|{{...}}|{{...}}|
      |      13|{{...}}|{{...}}|{{...}}|
      |      14|{{...}}|{{...}}|{{...}}|
      |      15|{{...}}|{{...}}|{{...}}|
      |      16|{{...}}|{{...}}|{{...}}|
      |      17|{{...}}|{{...}}|{{...}}|
      |      18|{{...}}|{{...}}|{{...}}|
      |      19|{{...}}|{{...}}|{{...}}|
      |      20|{{...}}|{{...}}|{{...}}|
      |      21|{{...}}|{{...}}|{{...}}|
      {{main_menu}}
    prompt: "> "
exit: waiting
