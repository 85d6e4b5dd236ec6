name: Distances of 7 and up are "more than 6"
source: The method checkDistance
points: 3
against: reference
player: [treasure-player, --probe, 7, --probe, 6, --probe, 8, --probe, 11]
repeat: 3
only:
  - The distance is more than 6.
reaches:
  - The distance is more than 6.
