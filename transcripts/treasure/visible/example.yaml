# The example's guesses, and six more, because the treasure is seldom at (4,8). They keep to five
# cells, so that few games are won early and played again. The banner has a case of its own.
name: The example game, with every line in its place
source: Execution Examples
points: 2
against: reference
player: [
  treasure-player,
  --guess, 3 5, --guess, 5 9, --guess, 6 5, --guess, 4 8,
  --guess, 4 8, --guess, 10 1, --guess, 3 5, --guess, 6 5,
  --guess, 10 1, --guess, 5 9,
]
repeat: 2
only:
  - '{{:[^#].*}}'
