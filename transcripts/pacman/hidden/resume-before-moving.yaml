name: A game that is paused before its first move is still paused
source: Resume the Game, Scenario 2
turns:
  - send: 1
  - send: 2
  - send: 2
  - send: Q
  - send: 2
  - expect: |
      {{any_discard_question}}
    send: N
  - send: 3
  - expect: |
      {{...}}
      ############
      #P.........#
      #-.........#
      #--...*....#
      #---.......#
      #----......#
      ############
      {{any_move_menu}}
exit: waiting
