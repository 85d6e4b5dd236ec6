name: No arguments are refused
source: Main Menu, Game Start
args: []
points: 0.5
turns:
  - expect: |
      {{...}}
      Invalid Inputs to set layout. Exiting the program now.
exit: any
