name: The grid marks this guess and the one before
source: The method show
points: 4
against: reference
player: [
  treasure-player,
  --guess, 3 5, --guess, 10 1, --guess, 1 10, --guess, 10 10,
  --guess, 1 1, --guess, 7 1, --guess, 7 4, --guess, 2 9,
]
only:
  - '{{:[.@P]{2}.*}}'
