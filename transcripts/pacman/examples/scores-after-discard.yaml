# A win in the pictured lower maze takes an even number of moves, so these rows need another.
name: Example of the scores after a discarded game
source: View Score
args: [8, 6, 222]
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
  - send: 2
  - send: Q
  - send: 2
  - send: S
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
      |  # Game|  # Hits| # Moves| # Score|
      |========|========|========|========|
      |       1|       0|       3|   19.25|
      |       2|       1|       7|   17.75|
      |       4|       1|       7|   17.75|
      {{main_menu}}
    prompt: "> "
exit: waiting
