name: The opening message is not repeated
source: The method openingMessage
against: reference
repeat: 3
only:
  - '{{:#+}}'
turns:
  - send: 1 1
  - send: 10 10
exit: waiting
