name: The opening message is not repeated
source: The method openingMessage
against: reference
player: [treasure-player, --guess, 1 1, --guess, 10 10]
only:
  - '{{:#+}}'
