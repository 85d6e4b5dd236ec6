name: The input may end at the discard question
turns:
  - send: 1
  - send: 1
  - send: 2
  - send: Q
  - send: 2
  - eof: true
  - expect: "\n"
