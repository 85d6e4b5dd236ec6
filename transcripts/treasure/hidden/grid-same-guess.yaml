name: A repeated guess shows @ and not P
source: The method show
against: reference
player: [
  treasure-player,
  --guess, 8 3, --guess, 8 3, --guess, 2 6, --guess, 8 3,
]
only:
  - '{{:[.@P]*@[.P]*[ \d]*}}'
