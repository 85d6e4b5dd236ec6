# A program that does not print its treasure is played from the tips.
name: The treasure can be found in the first round
source: The steps of the program
against: reference
player: [treasure-player, --peek]
only:
  - '{{win}}'
reaches:
  - '{{win}}'
