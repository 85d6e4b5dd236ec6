name: The input may end at the move menu
turns:
  - send: 1
  - send: 1
  - send: 2
  - eof: true
  - expect: "\n"
