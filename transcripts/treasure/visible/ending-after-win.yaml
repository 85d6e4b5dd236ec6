# No other case sees all that follows a win, so this one also compares any line that starts unlike the game's own.
name: A won game ends with the place of the treasure
source: Execution Examples
against: reference
player: [treasure-player, --off-diagonal]
only:
  - '{{win}}'
  - '{{ending}}'
  - '{{:[^#.@PERTY0-9-].*}}'
  - '{{:You [^a].*}}'
reaches:
  - '{{win}}'
