name: Distances of 4 to 6 are "no more than 6"
source: The method checkDistance
points: 3
against: reference
player: [treasure-player, --probe, 6, --probe, 7, --probe, 3, --probe, 4]
repeat: 3
only:
  - The distance is no more than 6.
reaches:
  - The distance is no more than 6.
