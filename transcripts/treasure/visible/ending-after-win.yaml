# Besides the ending, it compares any line that starts unlike the game's own.
name: A won game ends with the place of the treasure
source: Execution Examples
against: reference
player: [treasure-player, --off-diagonal]
only:
  - '{{win}}'
  - '{{ending}}'
  - '{{:[^#.@PETY0-9-].*}}'
  - '{{:You [^a].*}}'
reaches:
  - '{{win}}'
