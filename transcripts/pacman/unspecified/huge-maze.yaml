name: A side past 1000 is refused
args: [1001, 7, 111]
turns:
  - expect: |
      Invalid Inputs to set layout. Exiting the program now.
