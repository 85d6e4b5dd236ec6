name: The input may end at the maze menu
turns:
  - send: 1
  - eof: true
  - expect: "\n"
