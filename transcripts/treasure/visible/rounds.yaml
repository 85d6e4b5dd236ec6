name: Each round has its heading
source: The method initialize
points: 2
against: reference
player: [treasure-player, --guess, 1 1, --guess, 10 10, --guess, 1 10]
only:
  - '---- Round {{...}} ----'
