# Compares the ending, the legends, and any line that starts unlike the game's own.
name: The treasure can be found in the tenth round
source: The steps of the program
against: reference
player: [treasure-player, --win-in, 10]
repeat: 3
only:
  - '{{...}}was{{...}}'
  - '{{...}}current{{...}}'
  - '{{:[^#.@PETY0-9-].*}}'
  - '{{:You [^a].*}}'
  - '{{:(?i).*(found|win|won).*}}'
