name: Ten misses end the game
source: The steps of the program
points: 4
against: reference
player: [treasure-player, --lose]
repeat: 2
only:
  - '{{win}}'
reaches:
  - '---- Round 10 ----'
