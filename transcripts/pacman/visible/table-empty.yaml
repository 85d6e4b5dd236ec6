name: Option 4 says when no game is complete
source: View Score, Scenario 1
points: 2
turns:
  - send: 4
  - expect: |
      No completed games found.
      {{main_menu}}
    prompt: "> "
exit: waiting
