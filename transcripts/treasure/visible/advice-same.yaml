name: An equal distance is "The same distance"
source: The method advise
points: 2
against: reference
player: [treasure-player, --probe, 2, --probe, 2, --probe, 8, --probe, 8]
repeat: 2
only:
  - The same distance
reaches:
  - The same distance
