name: The grid marks this guess and the one before
source: The method show
points: 4
against: reference
repeat: 2
only:
  - '{{:[.@P]{2}.*}}'
turns:
  - send: 3 5
  - send: 10 1
  - send: 1 10
  - send: 10 10
  - send: 1 1
  - send: 7 1
  - send: 7 4
  - send: 2 9
exit: waiting
