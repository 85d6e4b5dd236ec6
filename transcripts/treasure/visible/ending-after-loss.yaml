name: A lost game ends with the place of the treasure
source: The steps of the program
against: reference
player: [treasure-player, --lose, --off-diagonal]
repeat: 2
only:
  - '{{win}}'
  - '{{ending}}'
reaches:
  - '---- Round 10 ----'
