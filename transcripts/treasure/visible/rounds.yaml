name: Each round has its heading
source: The method initialize
points: 2
against: reference
only:
  - '{{...}}Round{{...}}'
turns:
  - send: 1 1
  - send: 10 10
  - send: 1 10
exit: waiting
