name: A paused or discarded game is not complete
source: View Score, Scenario 1
points: 2
turns:
  - send: 1
  - send: 1
  - send: 4
  - expect: |
      No completed games found.
      {{main_menu}}
    prompt: "> "
    send: 2
  - send: S
  - send: Q
  - send: 4
  - expect: |
      No completed games found.
      {{main_menu}}
    prompt: "> "
    send: 2
  - send: S
  - send: Q
  - send: 4
  - expect: |
      No completed games found.
      {{main_menu}}
    prompt: "> "
exit: waiting
