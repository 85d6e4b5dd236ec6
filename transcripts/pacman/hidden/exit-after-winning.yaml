name: Option 5 ends the program straight after a win
source: Main Menu, Exit Option
turns:
  - send: 1
  - send: 2
  - send: 2
  - send: D
  - send: S
  - send: D
  - send: S
  - send: D
  - send: D
  - send: D
  - send: 5
  - expect: |
      Pacman says - Bye Bye Player.
