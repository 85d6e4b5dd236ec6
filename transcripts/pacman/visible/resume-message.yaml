name: Resuming says so, without the scoring rules
source: Resume the Game, Scenario 2
points: 2
turns:
  - send: 1
  - send: 1
  - send: 2
  - send: S
  - send: Q
  - send: 3
  - expect: |
      Restart your game from the last position you saved.
      {{any_maze_row}}
      {{...}}
exit: waiting
