name: The treasure is printed truly in every round, if at all
source: The method initialize
against: reference
player: [treasure-player, --off-diagonal]
only:
  - '{{:[-(\d]+,.*}}'
