name: Option 2 asks before it discards a paused game
source: Start the Game, Scenario 3
points: 2
turns:
  - send: 1
  - send: 1
  - send: 2
  - send: S
  - send: Q
  - send: 2
  - expect: |
      {{discard_question}}
    prompt: "> "
exit: waiting
