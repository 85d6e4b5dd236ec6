name: Example of no scores
source: View Score, Scenario 1
turns:
  - send: 4
  - expect: |
      No completed games found.
      {{main_menu}}
    prompt: "> "
exit: waiting
