name: A length of 0 gets one line and no menu
source: Main Menu, Game Start
args: [0, 7, 111]
turns:
  - expect: |
      Invalid Inputs to set layout. Exiting the program now.
exit: any
