name: A seed of 0 is refused
source: Main Menu, Game Start
args: [12, 7, 0]
points: 0.5
turns:
  - expect: |
      {{...}}
      Invalid Inputs to set layout. Exiting the program now.
exit: any
