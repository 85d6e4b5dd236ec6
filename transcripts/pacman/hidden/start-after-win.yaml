name: After a win, option 2 starts afresh without asking
source: Start the Game, Scenario 2
points: 2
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
  - send: 2
  - expect: |
      {{...}}
      ############
      #P.........#
      #-.........#
      #--...*....#
      #---.......#
      #----......#
      ############
      {{move_menu}}
    prompt: "> "
    send: D
  - send: Q
  - send: 3
  - send: S
  - send: D
  - send: S
  - send: D
  - send: D
  - send: D
  - send: 2
  - expect: |
      {{...}}
      ############
      #P.........#
      #-.........#
      #--...*....#
      #---.......#
      #----......#
      ############
      {{move_menu}}
    prompt: "> "
exit: waiting
