# Besides the ending, it compares any line that starts unlike the game's own.
name: A lost game ends with the place of the treasure
source: The steps of the program
against: reference
player: [treasure-player, --lose, --off-diagonal]
repeat: 2
only:
  - '{{...}}was{{...}}'
  - '{{:[^#.@PETY0-9-].*}}'
  - '{{:You [^a].*}}'
  - '{{:(?i).*(found|win|won).*}}'
