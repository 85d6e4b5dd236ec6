name: Option 5 says goodbye and ends the program
source: Main Menu, Exit Option
points: 2
turns:
  - send: 5
  - expect: |
      Pacman says - Bye Bye Player.
