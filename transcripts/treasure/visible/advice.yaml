name: From round 2 on, the advice says closer or farther
source: The method advise
points: 4
against: reference
player: [treasure-player, --probe, 2, --probe, 9, --probe, 8, --probe, 9]
repeat: 3
only:
  - You are closer.
  - You are farther.
reaches:
  - You are closer.
  - You are farther.
