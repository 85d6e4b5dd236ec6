name: A repeated guess shows @ and not P
source: The method show
against: reference
repeat: 2
only:
  - '{{:[.@P]*@[.P]*[ \d]*}}'
turns:
  - send: 8 3
  - send: 8 3
  - send: 2 6
  - send: 8 3
exit: waiting
