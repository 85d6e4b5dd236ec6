# The probes go round the four cells that touch the treasure at a corner.
name: The distance is counted alike on every side of the treasure
source: The method receiveGuess
against: reference
player: [treasure-player, --off-edge, --probe, 2, --probe, 2, --probe, 2, --probe, 2]
only:
  - The distance is no more than 3.
  - The distance is no more than 6.
  - The distance is more than 6.
  - You are closer.
  - You are farther.
  - The same distance
reaches:
  - The distance is no more than 3.
