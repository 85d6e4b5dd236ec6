name: A lost game ends with the place of the treasure
source: The steps of the program
against: reference
player: [treasure-player, --lose]
repeat: 2
only:
  - '{{...}}was{{...}}'
