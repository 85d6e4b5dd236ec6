name: Each round asks for a guess
source: Execution Examples
against: reference
player: [treasure-player, --guess, 1 1, --guess, 10 10]
only:
  - '{{ask}}'
