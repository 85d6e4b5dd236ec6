name: The legend follows every miss, and not a win
source: The method show
against: reference
player: [treasure-player]
repeat: 2
only:
  - '{{legend}}'
reaches:
  - '{{legend}}'
