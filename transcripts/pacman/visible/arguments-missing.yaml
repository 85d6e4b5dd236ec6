name: A missing argument gets the error message alone
source: Main Menu, Game Start
args: [12, 7]
turns:
  - expect: |
      Invalid Inputs to set layout. Exiting the program now.
exit: any
