name: A game that is paused before its first move is still paused
source: Resume the Game, Scenario 2
turns:
  - send: 1
  - send: 2
  - send: 2
  - send: Q
  - send: 2
  - expect: |
      {{discard_question}}
    prompt: "> "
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
      {{move_menu}}
    prompt: "> "
exit: waiting
