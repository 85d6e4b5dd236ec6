name: Every key but N discards the game
source: Start the Game, Scenario 3
turns:
  - send: 1
  - send: 2
  - send: 2
  - send: D
  - send: Q
  - send: 2
  - send: y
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
  - send: 2
  - send: Y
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
  - send: 2
  - send: Q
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
  - send: 2
  - send: 1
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
  - send: 2
  - send: 5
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
  - send: 2
  - send: W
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
  - send: D
  - send: Q
  - send: 3
  - expect: |
      {{...}}
      ############
      #..P.......#
      #-.........#
      #--...*....#
      #---.......#
      #----......#
      ############
      {{move_menu}}
    prompt: "> "
exit: waiting
