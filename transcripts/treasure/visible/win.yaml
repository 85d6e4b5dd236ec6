name: Finding the treasure ends the game
source: The steps of the program
points: 4
against: reference
player: [treasure-player]
repeat: 2
only:
  - '{{win}}'
reaches:
  - '{{win}}'
