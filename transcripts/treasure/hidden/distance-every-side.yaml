# The probes go round the four cells that touch the treasure at a corner.
name: The distance is counted alike on every side of the treasure
source: The method receiveGuess
against: reference
player: [treasure-player, --off-edge, --probe, 2, --probe, 2, --probe, 2, --probe, 2]
only:
  - '{{...}}distance{{...}}'
  - '{{...}}You are{{...}}'
