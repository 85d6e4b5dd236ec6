name: Each round asks for a guess
source: Execution Examples
against: reference
only:
  - '{{...}}Enter{{...}}'
turns:
  - send: 1 1
  - send: 10 10
exit: waiting
