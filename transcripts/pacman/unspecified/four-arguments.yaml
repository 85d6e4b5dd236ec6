name: A fourth argument is refused
args: [12, 7, 111, 1]
turns:
  - expect: |
      Invalid Inputs to set layout. Exiting the program now.
