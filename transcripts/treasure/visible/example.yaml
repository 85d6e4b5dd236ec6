# The example's guesses, and six more, because the treasure is seldom at (4,8). They keep to five
# cells, so that most games last ten rounds. The banner has a case of its own.
name: The example game, with every line in its place
source: Execution Examples
points: 2
against: reference
repeat: 5
only:
  - '{{:[^#].*}}'
turns:
  - send: 3 5
  - send: 5 9
  - send: 6 5
  - send: 4 8
  - send: 4 8
  - send: 10 1
  - send: 3 5
  - send: 6 5
  - send: 10 1
  - send: 5 9
