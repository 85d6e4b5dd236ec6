# The win line is optional, so it takes the legend to tell a win in this round from a miss.
name: The treasure can be found in the tenth round
source: The steps of the program
against: reference
player: [treasure-player, --win-in, 10]
repeat: 3
only:
  - '{{win}}'
  - '{{legend}}'
reaches:
  - '---- Round 10 ----'
  - '{{win}}'
