name: Every new game starts with the scoring rules
source: Start the Game, Scenario 2
points: 2
turns:
  - send: 1
  - send: 1
  - send: 2
  - expect: |
      {{scoring_rules}}
      {{any_maze_row}}
      {{...}}
    send: Q
  - send: 2
  - send: S
  - expect: |
      {{scoring_rules}}
      {{any_maze_row}}
      {{...}}
    send: S
  - send: S
  - send: S
  - send: D
  - send: 2
  - expect: |
      {{scoring_rules}}
      {{any_maze_row}}
      {{...}}
exit: waiting
