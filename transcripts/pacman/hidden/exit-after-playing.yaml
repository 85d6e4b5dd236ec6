name: Option 5 ends the program after games were played
source: Main Menu, Exit Option
turns:
  - send: 7
  - send: 1
  - send: 6
  - send: 1
  - send: 2
  - send: x
  - send: Q
  - send: 3
  - send: S
  - send: S
  - send: S
  - send: D
  - send: 4
  - send: 2
  - send: S
  - send: Q
  - send: 2
  - send: N
  - send: 2
  - send: S
  - send: S
  - send: Q
  - send: 5
  - expect: |
      Pacman says - Bye Bye Player.
