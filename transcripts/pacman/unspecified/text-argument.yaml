name: An argument that is not a whole number is refused
args: [12, 7.5, 111]
turns:
  - expect: |
      Invalid Inputs to set layout. Exiting the program now.
