name: Distances of 1 to 3 are "no more than 3"
source: The method checkDistance
points: 3
against: reference
player: [treasure-player, --probe, 3, --probe, 4, --probe, 1, --probe, 2]
repeat: 3
only:
  - The distance is no more than 3.
reaches:
  - The distance is no more than 3.
