name: A paused or discarded game is not complete
source: View Score, Scenario 1
points: 2
turns:
  - send: 1
  - send: 1
  - send: 4
  - expect: |
      {{any_no_scores}}
      {{any_main_menu}}
    send: 2
  - send: S
  - send: Q
  - send: 4
  - expect: |
      {{any_no_scores}}
      {{any_main_menu}}
    send: 2
  - send: S
  - send: Q
  - send: 4
  - expect: |
      {{any_no_scores}}
      {{any_main_menu}}
exit: waiting
