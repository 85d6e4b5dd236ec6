name: A won game ends with the place of the treasure
source: Execution Examples
against: reference
player: [treasure-player, --off-diagonal]
only:
  - '{{win}}'
  - '{{ending}}'
reaches:
  - '{{win}}'
