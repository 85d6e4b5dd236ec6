name: Example of keeping the previous game
source: Start the Game, Scenario 3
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
    send: N
  - expect: |
      {{main_menu}}
    prompt: "> "
exit: waiting
