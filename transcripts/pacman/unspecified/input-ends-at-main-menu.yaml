name: The input may end at the main menu
turns:
  - eof: true
  - expect: "\n"
