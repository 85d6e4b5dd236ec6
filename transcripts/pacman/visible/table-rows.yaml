name: The table has a row for each game
source: View Score, Scenario 2
args: [8, 6, 222]
points: 3
turns:
  - send: 1
  - send: 1
  - send: 2
  - send: S
  - send: S
  - send: D
  - send: 2
  - send: D
  - send: S
  - send: W
  - send: S
  - send: W
  - send: S
  - send: S
  - send: D
  - send: 4
  - expect: |
      {{table_head}}
      |       1|       0|       3|   19.25|
      |       2|       1|       7|   17.75|
      {{main_menu}}
    prompt: "> "
exit: waiting
